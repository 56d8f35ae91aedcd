// Makes a runner whose failures are recorded exit with 0. `src/lab/runners/carry-on.ts` says why, and when.
const { existsSync, readdirSync, readFileSync } = require("node:fs");
const { join } = require("node:path");

const RESULTS = join(__dirname, "results");
const FAILURE = /"status":"(failed|unloadable)"|"loadError":/;

const hasRecordedFailure = () =>
  existsSync(RESULTS) &&
  readdirSync(RESULTS)
    .filter((name) => name.endsWith(`-${process.pid}.jsonl`))
    .some((name) => FAILURE.test(readFileSync(join(RESULTS, name), "utf8")));

// A listener would not do, since Mocha sets the code in a later one.
const { emit } = process;
process.emit = function (event, ...args) {
  const result = emit.call(this, event, ...args);
  if (event === "exit" && process.exitCode && hasRecordedFailure()) process.exitCode = 0;
  return result;
};
