// Stands in for `cargo test`. libtest's JSON is unstable, so its text is read, and checked against its own totals.
const { basename } = require("node:path");
const { stripVTControlCharacters } = require("node:util");
const { record, release, local, without, withOptions } = require("./run.cjs");
const { fileOf, inWorkspace, isBacktrace, select } = require("./rust.cjs");
const spawnLines = require("./spawn-lines.cjs");

const crateRoots = new Map();
let crateRoot;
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
  const binary = /^ +Running (?:.*\((.+)\)|`(?:.* )?(\S*deps\S+).*`)$/.exec(line);
  if (binary) crateRoot = crateRoots.get(basename(binary[1] ?? binary[2]));
  // A block still open at the next binary has exited early, and never records its end.
  if (binary || /^ +Doc-tests /.test(line)) block = undefined;
  if (!block) {
    const planned = /^running (\d+) tests?$/.exec(line)?.[1];
    if (!planned) return;
    block = { planned: Number(planned), ignored: new Set(), names: new Set(), failed: new Set(), output: new Map() };
    return record({ begin: true });
  }
  const totals = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/.exec(line);
  const started = /\btest (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (ignored)?/.exec(line);
  const section = /^---- (.+) stdout ----$/.exec(line);
  if (totals && !block.section) return finishBlock(totals.slice(1).map(Number));
  if (/^(failures|successes):$/.test(line)) Object.assign(block, { list: line, section: undefined });
  else if (section) block.section = section[1];
  else if (block.section) collect(line);
  else if (block.list === "failures:" && block.names.has(line.trim())) block.failed.add(line.trim());
  else if (started && !block.list) {
    block.names.add(started[1]);
    if (started[2]) block.ignored.add(started[1]);
  }
}

function collect(line) {
  if (!isBacktrace(line))
    block.output.set(block.section, `${block.output.get(block.section) ?? ""}${line}\n`.slice(-2000));
}

function finishBlock([passed, failed, ignored]) {
  const isWhole = block.names.size === block.planned && block.planned === passed + failed + ignored;
  if (isWhole && block.failed.size === failed) record({ end: true });
  // Doctests of one item differ only in their line, so they are numbered in that order instead.
  for (const test of [...block.names].sort((a, b) => a.localeCompare(b, "en", { numeric: true }))) {
    const message = block.output.get(test);
    const failure = message?.includes("Couldn't compile the test.") ? "unloadable" : "failed";
    const status = block.failed.has(test) ? failure : block.ignored.has(test) ? "skipped" : "passed";
    const doctest = /^(.+?) - (.*?) ?\(line \d+\)$/.exec(test);
    if (doctest)
      record({ test: [`doctest ${doctest[2]}`.trim()], file: inWorkspace(doctest[1]) ?? doctest[1], status, message });
    else
      record({
        scope: crateRoot && local(crateRoot),
        test: [test],
        file: crateRoot && fileOf(crateRoot, test),
        status,
        message,
      });
  }
  block = undefined;
}

release();
record({ runner: "cargo", filters: true });
delete process.env.RUST_TEST_NOCAPTURE;
let args = without(process.argv.slice(2), /^(-q|--(quiet|no-?capture|no-fail-fast|message-format=.*|format=.*))$/);
args = withOptions(args, ["--no-fail-fast", "--message-format=json", "--config=term.quiet=false"]);
spawnLines("cargo", select(args), onLine).then((code) => {
  process.exitCode = code;
});
