const { resolve } = require("node:path");
const { fileURLToPath } = require("node:url");
const { record } = require("./run.cjs");

function explain(error) {
  const cause = error?.cause ?? error;
  return cause?.stack ?? String(cause?.message ?? cause);
}

// Node takes a generator, and this one has nothing to print.
module.exports = async function* report(events) {
  record({ begin: true });
  const titles = [];
  const stderr = new Map();
  const results = [];
  /** For each level of nesting, how many results came before the test or suite that is open there. */
  const resultsBefore = [];
  for await (const { type, data } of events) {
    const file = data?.file?.startsWith("file:") ? fileURLToPath(data.file) : data?.file && resolve(data.file);
    if (type === "test:stderr") stderr.set(file, `${stderr.get(file) ?? ""}${data.message}`.slice(-4000));
    if (type === "test:start") {
      titles.splice(data.nesting, Infinity, data.name);
      resultsBefore[data.nesting] = results.length;
    }
    if (type !== "test:pass" && type !== "test:fail") continue;

    const failed = type === "test:fail";
    const test = [...titles.slice(0, data.nesting), data.name];
    const message = failed ? explain(data.details.error) : undefined;
    if (data.nesting === 0 && resolve(data.name) === file) {
      if (failed && data.details.error.failureType !== "subtestsFailed") recordFile(file, stderr.get(file) ?? message);
    } else if (data.skip || data.todo) {
      if (data.details.type !== "suite") results.push({ test, file, status: "skipped" });
    } else if (data.details.type === "suite") {
      const failures = results.slice(resultsBefore[data.nesting]).filter(({ error }) => error);
      if (failed && failures.length === 0) record({ loadError: test, file, message });
      if (keptTestsFromRunning(data.details.error)) blame(failures, message);
    } else {
      const { error } = data.details;
      const failure = isSetUp(error) ? "unloadable" : "failed";
      results.push({ test, file, status: failed ? failure : "passed", message, error });
    }
    if (data.nesting === 0) recordAll(results.splice(0));
  }
  recordAll(results);
  record({ end: true });
};

const isSetUp = (error) => error?.failureType === "hookFailed" && error.message.startsWith("failed running before");
const keptTestsFromRunning = (error) => isSetUp(error) || error?.failureType === "testCodeFailure";

/** A suite reports its own failure only after the tests that it cancelled. */
function blame(failures, message) {
  for (const result of failures) {
    if (result.error.failureType === "cancelledByParent") Object.assign(result, { status: "unloadable", message });
  }
}

function recordAll(results) {
  for (const { test, file, status, message } of results) record({ test, file, status, message });
}

function recordFile(file, output) {
  const message = output.slice(Math.max(0, output.search(/^\w*Error\b/m)));
  const isPlainAssertion = message.startsWith("AssertionError") && !message.includes("test_runner");
  record(isPlainAssertion ? { test: [], file, status: "failed", message } : { loadError: [], file, message });
}
