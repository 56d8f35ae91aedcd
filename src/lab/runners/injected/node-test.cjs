// Prepares a Node process that may turn out to run node:test. The results come from node-test-reporter.cjs.
const { existsSync, readdirSync, readFileSync, statSync } = require("node:fs");
const { join, resolve } = require("node:path");
const { pathToFileURL } = require("node:url");
const { recordLoadedAtExit } = require("./node-loaded.cjs");
const { files, namePattern, record, release, isWithin, local } = require("./run.cjs");

const SCRIPT = /\.[cm]?[jt]sx?$/;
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
  release();
  recordLoadedAtExit();
  process.execArgv = process.execArgv.filter((arg) => !arg.startsWith("--test-reporter"));
};

/** A script that imports `run` is a runner of its own making, which takes no reporter. */
function definesTests(script) {
  if (!SCRIPT.test(script) || script.includes("/node_modules/") || process.send || !statSync(script).isFile())
    return false;
  const source = readFileSync(script, "utf8");
  return /(from |require\()["']node:test["']/.test(source) && !/\brun\b.*["']node:test["']/.test(source);
}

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
  process.exit(spawnSync(process.execPath, [...options, ...operands], { stdio: "inherit" }).status ?? 137);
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
