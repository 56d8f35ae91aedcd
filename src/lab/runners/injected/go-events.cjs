// Records the events of `go test -json`, and prints them as the text they were.
const { resolve } = require("node:path");
const { record, localPath } = require("./run.cjs");
const { testFiles } = require("./go-files.cjs");

const EVENT = /^\{"(Time|ImportPath|Action)":/;
const STATUSES = { pass: "passed", fail: "failed", skip: "skipped" };
const PROGRESS_LINE = /^\s*(=== |--- )/;
const TEST_ENDED = /--- (?:PASS|FAIL|SKIP): (\S+)/;
const BUILD_HEADING = /^# (\S+?)(_test)?( |$)/;
const BUILD_FAILED = /^FAIL\s+(\S+) \[(build|setup) failed\]/;
const KEPT_CHARACTERS = 4000;

const append = (old, text) => `${old ?? ""}${text}`.slice(-KEPT_CHARACTERS);

class PackageRun {
  output;
  outputByTest = new Map();
  started = new Set();
  running = new Set();
  /** The tests whose closing line has been printed. */
  ended = new Set();
  hasRecordedFailure = false;
}

/** Reads one run of `go test`. */
class GoEvents {
  /** Each package that died, with the tests that it never got to. */
  unreached = new Map();
  #packages = new Map();
  #buildOutput = new Map();
  #building = "";
  #folders;
  #printsJson;

  /** `folders` gives each package's folder. `printsJson` is whether the user's own command asked for JSON. */
  constructor(folders, printsJson) {
    this.#folders = folders;
    this.#printsJson = printsJson;
  }

  read(line) {
    if (EVENT.test(line)) {
      const event = JSON.parse(line);
      process.stdout.write(this.#printsJson ? `${line}\n` : (event.Output ?? ""));
      this.#readEvent(event);
    } else {
      if (this.#printsJson) console.error(line);
      else console.log(line);
      // Before Go 1.24, a failed build is plain text even with -json.
      this.#readBuildOutput(line);
    }
  }

  #package(name) {
    if (!this.#packages.has(name)) this.#packages.set(name, new PackageRun());
    return this.#packages.get(name);
  }

  #readEvent({ Action: action, Package: name, Test: test, Output: text }) {
    const run = this.#package(name);
    const status = STATUSES[action];
    if (text) {
      if (action === "build-output" || BUILD_FAILED.test(text)) this.#readBuildOutput(text.trimEnd());
      else readTestOutput(run, test, text);
    } else if (action === "run") {
      run.started.add(test);
      // A benchmark that passes has no event for its end.
      if (!test.startsWith("Benchmark")) run.running.add(test);
    } else if (status) {
      // Older versions credit the package's result to a test that was cut short, and so has no closing line.
      if (run.ended.has(test)) this.#finishTest(name, test, status);
      else this.#finishPackage(name, status === "failed");
    }
  }

  #readBuildOutput(line) {
    this.#building = BUILD_HEADING.exec(line)?.[1] ?? this.#building;
    const unbuilt = BUILD_FAILED.exec(line)?.[1];
    if (unbuilt) this.#failToBuild(unbuilt);
    else if (!line.startsWith("# ")) {
      this.#buildOutput.set(this.#building, append(this.#buildOutput.get(this.#building), `${line}\n`));
    }
  }

  #failToBuild(name) {
    const run = this.#package(name);
    const built = this.#buildOutput.get(name) ?? this.#buildOutput.get(this.#building);
    const message = built ?? run.output ?? "The build failed.";
    const file = /^(\S.*?\.go):\d+/m.exec(message)?.[1];
    record({ scope: name, loadError: [], file: file && resolve(file), message });
    run.hasRecordedFailure = true;
  }

  #finishTest(name, test, status) {
    const run = this.#package(name);
    const message = status === "failed" ? run.outputByTest.get(test) : undefined;
    const file = testFiles(this.#folders.get(name)).get(test.split("/")[0]);
    record({ scope: name, test: [test], file, status, message });
    if (status === "failed") run.hasRecordedFailure = true;
    run.running.delete(test);
    run.ended.delete(test);
    run.outputByTest.delete(test);
  }

  #finishPackage(name, failed) {
    const run = this.#package(name);
    const folder = this.#folders.get(name);
    for (const test of run.running) {
      const timedOut = [run.outputByTest.get(test), run.output].some((text) => text?.includes("panic: test timed out"));
      if (failed && !timedOut) this.#finishTest(name, test, "failed");
      else record({ crash: `${test} in ${localPath(folder ?? name)} never finished.` });
    }
    if (!failed) return;
    if (!run.hasRecordedFailure) record({ scope: name, loadError: [], message: run.output });
    const notStarted = [...testFiles(folder).keys()].filter((test) => !run.started.has(test));
    if (run.started.size > 0 && notStarted.length > 0) this.unreached.set(name, notStarted);
  }
}

function readTestOutput(run, test, text) {
  const ended = TEST_ENDED.exec(text)?.[1];
  if (ended) run.ended.add(ended);
  if (PROGRESS_LINE.test(text)) return;
  if (test) run.outputByTest.set(test, append(run.outputByTest.get(test), text));
  else run.output = append(run.output, text);
}

module.exports = { GoEvents };
