import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { PLUGIN_ROOT } from "./support/project.ts";

const RECORDS = ["host/conventions", "util", "ticket", "git", "ledger"];
const ONE_WORKTREE = [...RECORDS, "workspace/files", "lab", "proof", "workspace"];

/** What each layer may import. A file belongs to the longest name that its path starts with. */
const ALLOWED = {
  "host/conventions": [],
  util: [],
  "commands/table.ts": [],
  ticket: ["host/conventions", "util", "commands/table.ts"],
  git: ["host/conventions", "util", "ticket"],
  "host/client": ["host/conventions", "util", "git"],
  ledger: ["util", "ticket", "git", "host/client"],
  "workspace/files": RECORDS,
  "guard/shell": ["host/conventions", "util", "commands/table.ts"],
  lab: [...RECORDS, "host/client", "workspace/files", "guard/shell"],
  proof: ["host/conventions", "util", "ticket", "git", "workspace/files", "lab"],
  workspace: [...RECORDS, "workspace/files", "lab", "proof"],
  forge: ["util", "ticket", "git"],
  "guard/rules": ["util", "commands/table.ts", "ticket", "guard/shell", "proof"],
  guard: [...ONE_WORKTREE, "commands/table.ts", "guard/shell", "guard/rules"],
  commands: [...ONE_WORKTREE, "host/client", "forge", "guard"],
  backlog: [...ONE_WORKTREE, "host/client", "forge", "commands"],
  "cli/views": [...RECORDS, "workspace", "commands"],
  host: [...ONE_WORKTREE, "host/client", "guard/shell", "guard/rules", "guard", "commands", "backlog", "cli/views"],
  cli: [...RECORDS, "host/client", "workspace", "commands/table.ts", "commands", "backlog", "cli/views"],
  "programs.ts": ["host", "cli"],
  "load.ts": ["programs.ts"],
};

/** These decide from what they are given. Nothing that they load, however indirectly, reaches the disk or a process. */
const PURE = ["host/conventions", "commands/table.ts", "ticket", "guard/shell", "guard/rules"];
const PURE_MODULES =
  /^(node:(path|util|crypto|zlib|buffer)|zod\/.*|yaml|picomatch|markdown-it|unbash.*|@secretlint\/.*)$/;

const read = (path) => readFileSync(join(PLUGIN_ROOT, path), "utf8");
const isIn = (layer, path) => path === layer || path.startsWith(`${layer}/`);
const layerOf = (path) =>
  Object.keys(ALLOWED)
    .filter((layer) => isIn(layer, path))
    .sort((one, other) => other.length - one.length)[0];

const files = readdirSync(join(PLUGIN_ROOT, "src"), { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"));

const IMPORT =
  /^(?<keyword>import type|export type|import|export) [^;]*?from "(?<name>[^"]+)"|(?:import|getBuiltinModule)\("(?<late>[^"]+)"/gm;

const imports = files.flatMap((file) =>
  [...read(`src/${file}`).matchAll(IMPORT)].map(({ groups: { keyword = "", name, late } }) => {
    const written = name ?? late;
    const target = written.startsWith(".") ? posix.join(posix.dirname(file), written) : written;
    return { file, target, isType: keyword.endsWith("type") };
  }),
);
const betweenFiles = imports.filter(({ target }) => files.includes(target));

/** Every file and module that `start` leads to through `edges`. */
function reachedFrom(start, edges) {
  const targetsOf = (file) => edges.filter((edge) => edge.file === file).map(({ target }) => target);
  const reached = new Set(targetsOf(start));
  for (const file of reached) for (const target of targetsOf(file)) reached.add(target);
  return [...reached];
}

test("every source file is in a layer", () => {
  expect(files.filter((file) => !layerOf(file))).toEqual([]);
});

test("a layer imports only what its row allows", () => {
  const isAllowed = ({ file, target }) => [layerOf(file), ...ALLOWED[layerOf(file)]].includes(layerOf(target));
  expect(betweenFiles.length).toBeGreaterThan(1000);
  expect(betweenFiles.filter((edge) => !isAllowed(edge))).toEqual([]);
});

test("a row allows only layers above it, so layers form no cycle", () => {
  const layers = Object.keys(ALLOWED);
  const laterIn = (layer) => ALLOWED[layer].filter((each) => !layers.slice(0, layers.indexOf(layer)).includes(each));
  expect(layers.flatMap(laterIn)).toEqual([]);
});

test("no file imports itself by way of others, not even for a type", () => {
  expect(files.filter((file) => reachedFrom(file, betweenFiles).includes(file))).toEqual([]);
});

test.each(PURE)("%s loads nothing that reaches the disk or a process", (layer) => {
  const loads = imports.filter(({ isType }) => !isType);
  const reached = files.filter((file) => isIn(layer, file)).flatMap((file) => reachedFrom(file, loads));
  const modules = [...new Set(reached)].filter((target) => !files.includes(target));
  expect(modules.filter((name) => !PURE_MODULES.test(name))).toEqual([]);
});

test("the architecture page lists every folder", () => {
  const folders = readdirSync(join(PLUGIN_ROOT, "src")).filter((name) => !name.endsWith(".ts"));
  const listed = [...read("docs/architecture.md").matchAll(/^\| `(\w+)\/` \|/gm)].map(([, name]) => name);
  expect(listed.toSorted()).toEqual(folders.toSorted());
});

test("the folders of the tests mirror those of the source", () => {
  const besides = ["e2e", "fixtures", "packaging", "plugin", "support"];
  const folders = readdirSync(join(PLUGIN_ROOT, "test")).filter(
    (name) => !name.endsWith(".ts") && !besides.includes(name),
  );
  expect(folders.toSorted()).toEqual(
    [...new Set(files.filter((file) => file.includes("/")).map((file) => file.split("/")[0]))].sort(),
  );
});
