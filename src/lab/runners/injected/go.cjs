// Stands in for `go test`, and runs it with -json.
const { spawnSync } = require("node:child_process");
const { existsSync, statSync } = require("node:fs");
const { dirname } = require("node:path");
const { files, namePattern, record, release, isWithin, without, splitOperands } = require("./run.cjs");
const { listen, testNames } = require("./go-events.cjs");
const spawnLines = require("./spawn-lines.cjs");

const SWITCHES = /^--?(v|x|a|race|msan|asan|short|cover|json|trimpath|benchmem|fullpath|buildvcs|work)$/;
const only = (tests) => `-run=^(${tests.join("|")})$`;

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

/** The wanted packages among `folders`, and only the wanted files' tests within them. */
function narrow(folders) {
  const isFile = (path) => existsSync(path) && statSync(path).isFile();
  const holdsWanted = (folder) =>
    files.some((path) => (isFile(path) ? dirname(path) === folder : isWithin(folder, path)));
  const packages = [...folders].filter(([, folder]) => holdsWanted(folder)).map(([name]) => name);
  const names = files.every((path) => isFile(path) && path.endsWith("_test.go")) ? files.flatMap(testNames) : [];
  return packages.length > 0 && names.length > 0 ? [...packages, only(names)] : packages;
}

async function main() {
  release();
  record({ runner: "go", filters: true });
  const given = without(process.argv.slice(3), /^--?failfast(=|$)/);
  const forBinary = given.includes("-args") ? given.splice(given.indexOf("-args")) : [];
  const { operands, options } = splitOperands(given, SWITCHES);
  const folders = listFolders([
    ...options.filter((option, at) => /^-tags/.test(option) || options[at - 1] === "-tags"),
    ...operands,
  ]);
  const targets = files ? narrow(folders) : operands;
  record({ begin: true });
  const unreached = [];
  const test = (selection) =>
    spawnLines(
      "go",
      ["test", "-json", ...options, ...selection, ...forBinary],
      listen(folders, given.includes("-json"), unreached),
    );
  if (!files || targets.length > 0)
    process.exitCode = await test([...targets, ...(namePattern ? [`-run=${namePattern}`] : [])]);
  // A panic ends its package's run, and would hide every later test.
  const ranEverything = !files && !namePattern && !options.some((option) => /^--?(run|skip)\b/.test(option));
  for (const [name, tests] of ranEverything ? unreached : []) await test([name, only(tests)]);
  record({ end: true });
}

main();
