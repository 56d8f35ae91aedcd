const { pathToFileURL } = require("node:url");
const {
  files,
  name,
  record,
  restoreEnvironment,
  setArguments,
  isWanted,
  localPath,
  withoutOptions,
} = require("./run.cjs");

const testFiles = new Map();

exports.attach = (script) => {
  restoreEnvironment();
  record({ runner: "ava", filters: true });
  setArguments(withoutOptions(process.argv.slice(2), /^(-w|--watch)(=|$)/));
  // AVA takes no reporter from outside. It needs this module too, and then reads its config, so this comes first.
  import(new URL("../lib/api.js", pathToFileURL(script))).then(({ default: Api }) => {
    const { run } = Api.prototype;
    Api.prototype.run = async function (...args) {
      this.options.failFast = false;
      if (name) this.options.match = [`*${name}*`];
      this.on("run", (plan) => listen(plan.data ?? plan));
      const status = await run.apply(this, args);
      // AVA delivers its events after a turn of the event loop.
      await new Promise(setImmediate);
      for (const file of testFiles.values()) file.finish();
      record({ end: true });
      return status;
    };
  });
};

function listen({ files: selected, status }) {
  record({ begin: true });
  if (files) selected.splice(0, Infinity, ...selected.filter(isWanted));
  // A filter that is meant for another runner of the command is no failure.
  if (files && selected.length === 0) status.suggestExitCode = () => 0;
  for (const file of selected.toSorted()) testFiles.set(file, new TestFile(file));
  status.on("stateChange", (change) => {
    const event = change.data ?? change;
    if (event.testFile) testFiles.get(event.testFile)?.read(event);
    else if (/error$/.test(event.type)) record({ crash: explain(event.err) });
    else if (event.type === "timeout") record({ crash: "AVA timed out before its tests had finished." });
  });
}

/** AVA wraps what a test throws in an assertion of its own, whose stack is then that of the cause. */
function explain({ assertion, message, stack, formattedDetails = [], formattedError }) {
  if (!assertion) return stack ?? formattedError ?? message;
  const details = formattedDetails.map(({ label, formatted }) => `${label}\n${formatted}`);
  return [`Assertion failed: ${assertion} ${message}`, ...details, stack].join("\n");
}

class TestFile {
  /** By title, which AVA keeps unique within a file. A test has no status until it has finished. */
  #tests = new Map();
  #setUpError;
  #file;

  constructor(file) {
    this.#file = file;
  }

  read({ type, title, skip, todo, knownFailing, err }) {
    if (type === "selected-test") this.#tests.set(title, { status: skip || todo ? "skipped" : undefined });
    else if (type === "test-passed") this.#tests.set(title, { status: knownFailing ? "skipped" : "passed" });
    else if (type === "test-failed") this.#tests.set(title, { status: "failed", message: explain(err) });
    else if (type === "hook-failed") this.#failHook(title, explain(err));
    else if (type === "process-exit") record({ crash: `${localPath(this.#file)} called process.exit().` });
    else if (err) this.#failToLoad([], explain(err));
  }

  /** A hook that runs for each test is titled "<hook> for <test>". */
  #failHook(hook, message) {
    const owners = [...this.#tests.keys()].filter((title) => hook.endsWith(` for ${title}`));
    const [owner] = owners.sort((a, b) => b.length - a.length);
    const status = this.#tests.get(owner)?.status;
    if (status === "passed") this.#tests.set(owner, { status: "failed", message });
    else if (owner && !status) this.#tests.set(owner, { status: "unloadable", message });
    else if ([...this.#tests.values()].some((test) => !test.status)) this.#setUpError ??= message;
    else if (!owner) this.#failToLoad([hook], message);
  }

  #failToLoad(titles, message) {
    this.#setUpError ??= message;
    record({ loadError: titles, file: this.#file, message });
  }

  finish() {
    for (const [title, result] of this.#tests) {
      const subject = { test: [title], file: this.#file };
      if (result.status) record({ ...subject, ...result });
      else if (this.#setUpError) record({ ...subject, status: "unloadable", message: this.#setUpError });
      else record({ crash: `AVA never finished "${title}".` });
    }
  }
}
