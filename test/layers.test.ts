import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { PLUGIN_ROOT } from "./support/project.ts";

const read = (path) => readFileSync(join(PLUGIN_ROOT, path), "utf8");

const table = read("docs/architecture.md").split("## Layers")[1].split("## State")[0];
const layers = [...table.matchAll(/^\| (`.*?`) \|/gm)].flatMap(([, cell]) => cell.match(/\w+/g));

const imports = readdirSync(join(PLUGIN_ROOT, "src"), { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    [...read(`src/${file}`).matchAll(/(?:from |import\(|getBuiltinModule\()"([^"]+)"/g)].map(([, name]) => ({
      file,
      target: name.startsWith(".") ? posix.join(posix.dirname(file), name) : name,
    })),
  );

const folderOf = (path) => path.split("/")[0];

test("the architecture page lists every folder", () => {
  expect(layers.toSorted()).toEqual(readdirSync(join(PLUGIN_ROOT, "src")).sort());
});

test("imports point one way", () => {
  const rank = (path) => layers.indexOf(folderOf(path));
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ file, target }) => rank(target) > rank(file))).toEqual([]);
});

test("the pure layers reach neither the disk nor a process", () => {
  const pure = imports.filter(({ file }) => ["workflow", "shell", "policy"].includes(folderOf(file)));
  expect(
    pure.filter(({ target }) => /^(node:(?!path)|execa|git\/|process\/|workspace\/|base\/files)/.test(target)),
  ).toEqual([]);
});
