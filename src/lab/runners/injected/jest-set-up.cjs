// Marks the result of a test whose set-up failed. Jest tells that to the test's environment, but not to a reporter.
const Module = require("node:module");

const CIRCUS = /\/jest-circus\/(build\/)?runner\.js$/;
const titlesOf = (entry) => (entry.parent ? [...titlesOf(entry.parent), entry.name] : []);

const { load } = Module.prototype;
Module.prototype.load = function (file) {
  load.call(this, file);
  if (CIRCUS.test(file)) this.exports = withSetUpFailures(this.exports.default ?? this.exports);
};

function withSetUpFailures(runFile) {
  return async (globalConfig, config, environment, ...rest) => {
    const setUpFailed = new Map();
    const { handleTestEvent } = environment;
    environment.handleTestEvent = (event, state) => {
      // Jest announces a test's function even when an earlier error keeps it from being called.
      if (event.name === "test_fn_start") setUpFailed.set(titlesOf(event.test).join(), event.test.errors.length > 0);
      return handleTestEvent?.call(environment, event, state);
    };
    const results = await runFile(globalConfig, config, environment, ...rest);
    for (const result of results.testResults) {
      if (setUpFailed.get([...result.ancestorTitles, result.title].join())) result.setUpFailed = true;
    }
    return results;
  };
}
