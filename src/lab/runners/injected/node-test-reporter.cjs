const { resolve } = require("node:path");
const { fileURLToPath } = require("node:url");
const { record } = require("./run.cjs");

const KEPT_STDERR_CHARACTERS = 4000;

// biome-ignore lint/correctness/useYield: Node takes a generator, and this one has nothing to print.
module.exports = async function* report(events) {
  record({ begin: true });
  const recorder = new Recorder();
  for await (const { type, data } of events) {
    if (type === "test:stderr") recorder.onStderr(data);
    else if (type === "test:start") recorder.onStart(data);
    else if (type === "test:pass" || type === "test:fail") recorder.onEnd(data, type === "test:fail");
  }
  recorder.flush();
  record({ end: true });
};

class Recorder {
  #stderrByFile = new Map();
  /** For each level of nesting, the test or suite that is open there, and how many results came before it. */
  #open = [];
  /** Held back until the outermost suite ends, since its own failure may change them. */
  #results = [];

  onStderr(data) {
    const file = fileOf(data);
    const text = `${this.#stderrByFile.get(file) ?? ""}${data.message}`;
    this.#stderrByFile.set(file, text.slice(-KEPT_STDERR_CHARACTERS));
  }

  onStart({ nesting, name }) {
    this.#open.splice(nesting, Infinity, { name, resultsBefore: this.#results.length });
  }

  onEnd(data, failed) {
    const { nesting, name, skip, todo } = data;
    const { type, error } = data.details;
    const file = fileOf(data);
    const test = [...this.#open.slice(0, nesting).map((outer) => outer.name), name];
    const message = failed ? explain(error) : undefined;
    const isWholeFile = nesting === 0 && resolve(name) === file;
    if (isWholeFile) {
      const failedItself = failed && error.failureType !== "subtestsFailed";
      if (failedItself) recordFailedFile(file, this.#stderrByFile.get(file) ?? message);
    } else if (skip || todo) {
      if (type !== "suite") this.#results.push({ test, file, status: "skipped" });
    } else if (type === "suite") {
      const failures = this.#results.slice(this.#open[nesting]?.resultsBefore).filter((result) => result.error);
      if (failed && failures.length === 0) record({ loadError: test, file, message });
      if (keptTestsFromRunning(error)) markCancelled(failures, message);
    } else {
      this.#results.push({ test, file, status: statusOf(failed, error), message, error });
    }
    if (nesting === 0) this.flush();
  }

  flush() {
    for (const { test, file, status, message } of this.#results) record({ test, file, status, message });
    this.#results = [];
  }
}

function fileOf({ file }) {
  if (!file) return undefined;
  return file.startsWith("file:") ? fileURLToPath(file) : resolve(file);
}

function explain(error) {
  const cause = error?.cause ?? error;
  return cause?.stack ?? String(cause?.message ?? cause);
}

const isSetUp = (error) => error?.failureType === "hookFailed" && error.message.startsWith("failed running before");
const keptTestsFromRunning = (error) => isSetUp(error) || error?.failureType === "testCodeFailure";

function statusOf(failed, error) {
  if (!failed) return "passed";
  return isSetUp(error) ? "unloadable" : "failed";
}

/** A suite reports its own failure only after the tests that it cancelled. */
function markCancelled(failures, message) {
  for (const result of failures.filter(({ error }) => error.failureType === "cancelledByParent")) {
    result.status = "unloadable";
    result.message = message;
  }
}

/** A file of plain assertions counts as one test. Any other failure of a whole file kept it from loading. */
function recordFailedFile(file, output) {
  const message = output.slice(Math.max(0, output.search(/^\w*Error\b/m)));
  const isPlainAssertion = message.startsWith("AssertionError") && !message.includes("test_runner");
  record(isPlainAssertion ? { test: [], file, status: "failed", message } : { loadError: [], file, message });
}
