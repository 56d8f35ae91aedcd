// What the stand-ins for `cargo test` and `cargo nextest` share.
const { existsSync, readFileSync } = require("node:fs");
const { basename, dirname, join, resolve } = require("node:path");
const { files, name, withOptions } = require("./run.cjs");

const ancestors = (folder) => (dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))]);
/** Cargo prints paths from the workspace's root, which may be above the current folder. */
const inWorkspace = (path) =>
  ancestors(process.cwd())
    .map((folder) => resolve(folder, path))
    .find(existsSync);

const CHOOSES_TARGETS = /^--(lib|bins?|tests?|doc|all-targets|examples?)(=|$)/;
const MODULE_OR_FUNCTION = /\b(?:mod (\w+) *\{|fn (\w+))/g;

const isIntegrationTest = (file) => basename(dirname(file)) === "tests" && existsSync(join(file, "../../Cargo.toml"));

/** Arguments that select the wanted files' tests. They may select more. */
function narrow(args) {
  if (!files.every((file) => file.endsWith(".rs") && existsSync(file))) return args;
  if (files.every(isIntegrationTest) && !args.some((arg) => CHOOSES_TARGETS.test(arg))) {
    const targets = files.map((file) => `--test=${basename(file, ".rs")}`);
    return withOptions(args, targets);
  }
  return withNames(args, new Set(files.flatMap(namesIn)));
}

/** Parts of the names of a file's tests. A doctest is named for its file, and any other test for its module. */
function namesIn(file) {
  const names = [basename(file), `${basename(file, ".rs")}::`];
  const isNamedForFile = !/^(lib|main|mod)\.rs$/.test(basename(file)) && !/^(tests|bin)$/.test(basename(dirname(file)));
  if (isNamedForFile) return names;
  const items = [...readFileSync(file, "utf8").matchAll(MODULE_OR_FUNCTION)];
  return [...names, ...items.map(([, module, test]) => (module ? `${module}::` : test))];
}

const withNames = (args, names) => [...args, ...(args.includes("--") ? [] : ["--"]), ...names];

/** The file that holds `a::b::test`: the deepest module of that path that has one. */
function fileOf(crateRoot, test) {
  let file = crateRoot;
  let folder = dirname(crateRoot);
  for (const module of test.split("::").slice(0, -1)) {
    folder = join(folder, module);
    file = [`${folder}.rs`, join(folder, "mod.rs")].find(existsSync) ?? file;
  }
  return file;
}

/** `args`, narrowed by the run's filter. */
function select(args) {
  if (files) return narrow(args);
  return name ? withNames(args, [name]) : args;
}

const isBacktrace = (line) => /^(stack backtrace:|note: .*RUST_BACKTRACE| +\d+: \S| {8,}at \S+:\d)/.test(line);

module.exports = { fileOf, inWorkspace, isBacktrace, select };
