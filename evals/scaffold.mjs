// Builds a case's repository in the current folder, with the real CLI: scaffold.mjs <state> [change] [flawed|sound]
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { CHANGES } from "./changes.mjs";

const [state, id = "pages", version = "sound"] = process.argv.slice(2);
const change = CHANGES[id];

function run(program, args, expected = 0) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8" });
  if (status !== expected) throw new Error(`${args.join(" ")} exited ${status}:\n${stdout}${stderr}`);
}
const git = (...args) => run("git", args);
const pawl = (args, expected) =>
  run(process.execPath, [fileURLToPath(new URL("../dist/pawl.cjs", import.meta.url)), ...args.split(" ")], expected);

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function writeTests(module, name, tests) {
  const imports = `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { ${name} } from "../src/${module}.js";\n`;
  const cases = Object.entries(tests).map(([title, body]) => `test("${title}", () => {\n  ${body}\n});\n`);
  write(`test/${module}.test.js`, [imports, ...cases].join("\n"));
}

const STATES = {
  off() {
    write("package.json", '{ "name": "shop", "type": "module", "scripts": { "test": "node --test" } }\n');
    write("README.md", "# Shop\n\nHelpers for a web shop. Every function recieves prices in cents.\n");
    write("src/price.js", 'export const formatPrice = (cents) => "$" + cents / 100;\n');
    writeTests("price", "formatPrice", { "shows dollars": 'assert.equal(formatPrice(1999), "$19.99");' });
    if (state !== "off") write(".claude/pawl.yaml", "test:\n  command: node --test\n");
    git("init", "-q", "-b", "main");
    git("config", "user.name", "Test");
    git("config", "user.email", "test@example.com");
    git("add", "-A");
    git("commit", "-qm", "Start");
  },
  idle() {},
  refined() {
    const { title, goal, criterion } = change;
    const body = `## Goal\n${goal}\n## Acceptance criteria\n- AC1: ${criterion}\n`;
    write(`work/${id}/ticket.md`, `---\ntitle: ${title}\nkind: feature\n---\n${body}`);
    pawl(`refine ${id}`);
  },
  planned() {
    write(`work/${id}/plan.md`, `## Steps\n- [ ] ${change.title} (AC1)\n`);
    pawl("plan");
  },
  red() {
    pawl("implement");
    writeTests(id, change.name, { ...change.tests, ...(version === "sound" && change.moreTests) });
    pawl("test", 1);
    write(`src/${id}.js`, `export function ${change.name}() {}\n`);
    pawl("test", 1);
  },
  reviewing() {
    write(`src/${id}.js`, change[version]);
    pawl("test");
    pawl("step done");
  },
  "round-open": () => pawl("review start"),
};

const names = Object.keys(STATES);
if (!names.includes(state)) throw new Error(`The state is one of: ${names.join(", ")}.`);
for (const name of names.slice(0, names.indexOf(state) + 1)) STATES[name]();
