// Stands in for `cargo nextest run`. Its JSON is experimental, so its text is read, and checked against its own total.
const { spawnSync } = require("node:child_process");
const { stripVTControlCharacters } = require("node:util");
const { record, restoreEnvironment, localPath, withOptions } = require("./run.cjs");
const { fileOf, inWorkspace, isBacktrace, select } = require("./rust.cjs");
const spawnLines = require("./spawn-lines.cjs");

/** As in `PASS [0.1s] (1/2) crate::binary module::test`. The groups are the word, the binary and the test. */
const STATUS_LINE = /^ *(?:TRY \d+ )?([A-Z][A-Z +-]*\d*) \[[^\]]*\] +(?:\([^)]*\) )?(\S+) +(\S.*)$/;
const NOT_A_RESULT = /^(START|SLOW|TERMINATING|TRMNTG|DELAY|RETRY|SETUP)/;
/** Any other word is a kind of failure. */
const STATUSES = { PASS: "passed", LEAK: "passed", SKIP: "skipped" };
const REPLACED_SWITCH = /^--(no-fail-fast|nff|fail-fast|ff|no-?capture|no-output-indent)$/;
const REPLACED_OPTION = /^--(max-fail|(final-)?status-level|(success|failure)-output|(cargo-)?message-format)(=|$)/;
const OPTIONS = [
  "--no-fail-fast",
  "--status-level=skip",
  "--final-status-level=none",
  "--failure-output=immediate",
  // Nextest passes a test that exits with 0 half-way. Only its output shows that.
  "--success-output=immediate",
];

/** The root file of each crate, by the name that nextest gives its test binary. */
function crateRoots(args) {
  const manifest = args.filter((arg, at) => arg.startsWith("--manifest-path") || args[at - 1] === "--manifest-path");
  const { stdout, status } = spawnSync("cargo", ["metadata", "--no-deps", "--format-version=1", ...manifest], {
    maxBuffer: Infinity,
  });
  const roots = new Map();
  for (const crate of status === 0 ? JSON.parse(stdout).packages : []) {
    for (const { kind, name, src_path } of crate.targets) {
      if (/lib$|^proc-macro$/.test(kind[0])) roots.set(crate.name, src_path);
      else roots.set(kind[0] === "test" ? `${crate.name}::${name}` : `${crate.name}::${kind[0]}/${name}`, src_path);
    }
  }
  return roots;
}

const tests = new Map();
const buildErrors = [];
/** The test or build error that the lines being read belong to. */
let current;
let hasStarted = false;
let total;

function onLine(raw) {
  const line = stripVTControlCharacters(raw);
  const result = hasStarted && total === undefined && STATUS_LINE.exec(line);
  const summary = /^ +Summary \[.*?\] (\d+) tests? run/.exec(line);
  if (summary) {
    total = Number(summary[1]);
    current = undefined;
  } else if (result && !NOT_A_RESULT.test(result[1])) {
    const [, word, binary, name] = result;
    current = { binary, name, status: STATUSES[word] ?? "failed", text: "" };
    tests.set(`${binary} ${name}`, current);
  } else if (!hasStarted && /^ +Starting \d+ tests?/.test(line)) {
    hasStarted = true;
    current = undefined;
  } else if (!hasStarted && /^(error|warning)\b/.test(line)) {
    current = { text: `${line}\n` };
    if (line.startsWith("error")) buildErrors.push(current);
  } else if (current) collect(line);
  if (result || current?.status !== "passed") console.log(raw);
}

function collect(line) {
  if (/^ *running 1 test$/.test(line)) current.isUnfinished = true;
  else if (/^ *test result: /.test(line)) current.isUnfinished = false;
  else if (!isBacktrace(line.replace(/^ {4}/, ""))) current.text = `${current.text}${line}\n`.slice(-2000);
}

function recordResults(roots) {
  const failures = buildErrors.filter(({ text }) => /^ *--> |^error: could not compile/m.test(text));
  const located = failures.filter(({ text }) => text.includes("--> "));
  for (const { text } of located.length > 0 ? located : failures) {
    const path = /--> (.+?):\d+:\d+$/m.exec(text)?.[1];
    record({ loadError: path ? [] : ["build"], file: path && inWorkspace(path), message: text });
  }
  for (const key of [...tests.keys()].sort()) {
    const { binary, name, status, text, isUnfinished } = tests.get(key);
    const root = roots.get(binary);
    const place = root ? { scope: localPath(root), file: fileOf(root, name) } : { scope: binary };
    if (status === "passed" && isUnfinished) record({ crash: `${name} exited before it had finished.` });
    else record({ ...place, test: [name], status, message: text });
  }
  const ran = [...tests.values()].filter(({ status }) => status !== "skipped");
  const isAccountedFor = hasStarted ? ran.length === total : failures.length > 0;
  if (isAccountedFor) record({ end: true });
}

function isReplaced(arg, previous = "") {
  const isValue = REPLACED_OPTION.test(previous) && !previous.includes("=");
  return isValue || REPLACED_SWITCH.test(arg) || REPLACED_OPTION.test(arg);
}

async function main() {
  restoreEnvironment();
  record({ runner: "nextest", filters: true });
  record({ begin: true });
  // Older versions have no such option, and pass anyway.
  process.env.NEXTEST_NO_TESTS = "pass";
  const args = process.argv.slice(2).filter((arg, at, all) => !isReplaced(arg, all[at - 1]));
  process.exitCode = await spawnLines("cargo", select(withOptions(args, OPTIONS)), onLine);
  recordResults(crateRoots(args));
}

main();
