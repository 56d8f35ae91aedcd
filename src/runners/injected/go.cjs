// Stands in for `go test`: runs it with -json, records the events and prints them as the text they were.
const { spawnSync } = require("node:child_process");
const { existsSync, readdirSync, readFileSync, statSync } = require("node:fs");
const { dirname, join, resolve } = require("node:path");
const { files, namePattern, record, release, isWithin, local, without, splitOperands } = require("./run.cjs");
const spawnLines = require("./spawn-lines.cjs");

const SWITCHES = /^--?(v|x|a|race|msan|asan|short|cover|json|trimpath|benchmem|fullpath|buildvcs|work)$/;
const testNames = (file) =>
  [...readFileSync(file, "utf8").matchAll(/^func ((?:Test|Example|Fuzz)[^\s(]*)\(/gm)].map((found) => found[1]);
const append = (map, key, text) => map.set(key, `${map.get(key) ?? ""}${text}`.slice(-4000));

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
  return packages.length > 0 && names.length > 0 ? [...packages, `-run=^(${names.join("|")})$`] : packages;
}

async function main() {
  release();
  record({ runner: "go", filters: true });
  const given = without(process.argv.slice(3), /^--?failfast(=|$)/);
  const forBinary = given.includes("-args") ? given.splice(given.indexOf("-args")) : [];
  const { operands, options } = splitOperands(given, SWITCHES);
  const folders = listFolders(operands);
  const targets = files ? narrow(folders) : operands;
  record({ begin: true });
  if (!files || targets.length > 0) {
    const args = [
      "test",
      "-json",
      ...options,
      ...targets,
      ...(namePattern ? [`-run=${namePattern}`] : []),
      ...forBinary,
    ];
    process.exitCode = await spawnLines("go", args, listen(folders, given.includes("-json")));
  }
  record({ end: true });
}

function listen(folders, printsJson) {
  const output = new Map();
  const running = new Map();
  const failedPackages = new Set();
  const ended = new Set();
  const testFiles = new Map();
  let building = "";

  function fileOf(name, test) {
    const folder = folders.get(name);
    if (folder && !testFiles.has(folder)) {
      const paths = readdirSync(folder)
        .filter((file) => file.endsWith("_test.go"))
        .map((file) => join(folder, file));
      testFiles.set(folder, new Map(paths.flatMap((path) => testNames(path).map((found) => [found, path]))));
    }
    return testFiles.get(folder)?.get(test.split("/")[0]);
  }

  function finishTest(name, test, status) {
    const key = `${name} ${test}`;
    const message = status === "failed" ? output.get(key) : undefined;
    record({ scope: name, test: [test], file: fileOf(name, test), status, message });
    if (status === "failed") failedPackages.add(name);
    running.get(name)?.delete(test);
    output.delete(key);
  }

  function failToBuild(name) {
    const message = output.get(`# ${name}`) ?? output.get(`# ${building}`) ?? output.get(name) ?? "The build failed.";
    const file = /^(\S.*?\.go):\d+/m.exec(message)?.[1];
    record({ scope: name, loadError: [], file: file && resolve(file), message });
    failedPackages.add(name);
  }

  function finishPackage(name, failed) {
    for (const test of running.get(name) ?? []) {
      const timedOut = /panic: test timed out/.test(output.get(`${name} ${test}`) + output.get(name));
      if (failed && !timedOut) finishTest(name, test, "failed");
      else record({ crash: `${test} in ${local(folders.get(name) ?? name)} never finished.` });
    }
    if (failed && !failedPackages.has(name)) record({ scope: name, loadError: [], message: output.get(name) });
  }

  // Before Go 1.24, a failed build is plain text even with -json.
  function onText(line) {
    building = /^# (\S+?)(_test)?( |$)/.exec(line)?.[1] ?? building;
    const unbuilt = /^FAIL\s+(\S+) \[(build|setup) failed\]/.exec(line)?.[1];
    if (unbuilt) failToBuild(unbuilt);
    else if (!line.startsWith("# ")) append(output, `# ${building}`, `${line}\n`);
  }

  return (line) => {
    if (!/^\{"(Time|ImportPath|Action)":/.test(line)) {
      (printsJson ? console.error : console.log)(line);
      return onText(line);
    }
    const { Action, Package, Test, Output } = JSON.parse(line);
    process.stdout.write(printsJson ? `${line}\n` : (Output ?? ""));
    if (Output && (Action === "build-output" || /^FAIL\s.*failed\]/.test(Output))) onText(Output.trimEnd());
    else if (Output && !/^\s*(=== |--- )/.test(Output)) append(output, Test ? `${Package} ${Test}` : Package, Output);
    else if (Action === "run") running.set(Package, (running.get(Package) ?? new Set()).add(Test));
    const status = { pass: "passed", fail: "failed", skip: "skipped" }[Action];
    // Older versions credit the package's result to a test that was cut short.
    const ending = /--- (?:PASS|FAIL|SKIP): (\S+)/.exec(Output ?? "");
    if (ending) ended.add(`${Package} ${ending[1]}`);
    if (status && ended.delete(`${Package} ${Test}`)) finishTest(Package, Test, status);
    else if (status) finishPackage(Package, status === "failed");
  };
}

main();
