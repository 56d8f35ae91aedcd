const { resolve } = require("node:path");
const { fileURLToPath } = require("node:url");
const { record } = require("./run.cjs");

function explain(error) {
  const cause = error?.cause ?? error;
  return cause?.stack ?? String(cause?.message ?? cause);
}

// biome-ignore lint/correctness/useYield: Node takes a generator, and this one has nothing to print.
module.exports = async function* report(events) {
  record({ begin: true });
  const titles = [];
  const stderr = new Map();
  let failedTests = 0;
  const failedBefore = [];
  for await (const { type, data } of events) {
    const file = data?.file?.startsWith("file:") ? fileURLToPath(data.file) : data?.file && resolve(data.file);
    if (type === "test:stderr") stderr.set(file, `${stderr.get(file) ?? ""}${data.message}`.slice(-4000));
    if (type === "test:start") {
      titles.splice(data.nesting, Infinity, data.name);
      failedBefore[data.nesting] = failedTests;
    }
    if (type !== "test:pass" && type !== "test:fail") continue;

    const failed = type === "test:fail";
    const test = [...titles.slice(0, data.nesting), data.name];
    const message = failed ? explain(data.details.error) : undefined;
    if (data.nesting === 0 && resolve(data.name) === file) {
      if (failed && data.details.error.failureType !== "subtestsFailed") recordFile(file, stderr.get(file) ?? message);
    } else if (data.skip || data.todo) {
      if (data.details.type !== "suite") record({ test, file, status: "skipped" });
    } else if (data.details.type === "suite") {
      if (failed && failedBefore[data.nesting] === failedTests) record({ loadError: test, file, message });
    } else {
      if (failed) failedTests += 1;
      record({ test, file, status: failed ? "failed" : "passed", message });
    }
  }
  record({ end: true });
};

function recordFile(file, output) {
  const message = output.slice(Math.max(0, output.search(/^\w*Error\b/m)));
  const isPlainAssertion = message.startsWith("AssertionError") && !message.includes("test_runner");
  record(isPlainAssertion ? { test: [], file, status: "failed", message } : { loadError: [], file, message });
}
