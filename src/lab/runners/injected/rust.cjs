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

/** Arguments that select the wanted files' tests. They may select more. */
function narrow(args) {
  if (!files.every((file) => file.endsWith(".rs") && existsSync(file))) return args;
  const choosesTargets = args.some((arg) => /^--(lib|bins?|tests?|doc|all-targets|examples?)(=|$)/.test(arg));
  if (
    !choosesTargets &&
    files.every((file) => basename(dirname(file)) === "tests" && existsSync(join(file, "../../Cargo.toml")))
  ) {
    return withOptions(
      args,
      files.map((file) => `--test=${basename(file, ".rs")}`),
    );
  }
  const items = (file) => [...readFileSync(file, "utf8").matchAll(/\b(?:mod (\w+) *\{|fn (\w+))/g)];
  const names = files.flatMap((file) => {
    const isRoot = /^(lib|main|mod)\.rs$/.test(basename(file)) || /^(tests|bin)$/.test(basename(dirname(file)));
    const own = isRoot ? items(file).map(([, module, test]) => (module ? `${module}::` : test)) : [];
    return [basename(file), `${basename(file, ".rs")}::`, ...own];
  });
  return withNames(args, new Set(names));
}

const withNames = (args, names) => [...args, ...(args.includes("--") ? [] : ["--"]), ...names];

/** The file that holds `a::b::test`: the deepest module of that path that has one. */
function fileOf(crateRoot, test) {
  let [file, folder] = [crateRoot, dirname(crateRoot)];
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
