const { record, restoreArguments } = require("./run.cjs");

function statusOf(status, setUpFailed) {
  if (status === "failed") return setUpFailed ? "unloadable" : "failed";
  return status === "passed" ? "passed" : "skipped";
}

module.exports = class Reporter {
  onRunStart() {
    restoreArguments();
    record({ begin: true });
  }

  onTestResult(_test, { testFilePath: file, displayName, testExecError, failureMessage, testResults }) {
    const project = displayName ? [displayName.name] : [];
    if (testExecError && !testExecError.message?.includes("must contain at least one test")) {
      const message = (failureMessage ?? testExecError.message).replace(/^.*Test suite failed to run.*\s*/, "");
      const workerDied = /child process exceptions|worker process .* (terminated|crashed)/.test(message);
      record(workerDied ? { crash: message } : { loadError: project, file, message });
    }
    for (const { ancestorTitles, title, status, setUpFailed, failureMessages } of testResults) {
      record({
        test: [...project, ...ancestorTitles, title],
        file,
        status: statusOf(status, setUpFailed),
        message: failureMessages.join("\n"),
      });
    }
  }

  onRunComplete() {
    record({ end: true });
  }
};
