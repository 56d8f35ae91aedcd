// Prepares a Node process that may turn out to run node:test. The results come from node-test-reporter.cjs.
const { existsSync, readdirSync, readFileSync, statSync } = require("node:fs");
const { join, resolve } = require("node:path");
const { pathToFileURL } = require("node:url");
const { recordLoadedAtExit } = require("./node-loaded.cjs");
const { KILLED, files, namePattern, record, restoreEnvironment, isWithin, localPath } = require("./run.cjs");

const IMPORTS_NODE_TEST = /(from |require\()["']node:test["']/;
const IMPORTS_RUN = /\brun\b.*["']node:test["']/;
const SCRIPT = /\.[cm]?[jt]sx?$/;
/** The files that `node --test` would find in a folder. */
const TEST_IN_FOLDER = /(^|[\\/])test[\\/]|[\\/](test|test-[^\\/]*|[^\\/]*[._-](test|spec))\.\w+$/;
const hasLoaded = (builtin) => process.moduleLoadList.includes(`NativeModule ${builtin}`);
const REPORTER = pathToFileURL(join(__dirname, "node-test-reporter.cjs"));
const TO_STDOUT = "--test-reporter-destination=stdout";

exports.attach = (script) => {
  if (process.env.NODE_TEST_CONTEXT) return watchTestFile(script);
  const isRunner = process.execArgv.includes("--test");
  if (!process.execArgv.includes(`--test-reporter=${REPORTER}`)) {
    if (isRunner || definesTests(script)) restart(isRunner);
    return;
  }
  record({ runner: "node:test", filters: isRunner });
  if (isRunner) return;
  // Under --test, each file's own process does this.
  restoreEnvironment();
  recordLoadedAtExit();
  process.execArgv = process.execArgv.filter((arg) => !arg.startsWith("--test-reporter"));
};

/** A script that imports `run` is a runner of its own making, which takes no reporter. */
function definesTests(script) {
  if (!SCRIPT.test(script) || script.includes("/node_modules/") || !statSync(script).isFile()) return false;
  // A forked process would lose the channel to its parent in a restart.
  if (process.send) return false;
  const source = readFileSync(script, "utf8");
  return IMPORTS_NODE_TEST.test(source) && !IMPORTS_RUN.test(source);
}

/** Node reports a file that exits early, or that holds no tests, as one passing test. Only the file can tell. */
function watchTestFile(script) {
  restoreEnvironment();
  const { exit } = process;
  process.exit = (...code) => {
    const caller = new Error().stack.split("\n")[2] ?? "";
    if (!caller.includes("node:internal")) record({ crash: `${localPath(script)} called process.exit().` });
    exit(...code);
  };
  process.on("exit", (code) => {
    const isPlainAssertions = !hasLoaded("test") && hasLoaded("assert");
    if (code === 0 && isPlainAssertions) record({ test: [], file: script, status: "passed" });
  });
  recordLoadedAtExit();
}

/** Node has read its options by now, so changing them takes a new process. */
function restart(isRunner) {
  const options = process.execArgv.filter((arg) => arg !== "--watch");
  const given = `${process.env.NODE_OPTIONS} ${options.join(" ")}`;
  // Beside a second reporter, the project's own needs a destination.
  if (!given.includes("--test-reporter")) options.push("--test-reporter=spec");
  if (!given.includes("--test-reporter-destination")) options.push(TO_STDOUT);
  options.push(`--test-reporter=${REPORTER}`, TO_STDOUT);
  if (namePattern) options.push(`--test-name-pattern=${namePattern}`);
  const operands = isRunner && files ? narrow(process.argv.slice(1)) : process.argv.slice(1);
  if (files && operands.length === 0) {
    record({ runner: "node:test", filters: true });
    process.exit(0);
  }
  const { spawnSync } = require("node:child_process");
  const { status } = spawnSync(process.execPath, [...options, ...operands], { stdio: "inherit" });
  process.exit(status ?? KILLED);
}

/** The wanted files that this command would have run. */
function narrow(operands) {
  const beforeWildcard = (operand) => resolve(operand.replace(/[^\\/]*[*?{[].*/, ""));
  const folders = operands.length > 0 ? operands.map(beforeWildcard) : [process.cwd()];
  const isSelected = (file) => folders.some((folder) => isWithin(file, folder));
  const testsIn = (folder) =>
    readdirSync(folder, { recursive: true })
      .map((entry) => join(folder, entry))
      .filter((file) => TEST_IN_FOLDER.test(`/${localPath(file)}`) && !localPath(file).includes("node_modules"));
  return files
    .filter((path) => existsSync(path))
    .flatMap((path) => (statSync(path).isDirectory() ? testsIn(path) : path))
    .filter((file) => SCRIPT.test(file) && isSelected(file));
}
