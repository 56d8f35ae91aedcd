// Stands in for `go test`, and runs it with -json.
const { spawnSync } = require("node:child_process");
const { existsSync, statSync } = require("node:fs");
const { dirname } = require("node:path");
const { files, namePattern, record, release, isWithin } = require("./run.cjs");
const { splitFolder, readArguments } = require("./go-arguments.cjs");
const { listen, testNames } = require("./go-events.cjs");
const spawnLines = require("./spawn-lines.cjs");

const CHOOSES_FILES = /^(tags|mod|modfile|overlay|race)$/;
const wordsOf = (flags) => flags.flatMap(({ words }) => words);
const only = (tests) => `^(${tests.join("|")})$`;

function listFolders(args) {
  const { stdout } = spawnSync("go", ["list", "-e", "-find", "-f", "{{.ImportPath}}\t{{.Dir}}", ...args], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return new Map(
    stdout
      .split("\n")
      .map((line) => line.split("\t"))
      .filter(([, folder]) => folder),
  );
}

const isFile = (path) => existsSync(path) && statSync(path).isFile();

function wantedPackages(folders) {
  const holdsWanted = (folder) =>
    files.some((path) => (isFile(path) ? dirname(path) === folder : isWithin(folder, path)));
  return [...folders].filter(([, folder]) => holdsWanted(folder)).map(([name]) => name);
}

/** A pattern for the tests of the wanted files. Undefined if whole packages are wanted. */
function wantedTests() {
  const names = files?.every((path) => isFile(path) && path.endsWith("_test.go")) ? files.flatMap(testNames) : [];
  return names.length > 0 ? only(names) : undefined;
}

async function main() {
  release();
  record({ runner: "go", filters: true });
  const { folder, args } = splitFolder(process.argv.slice(2));
  if (folder) {
    process.chdir(folder);
    process.env.PWD = process.cwd();
  }
  const { before, packages, after, rest } = readArguments(args);
  const flags = [...before, ...after];
  const has = (wanted) => flags.some(({ name }) => name === wanted);
  const folders = listFolders([...wordsOf(flags.filter(({ name }) => CHOOSES_FILES.test(name))), ...packages]);
  const unreached = [];

  function test(names, pattern) {
    const isKept = ({ name }) => name !== "failfast" && !(pattern && name === "run");
    // Go has no other name for a package that was given as a list of files.
    const targets = folders.has("command-line-arguments") ? packages : names;
    const own = ["-json", ...(pattern ? [`-run=${pattern}`] : [])];
    const words = [...own, ...wordsOf(before.filter(isKept)), ...targets, ...wordsOf(after.filter(isKept)), ...rest];
    return spawnLines("go", ["test", ...words], listen(folders, has("json"), unreached));
  }

  record({ begin: true });
  const selected = files ? wantedPackages(folders) : packages;
  // Narrowing to files must not bring back tests that the command's own -run leaves out.
  const pattern = namePattern ?? (has("run") ? undefined : wantedTests());
  if (!files || selected.length > 0) process.exitCode = await test(selected, pattern);
  // A panic ends its package's run, and would hide every later test.
  const ranEverything = !pattern && !has("run") && !has("skip");
  // These runs add to `unreached` too, and list the tests that an earlier run has already been through.
  const waiting = new Map();
  for (const [name, notStarted] of ranEverything ? unreached : []) {
    const tests = notStarted.filter((each) => waiting.get(name)?.includes(each) ?? true);
    waiting.set(name, tests);
    if (tests.length > 0) await test([name], only(tests));
  }
  record({ end: true });
}

main();
