const { inspect } = require("node:util");
const { recordLoadedAtExit } = require("./node-loaded.cjs");
const {
  files,
  name,
  record,
  restoreEnvironment,
  setArguments,
  restoreArguments,
  isWanted,
  withoutOptions,
  withOptions,
} = require("./run.cjs");

const testsIn = (suite) => [...suite.tests, ...suite.suites.flatMap(testsIn)];
const explain = (error) => error?.stack ?? inspect(error);

exports.attach = (script) => {
  record({ runner: "mocha", filters: true });
  // Mocha would take --no-watch for an option of Node's.
  const options = ["--watch=false", "--no-bail"];
  if (files || name) options.push("--no-parallel");
  const args = withoutOptions(process.argv.slice(2), /^(-[wb]|--(watch|bail))(=|$)/);
  setArguments(withOptions(args, options));

  const mocha = require(script.replace(/\/(bin|lib\/cli)\/[^/]+$/, ""));
  const { prototype } = mocha.Mocha ?? mocha;
  const { loadFilesAsync, run } = prototype;

  // Mocha gives up at the first file that fails to load, which would hide every other result.
  prototype.loadFilesAsync = async function (...args) {
    restoreEnvironment();
    restoreArguments();
    const all = this.files;
    for (const file of all) {
      this.files = [file];
      await loadFilesAsync.apply(this, args).catch((error) => {
        console.error(error);
        if (isWanted(file)) record({ loadError: [], file, message: explain(error) });
      });
    }
    this.files = all;
    prototype.loadFilesAsync = loadFilesAsync;
  };

  prototype.run = function (...args) {
    prototype.run = run;
    restoreEnvironment();
    restoreArguments();
    record({ begin: true });
    if (!this.options.parallel) recordLoadedAtExit();
    if (files || name) prune(this.suite);
    return listen(run.apply(this, args));
  };
};

/** Every file is loaded even under a filter, because any of them may hold root hooks. */
function prune(suite) {
  suite.tests = suite.tests.filter((test) => isWanted(test.file) && test.fullTitle().includes(name ?? ""));
  suite.suites.forEach(prune);
}

function listen(runner) {
  const results = new Map();
  const setResult = (test, status, error) => {
    // Each retry is a copy of the test, whose result replaces that of the first try.
    const firstTry = test.retriedTest?.() ?? test;
    results.set(firstTry, { test: test.titlePath(), file: test.file, status, message: error && explain(error) });
  };
  // Mocha drops the tests that `.only` leaves out.
  for (const test of testsIn(runner.suite)) setResult(test, "skipped");
  const finished = new Set();
  runner.on("test end", (test) => finished.add(test));
  runner.on("pass", (test) => setResult(test, "passed"));
  runner.on("pending", (test) => setResult(test, "skipped"));
  runner.on("fail", (failed, error) => {
    if (failed.type === "test") return setResult(failed, "failed", error);
    // What failed is a hook, or code outside any test.
    const blocked = failed.parent?.tests ? testsIn(failed.parent).filter((test) => !finished.has(test)) : [];
    for (const test of blocked) setResult(test, "unloadable", error);
    const justRan = failed.title.startsWith('"after each"') && failed.ctx?.currentTest;
    if (finished.has(justRan)) setResult(justRan, "failed", error);
    else if (blocked.length === 0) record({ loadError: [failed.title], file: failed.file, message: explain(error) });
  });
  runner.once("end", () => {
    for (const result of results.values()) record(result);
    record({ end: true });
  });
  return runner;
}
