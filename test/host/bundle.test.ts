import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PLUGIN_ROOT } from "../support/client/index.mjs";

const read = (path) => readFileSync(join(PLUGIN_ROOT, path), "utf8");
const { version } = JSON.parse(read("package.json"));

function copyOf(...parts) {
  const folder = mkdtempSync(join(tmpdir(), "pawl bundle "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const part of parts) cpSync(join(PLUGIN_ROOT, part), join(folder, part), { recursive: true });
  return folder;
}

const versionFrom = (folder) =>
  execFileSync("node", [join(folder, "dist/pawl.cjs"), "--version"], { encoding: "utf8" }).trim();
const cachesIn = (folder) =>
  readdirSync(join(folder, ".cache/v8"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

test("the manifest and the package have the same version", () => {
  expect(JSON.parse(read(".claude-plugin/plugin.json")).version).toBe(version);
});

test("the bundles carry the licence of each library", () => {
  const notices = read("dist/LICENSES.txt");
  for (const library of ["yaml", "zod", "unbash", "picomatch", "@secretlint/secretlint-rule-preset-recommend"]) {
    expect(notices).toMatch(new RegExp(`^${library} \\d[^=]*?Copyright`, "m"));
  }
});

test("the code cache is kept beside dist/, and never serves another build of the same length", () => {
  const folder = copyOf("src", "scripts", "package.json", "tsconfig.json");
  symlinkSync(join(PLUGIN_ROOT, "node_modules"), join(folder, "node_modules"));
  const bundle = (...flags) => spawnSync("node", [join(folder, "scripts/bundle.mjs"), ...flags]).status;
  bundle();
  expect(versionFrom(folder)).toBe(version);
  expect(cachesIn(folder).length).toEqual(1);
  expect(bundle("--check")).toEqual(0);

  const other = version.replace(/\d/g, "9");
  writeFileSync(join(folder, "package.json"), read("package.json").replace(version, other));
  renameSync(join(folder, ".cache"), join(folder, "kept"));
  expect(bundle("--check")).toEqual(1);
  expect(bundle()).toEqual(0);
  renameSync(join(folder, "kept"), join(folder, ".cache"));
  expect(versionFrom(folder)).toBe(other);
});

test("a damaged cache, or one that cannot be written, changes nothing", () => {
  const folder = copyOf("dist");
  versionFrom(folder);
  for (const cache of cachesIn(folder)) writeFileSync(cache, "damaged");
  expect(versionFrom(folder)).toBe(version);
  rmSync(join(folder, ".cache"), { recursive: true });
  writeFileSync(join(folder, ".cache"), "");
  expect(versionFrom(folder)).toBe(version);
});

test("the mod and the command hooks guard the same tools", () => {
  const { PreToolUse } = JSON.parse(read("hooks/hooks.json")).hooks;
  const perCall = PreToolUse.filter(({ hooks }) => /guard-(write|bash)/.test(hooks[0].command));
  const lists = [...read("dist/mod.js").matchAll(/tool: (\[.*?\])/g)].map(([, list]) => JSON.parse(list));
  const tools = perCall.flatMap(({ matcher }) => matcher.split("|"));
  expect(lists).toEqual([tools, tools]);
});
