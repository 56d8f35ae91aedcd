// Stands in for `bun test`, and has it write JUnit XML.
const { existsSync, readFileSync } = require("node:fs");
const { join, relative, resolve } = require("node:path");
const {
  files,
  namePattern,
  record,
  restoreEnvironment,
  isWithin,
  withoutOptions,
  splitOperands,
} = require("./run.cjs");
const { Output, testCases } = require("./bun-results.cjs");
const spawnLines = require("./spawn-lines.cjs");

const SWITCH_NAMES = [
  "update-.*|todo|only|only-failures|concurrent|randomize|dots|isolate|parallel",
  "changed|smol|bun|check|pass-with-no-tests|no-.*|coverage",
];
/** The options that take no value. */
const SWITCHES = new RegExp(`^(-u|--(${SWITCH_NAMES.join("|")}))$`);
const REPORT = join(__dirname, `bun-${process.pid}.xml`);
/** Bun's names for a failure that is not a test's: one in beforeAll or afterAll, and one between tests. */
const NOT_A_TEST = /^\((unnamed|unhandled error)\)$/;
/** An error of Bun's parser has one frame, indented less than a stack's. */
const LOAD_FAILURE = /^(ResolveMessage|BuildMessage):|^error: Cannot find (module|package)|^error: .*\n {4}at \//m;

/** The wanted paths that this command would have run. Bun takes each as a part of a test file's path. */
function narrow(operands) {
  const isSelected = (path) =>
    operands.length === 0 || operands.some((part) => path.includes(part.replace(/^\.\/?/, "")));
  return files
    .filter((path) => isWithin(path, process.cwd()) && isSelected(path))
    .map((path) => relative(".", path) || ".");
}

function recordResults(output) {
  for (const { file, titles, status, detail } of testCases(readFileSync(REPORT, "utf8"))) {
    const path = resolve(file);
    const message = detail || output.failures.get([file, ...titles].join(" > "));
    const failedToLoad = status === "failed" && LOAD_FAILURE.test(message);
    if (NOT_A_TEST.test(titles.at(-1))) record({ loadError: titles.slice(0, -1), file: path, message });
    else record({ test: titles, file: path, status: failedToLoad ? "unloadable" : status, message });
  }
}

async function main() {
  restoreEnvironment();
  record({ runner: "bun", filters: true });
  const given = withoutOptions(process.argv.slice(3), /^--(watch|hot|bail|dots)(=|$)/);
  const { operands, options } = splitOperands(given, SWITCHES);
  const targets = files ? narrow(operands) : operands;
  if (files && targets.length === 0) return;
  // A coverage threshold would fail any part of the suite.
  const kept = files || namePattern ? withoutOptions(options, /^--coverage$/) : options;
  const added = ["--reporter=junit", `--reporter-outfile=${REPORT}`, "--pass-with-no-tests"];
  if (namePattern) added.push(`--test-name-pattern=${namePattern}`);

  // When it thinks that an agent is reading, Bun 1.2 does not say which file failed to load.
  if (process.env.CLAUDECODE || process.env.AGENT === "1") process.env.AGENT = "0";
  record({ begin: true });
  const output = new Output();
  process.exitCode = await spawnLines("bun", ["test", ...kept, ...added, ...targets], (line) => output.read(line));
  if (existsSync(REPORT)) recordResults(output);
  for (const { file, message } of output.unhandled) record({ loadError: [], file: file && resolve(file), message });
  if (existsSync(REPORT) || output.isFinished) record({ end: true });
}

main();
