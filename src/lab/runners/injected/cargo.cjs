// Stands in for `cargo test`. libtest's JSON is unstable, so its text is read, and checked against its own totals.
const { basename } = require("node:path");
const { stripVTControlCharacters } = require("node:util");
const { record, restoreEnvironment, localPath, withoutOptions, withOptions } = require("./run.cjs");
const { fileOf, inWorkspace, isBacktrace, select } = require("./rust.cjs");
const spawnLines = require("./spawn-lines.cjs");

/** The test binary is in the first group, or under --verbose in the second. */
const RUNNING_BINARY = /^ +Running (?:.*\((.+)\)|`(?:.* )?(\S*deps\S+).*`)$/;
const RUNNING_DOCTESTS = /^ +Doc-tests /;
const PLAN = /^running (\d+) tests?$/;
const TEST_LINE = /\btest (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (ignored)?/;
const OUTPUT_HEADING = /^---- (.+) stdout ----$/;
const LIST_HEADING = /^(failures|successes):$/;
const TOTALS = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/;
/** The groups are the file and the item that is documented. */
const DOCTEST_NAME = /^(.+?) - (.*?) ?\(line \d+\)$/;
const REPLACED_OPTIONS = /^(-q|--(quiet|no-?capture|no-fail-fast|message-format=.*|format=.*))$/;

/** The root file of each crate, by the name of its test binary. */
const crateRoots = new Map();
let crateRoot;
/** What one test binary has printed so far, between its plan and its totals. */
let block;

function onCargoMessage({ reason, executable, target, message }) {
  if (executable) crateRoots.set(basename(executable), target.src_path);
  if (reason !== "compiler-message") return;
  console.log(message.rendered);
  if (message.level !== "error") return;
  const span = message.spans.find(({ is_primary }) => is_primary);
  const file = (span && inWorkspace(span.file_name)) ?? target.src_path;
  if (span || !/^aborting/.test(message.message)) record({ loadError: [], file, message: message.rendered });
}

function onLine(raw) {
  if (!block && raw.startsWith('{"reason":')) return onCargoMessage(JSON.parse(raw));
  console.log(raw);
  const line = stripVTControlCharacters(raw);
  const binary = RUNNING_BINARY.exec(line);
  if (binary) crateRoot = crateRoots.get(basename(binary[1] ?? binary[2]));
  // A block still open at the next binary has exited early, and never records its end.
  if (binary || RUNNING_DOCTESTS.test(line)) block = undefined;
  if (block) onBlockLine(line);
  else if (PLAN.test(line)) startBlock(Number(PLAN.exec(line)[1]));
}

function startBlock(planned) {
  block = { planned, names: new Set(), ignored: new Set(), failed: new Set(), output: new Map() };
  record({ begin: true });
}

/** First comes a line for each test, then the output of those that failed, then a list of their names. */
function onBlockLine(line) {
  const totals = TOTALS.exec(line);
  const test = TEST_LINE.exec(line);
  const outputHeading = OUTPUT_HEADING.exec(line);
  if (totals && !block.outputOf) {
    finishBlock(totals.slice(1).map(Number));
  } else if (LIST_HEADING.test(line)) {
    block.list = line;
    block.outputOf = undefined;
  } else if (outputHeading) {
    block.outputOf = outputHeading[1];
  } else if (block.outputOf) {
    collect(block.outputOf, line);
  } else if (block.list === "failures:" && block.names.has(line.trim())) {
    block.failed.add(line.trim());
  } else if (test && !block.list) {
    const [, name, ignored] = test;
    block.names.add(name);
    if (ignored) block.ignored.add(name);
  }
}

function collect(test, line) {
  if (!isBacktrace(line)) block.output.set(test, `${block.output.get(test) ?? ""}${line}\n`.slice(-2000));
}

function finishBlock([passed, failed, ignored]) {
  const isWhole = block.names.size === block.planned && block.planned === passed + failed + ignored;
  if (isWhole && block.failed.size === failed) record({ end: true });
  // Doctests of one item differ only in their line, so they are numbered in that order instead.
  for (const test of [...block.names].sort((a, b) => a.localeCompare(b, "en", { numeric: true }))) {
    record({ ...identify(test), status: statusOf(test), message: block.output.get(test) });
  }
  block = undefined;
}

function statusOf(test) {
  if (!block.failed.has(test)) return block.ignored.has(test) ? "skipped" : "passed";
  return block.output.get(test)?.includes("Couldn't compile the test.") ? "unloadable" : "failed";
}

function identify(test) {
  const [, path, item] = DOCTEST_NAME.exec(test) ?? [];
  if (path) return { test: [`doctest ${item}`.trim()], file: inWorkspace(path) ?? path };
  if (!crateRoot) return { test: [test] };
  return { scope: localPath(crateRoot), test: [test], file: fileOf(crateRoot, test) };
}

async function main() {
  restoreEnvironment();
  record({ runner: "cargo", filters: true });
  delete process.env.RUST_TEST_NOCAPTURE;
  const given = withoutOptions(process.argv.slice(2), REPLACED_OPTIONS);
  const args = withOptions(given, ["--no-fail-fast", "--message-format=json", "--config=term.quiet=false"]);
  process.exitCode = await spawnLines("cargo", select(args), onLine);
}

main();
