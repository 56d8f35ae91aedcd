// Stands in for `go test`, and runs it with -json.
const { spawnSync } = require("node:child_process");
const { existsSync, statSync } = require("node:fs");
const { dirname } = require("node:path");
const { files, namePattern, record, restoreEnvironment, isWithin } = require("./run.cjs");
const { splitFolder, readArguments } = require("./go-arguments.cjs");
const { GoEvents } = require("./go-events.cjs");
const { testNames } = require("./go-files.cjs");
const spawnLines = require("./spawn-lines.cjs");

/** Flags that change which files a package has. */
const CHOOSES_FILES = /^(tags|mod|modfile|overlay|race)$/;
const wordsOf = (flags) => flags.flatMap(({ words }) => words);
const patternFor = (tests) => `^(${tests.join("|")})$`;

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
  return names.length > 0 ? patternFor(names) : undefined;
}

async function main() {
  restoreEnvironment();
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

  /** Resolves to Go's exit code, and the tests that each package never got to. */
  async function test(names, pattern) {
    const isKept = ({ name }) => name !== "failfast" && !(pattern && name === "run");
    // Go has no other name for a package that was given as a list of files.
    const targets = folders.has("command-line-arguments") ? packages : names;
    const own = pattern ? ["-json", `-run=${pattern}`] : ["-json"];
    const words = [...own, ...wordsOf(before.filter(isKept)), ...targets, ...wordsOf(after.filter(isKept)), ...rest];
    const events = new GoEvents(folders, has("json"));
    const exitCode = await spawnLines("go", ["test", ...words], (line) => events.read(line));
    return { exitCode, unreached: events.unreached };
  }

  /** A panic ends its package's run, and would hide every later test. One of those may panic too. */
  async function testAfterPanic(name, tests) {
    const { unreached } = await test([name], patternFor(tests));
    const stillUnreached = tests.filter((each) => unreached.get(name)?.includes(each));
    if (stillUnreached.length > 0) await testAfterPanic(name, stillUnreached);
  }

  record({ begin: true });
  const selected = files ? wantedPackages(folders) : packages;
  // Narrowing to files must not bring back tests that the command's own -run leaves out.
  const pattern = namePattern ?? (has("run") ? undefined : wantedTests());
  if (!files || selected.length > 0) {
    const { exitCode, unreached } = await test(selected, pattern);
    process.exitCode = exitCode;
    const wantsEveryTest = !pattern && !has("run") && !has("skip");
    if (wantsEveryTest) {
      for (const [name, tests] of unreached) await testAfterPanic(name, tests);
    }
  }
  record({ end: true });
}

main();
