// Prepares a Node process that may turn out to run node:test. The results come from node-test-reporter.cjs.
const { existsSync, readdirSync, statSync } = require("node:fs");
const { join, resolve } = require("node:path");
const { files, namePattern, record, release, isWithin, local } = require("./run.cjs");

const SCRIPT = /\.[cm]?[jt]sx?$/;
const TEST_IN_FOLDER = /(^|[\\/])test[\\/]|[\\/](test|test-[^\\/]*|[^\\/]*[._-](test|spec))\.\w+$/;
const hasLoaded = (builtin) => process.moduleLoadList.includes(`NativeModule ${builtin}`);
const count = (option) => process.execArgv.filter((arg) => arg.split("=")[0] === option).length;

exports.attach = (script) => {
  if (process.env.NODE_TEST_CONTEXT) return watchTestFile(script);
  const isRunner = count("--test") > 0;
  if (process.env.PAWL_RESTARTED) delete process.env.PAWL_RESTARTED;
  else restartIfNeeded(isRunner);
  process.on("exit", () => {
    if (isRunner || hasLoaded("test")) record({ runner: "node:test", filters: isRunner });
  });
};

/** Node reports a file that exits early, or that holds no tests, as one passing test. Only the file can tell. */
function watchTestFile(script) {
  release();
  const { exit } = process;
  process.exit = (...code) => {
    const caller = new Error().stack.split("\n")[2] ?? "";
    if (!caller.includes("node:internal")) record({ crash: `${local(script)} called process.exit().` });
    exit(...code);
  };
  process.on("exit", (code) => {
    const isPlainAssertions = !hasLoaded("test") && hasLoaded("assert");
    if (code === 0 && isPlainAssertions) record({ test: [], file: script, status: "passed" });
  });
}

/** Node has read its options by now, so changing them takes a new process. */
function restartIfNeeded(isRunner) {
  const options = process.execArgv.filter((arg) => !(isRunner && arg === "--watch"));
  let operands = process.argv.slice(1);
  // Beside Pawl's reporter, the project's own needs a destination.
  if (count("--test-reporter") > count("--test-reporter-destination"))
    options.push("--test-reporter-destination=stdout");
  if (isRunner && namePattern) options.push(`--test-name-pattern=${namePattern}`);
  if (isRunner && files) {
    operands = narrow(operands);
    if (operands.length === 0) {
      record({ runner: "node:test", filters: true });
      process.exit(0);
    }
  } else if (options.join() === process.execArgv.join()) return;
  const { status } = require("node:child_process").spawnSync(process.execPath, [...options, ...operands], {
    stdio: "inherit",
    env: { ...process.env, PAWL_RESTARTED: "1" },
  });
  process.exit(status ?? 1);
}

/** The wanted files that this command would have run. */
function narrow(operands) {
  const folders = operands.map((operand) => resolve(operand.replace(/[^\\/]*[*?{[].*/, "")));
  const isOurs = (file) => (folders.length > 0 ? folders : [process.cwd()]).some((folder) => isWithin(file, folder));
  const testsIn = (folder) =>
    readdirSync(folder, { recursive: true })
      .map((entry) => join(folder, entry))
      .filter((file) => TEST_IN_FOLDER.test(`/${local(file)}`) && !local(file).includes("node_modules"));
  return files
    .filter((path) => existsSync(path))
    .flatMap((path) => (statSync(path).isDirectory() ? testsIn(path) : path))
    .filter((file) => SCRIPT.test(file) && isOurs(file));
}
