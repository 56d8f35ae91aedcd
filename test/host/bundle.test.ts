import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
const cacheFolder = (folder) => join(folder, ".cache/v8", `${process.version}-${process.arch}`);

test("the manifest and the package have the same version", () => {
  expect(JSON.parse(read(".claude-plugin/plugin.json")).version).toBe(version);
});

test("the bundles carry the licence of each library", () => {
  const notices = read("dist/LICENSES.txt");
  for (const library of ["yaml", "zod", "unbash", "picomatch", "@secretlint/core"]) {
    expect(notices).toMatch(new RegExp(`^${library} \\d[^=]*?Copyright`, "m"));
  }
});

test("the code cache is kept beside dist/, holds only what was loaded, and is left alone once made", () => {
  const folder = copyOf("dist");
  versionFrom(folder);
  const caches = () =>
    readdirSync(cacheFolder(folder)).map((name) => [name, readFileSync(join(cacheFolder(folder), name), "hex")]);
  const first = caches();
  expect(versionFrom(folder)).toBe(version);
  expect(caches()).toEqual(first);
  expect(first.map(([name]) => name)).toContainEqual(expect.stringMatching(/^pawl-\w{8}\.cjs$/));
  expect(first.map(([name]) => name)).not.toContainEqual(expect.stringMatching(/^(yaml|secretlint)-/));
  expect(readdirSync(join(folder, "dist"))).toEqual(readdirSync(join(PLUGIN_ROOT, "dist")));
});

test("a damaged cache, or one that cannot be written, changes nothing", () => {
  const folder = copyOf("dist");
  versionFrom(folder);
  for (const name of readdirSync(cacheFolder(folder))) writeFileSync(join(cacheFolder(folder), name), "damaged");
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
