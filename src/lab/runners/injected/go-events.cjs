// Records the events of `go test -json`, and prints them as the text they were.
const { readdirSync, readFileSync } = require("node:fs");
const { join, resolve } = require("node:path");
const { record, local } = require("./run.cjs");

const testNames = (file) =>
  [...readFileSync(file, "utf8").matchAll(/^func ((?!TestMain\b)(?:Test|Example|Fuzz)[^\s(]*)\(/gm)].map(
    (found) => found[1],
  );
const append = (map, key, text) => map.set(key, `${map.get(key) ?? ""}${text}`.slice(-4000));

const filesByFolder = new Map([[undefined, new Map()]]);

/** The file of each test in a package's folder, which Go's events do not give. */
function testFiles(folder) {
  if (!filesByFolder.has(folder)) {
    const paths = readdirSync(folder)
      .filter((file) => file.endsWith("_test.go"))
      .map((file) => join(folder, file));
    filesByFolder.set(folder, new Map(paths.flatMap((path) => testNames(path).map((test) => [test, path]))));
  }
  return filesByFolder.get(folder);
}

/** Returns a reader of lines. It pushes to `unreached` each package that died, with the tests it never got to. */
function listen(folders, printsJson, unreached) {
  const output = new Map();
  const running = new Map();
  const failedPackages = new Set();
  const ended = new Set();
  const started = new Set();
  let building = "";

  function finishTest(name, test, status) {
    const key = `${name} ${test}`;
    const message = status === "failed" ? output.get(key) : undefined;
    record({ scope: name, test: [test], file: testFiles(folders.get(name)).get(test.split("/")[0]), status, message });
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
    const rest = [...testFiles(folders.get(name)).keys()].filter((test) => !started.has(`${name} ${test}`));
    if (failed && rest.length > 0 && [...started].some((key) => key.startsWith(`${name} `)))
      unreached.push([name, rest]);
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
    // A benchmark that passes has no event for its end.
    else if (Action === "run" && !Test.startsWith("Benchmark"))
      running.set(Package, (running.get(Package) ?? new Set()).add(Test));
    if (Action === "run") started.add(`${Package} ${Test}`);
    const status = { pass: "passed", fail: "failed", skip: "skipped" }[Action];
    // Older versions credit the package's result to a test that was cut short.
    const ending = /--- (?:PASS|FAIL|SKIP): (\S+)/.exec(Output ?? "");
    if (ending) ended.add(`${Package} ${ending[1]}`);
    if (status && ended.delete(`${Package} ${Test}`)) finishTest(Package, Test, status);
    else if (status) finishPackage(Package, status === "failed");
  };
}

module.exports = { listen, testNames };
