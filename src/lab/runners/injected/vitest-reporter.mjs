import { createRequire } from "node:module";
import { loadedFiles } from "./vitest-loaded.mjs";

const { record } = createRequire(import.meta.url)("./run.cjs");

const explain = (errors) => errors.map((error) => `${error.name}: ${error.message}\n${frames(error)}`).join("\n");
const frames = (error) => (error.stack?.match(/^\s+at .*/gm) ?? []).join("\n");
const testsIn = (task) => (task.tasks ? task.tasks.flatMap(testsIn) : [task]);
/** A hook that throws stays in the state `run`. A fixture shows only in the stack. */
const setUpFailed = ({ hooks, errors }) =>
  hooks?.beforeEach === "run" || /\bresolveFixtureFunction\b/.test(errors?.[0]?.stack);

/** `setUpErrors` are those of an enclosing suite's failed beforeAll. */
function recordTask(task, file, titles, setUpErrors) {
  if (task.tasks) recordSuite(task, file, titles, setUpErrors);
  else record(testEvent(task, file, titles, setUpErrors));
}

function recordSuite(suite, file, titles, outerSetUpErrors) {
  const errors = suite.result?.errors ?? [];
  const tests = testsIn(suite);
  // A failed beforeAll shows as skipped tests; any other error of a suite belongs to no test.
  const ranNoTest = tests.length > 0 && tests.every((test) => (test.result?.state ?? "skip") === "skip");
  if (errors.length > 0 && !ranNoTest) record({ loadError: titles, file, message: explain(errors) });
  const setUpErrors = errors.length > 0 && ranNoTest ? errors : outerSetUpErrors;
  for (const child of suite.tasks) recordTask(child, file, [...titles, child.name], setUpErrors);
}

function testEvent({ mode, result }, file, test, setUpErrors) {
  const state = result?.state;
  if (state === "pass") return { test, file, status: "passed" };
  if (state === "fail") {
    return { test, file, status: setUpFailed(result) ? "unloadable" : "failed", message: explain(result.errors ?? []) };
  }
  if (setUpErrors && mode !== "todo") return { test, file, status: "unloadable", message: explain(setUpErrors) };
  if (mode === "skip" || mode === "todo" || state === "skip") return { test, file, status: "skipped" };
  return { crash: `vitest never finished "${test.join(" > ")}".` };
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
