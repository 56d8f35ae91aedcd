import { createRequire } from "node:module";
import { loadedFiles } from "./vitest-loaded.mjs";

const { record } = createRequire(import.meta.url)("./run.cjs");

const explain = (errors) => errors.map((error) => `${error.name}: ${error.message}\n${frames(error)}`).join("\n");
const frames = (error) => (error.stack?.match(/^\s+at .*/gm) ?? []).join("\n");
const testsIn = (task) => (task.tasks ? task.tasks.flatMap(testsIn) : [task]);
/** A hook that throws stays in the state `run`. A fixture shows only in the stack. */
const setUpFailed = ({ hooks, errors }) =>
  hooks?.beforeEach === "run" || /\bresolveFixtureFunction\b/.test(errors?.[0]?.stack);

function recordTask(task, file, titles, hookErrors) {
  const errors = task.result?.errors ?? [];
  const state = task.result?.state;
  const isSkipped = task.mode === "skip" || task.mode === "todo";
  if (task.tasks) {
    // A failed beforeAll shows as skipped tests; any other error of a suite belongs to no test.
    const blocksTests =
      testsIn(task).every((test) => (test.result?.state ?? "skip") === "skip") && testsIn(task).length > 0;
    if (errors.length > 0 && !blocksTests) record({ loadError: titles, file, message: explain(errors) });
    for (const child of task.tasks) {
      recordTask(child, file, [...titles, child.name], errors.length > 0 && blocksTests ? errors : hookErrors);
    }
  } else if (state === "pass") record({ test: titles, file, status: "passed" });
  else if (state === "fail")
    record({
      test: titles,
      file,
      status: setUpFailed(task.result) ? "unloadable" : "failed",
      message: explain(errors),
    });
  else if (hookErrors && task.mode !== "todo")
    record({ test: titles, file, status: "unloadable", message: explain(hookErrors) });
  else if (isSkipped || state === "skip") record({ test: titles, file, status: "skipped" });
  else record({ crash: `vitest never finished "${titles.join(" > ")}".` });
}

export default class Reporter {
  onInit(vitest) {
    this.vitest = vitest;
    record({ begin: true });
  }

  async onTestRunEnd() {
    if (this.ended) return;
    this.ended = true;
    const { state } = this.vitest;
    for (const file of state.getFiles()) {
      const isEmpty = file.result?.errors?.[0]?.message?.startsWith("No test suite found");
      if (!isEmpty) recordTask(file, file.filepath, file.projectName ? [file.projectName] : []);
    }
    for (const error of state.getUnhandledErrors()) {
      record({ loadError: ["unhandled error"], file: error.VITEST_TEST_PATH, message: explain([error]) });
    }
    record({ end: true });
    // This reads vitest's internals, which another version may lack.
    const loaded = await loadedFiles(this.vitest).catch(() => undefined);
    if (loaded) record({ loaded });
  }

  // The hook's name before vitest 3.
  onFinished() {
    return this.onTestRunEnd();
  }
}
