import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { formatOf } from "../../src/ledger/formats.ts";
import { FORMAT_VERSION } from "../../src/ledger/log.ts";
import { records } from "../../src/ledger/records.ts";
import { repaired } from "../commands/teams/story.ts";
import { capturedPayload } from "../support/client/payloads.mjs";
import { CLAMP, createProject, PAWL, PLUGIN_ROOT, scratchFolder } from "../support/project.ts";
import { filesUnder, restore, STORED } from "./stored/sets.ts";

const LOG = ".git/pawl/tickets/clamp/events.jsonl";
const CHECKPOINT = ".git/pawl/tickets/clamp/checkpoint.json";

const linesOf = (project) => project.read(LOG).split("\n").slice(0, -1);

test.each([{ type: "planned" }, { type: "attached", steps: 3 }])(
  "the event %j is damage: it is named by line, the guards refuse, and a repair drops it",
  async (fields) => {
    const project = await createProject("red");
    const event = JSON.stringify({ v: FORMAT_VERSION, at: new Date().toISOString(), ...fields });
    project.write({ [LOG]: `${project.read(LOG)}${event}\n` });
    const damage = `events.jsonl:${linesOf(project).length} is damaged`;

    expect(project.pawl("status").out).toContain(damage);
    expect(project.pawl("doctor").out).toContain(damage);
    expect(await project.guard({ write: "src/math.js" })).toEqual({
      decision: "deny",
      reason: expect.stringContaining(damage),
    });

    await repaired(project);
    expect(project.cycle()).toBe("red");
  },
);

test("a malformed cache reads as absent, and is made again", async () => {
  const project = await createProject("red");
  const caches = ["config.json", "fingerprint.json", "collection.json", "desk/documents.json", "desk/seen"];
  project.write(Object.fromEntries(caches.map((name) => [`.git/pawl/${name}`, '{"key":3}'])));
  project.write({ [CHECKPOINT]: '{"offset":"x"}', "src/math.js": CLAMP });
  project.must("test");
  expect(project.cycle()).toBe("green");
  expect(project.pawl("doctor").out).toContain("state: readable");
});

test.each([
  ["desk/persons-files.json", ["step", "done"]],
  ["claims/clamp/1", ["status"]],
])("a malformed %s is damage, which a repair sets aside", async (name, command) => {
  const project = await createProject("green");
  project.write({ [`.git/pawl/${name}`]: '{"ids":3}' });
  expect(project.pawl(...command).out).toContain(`${name} is damaged`);
  expect(project.pawl("doctor").out).toContain(`${name} is damaged`);

  expect(await repaired(project)).toContain(`${name}.damaged-`);
  expect(project.pawl("doctor").out).toContain("state: readable");
  project.must(...command);
});

test.each(['{"work":3}', null])("parked files outlive contents that are %j", async (contents) => {
  const project = (await createProject("needs-test")).write({ "src/math.js": CLAMP });
  project.must("park");
  const [copy] = readdirSync(project.path(".git/pawl/parked/clamp"));
  project.write({ [`.git/pawl/parked/clamp/${copy}/contents`]: contents });
  expect(project.pawl("doctor").out).toMatch(/contents is (damaged|missing)/);

  const [, folder] = (await repaired(project)).match(/and so on in (.+?\.damaged-\d+)/);
  expect(project.pawl("doctor").out).toContain("state: readable");
  expect(readFileSync(join(folder, "work-1"), "utf8")).toBe(CLAMP);
});

test.each(["0.1.0", `${version}/${FORMAT_VERSION}`])(
  "a checkpoint of version %s that holds a state as 0.1.0 folded it is not believed",
  (claimed) => {
    const project = restore(join(STORED, "v1/red"));
    project.must("status");
    const { state, ...position } = JSON.parse(project.read(CHECKPOINT));
    const { definition, ...rest } = state;
    const old = { ...position, version: claimed, state: { ...rest, ticket: definition, phase: "done" } };
    project.write({ [CHECKPOINT]: JSON.stringify(old) });
    expect(project.status()).toMatchObject({ phase: "implementing", step: { cycle: "red" } });
  },
);

test("a reviewer that 0.1.0 sent back keeps its launch", () => {
  const note = records.reviewer({ commonDir: scratchFolder() }, "a1");
  note.write({ root: "/app", ticket: "clamp" });
  writeFileSync(note.file, JSON.stringify({ root: "/app", ticket: "clamp", launch: "first", sentBack: 1 }));
  expect(note.read().launch).toBe("first");
});

test("a claim from another machine is validated even with a checksum, and loses what stays on its machine", () => {
  const format = formatOf("publishedClaim");
  const holder = { clone: "c", machine: "m", host: "h", processes: [], renewedAt: "2030-01-01" };
  const claim = { status: "held", title: "Clamp", scope: [], branch: "feat/clamp", holder, notes: [] };
  expect(format.parseForeign(JSON.stringify({ ...claim, holder: { ...holder, root: "/app" } }))).toEqual(claim);
  expect(format.parseForeign(format.stringify({ ...claim, holder: { ...holder, processes: [null] } }))).toBeUndefined();
});

test("all that Pawl writes in the course of a ticket passes its schema", async () => {
  const project = await createProject("done");
  await project.type("pause");
  const stored = filesUnder(project.path(".git/pawl")).filter((file) => /\.jsonl?$/.test(file));
  const withoutChecksums = (file) => readFileSync(file, "utf8").replace(/[ \t]+$/gm, "");
  const before = project.status();
  for (const file of stored) writeFileSync(file, withoutChecksums(file));
  expect(project.pawl("doctor").out).toContain("state: readable");
  expect(project.status()).toEqual(before);
});

/** Which of `pawl status` and the hooks on a tool call load zod, which leaves a global behind. */
function loadersOfZod(project) {
  const probe = join(scratchFolder(), "probe.cjs");
  const report = 'if (Object.keys(globalThis).some((name) => name.startsWith("__zod"))) console.error("zod is loaded")';
  writeFileSync(probe, `process.on("exit", () => { ${report} });`);
  const run = (args, input) => project.run(process.execPath, ["--require", probe, ...args], { input });
  const hook = (name, fixture, fields) => {
    const payload = { ...capturedPayload(fixture, project.root), cwd: project.root, ...fields };
    return run([join(PLUGIN_ROOT, "dist/hook.cjs"), name], JSON.stringify(payload));
  };
  const write = { file_path: project.path("src/math.js"), content: CLAMP };
  const runs = {
    status: run([PAWL, "status"]),
    "guard-write": hook("guard-write", "pre-write", { tool_input: write }),
    "guard-bash": hook("guard-bash", "pre-bash", { tool_input: { command: "echo x > test/clamp.test.js" } }),
    "post-write": hook("post-write", "batch-edit", { tool_calls: [{ tool_name: "Write", tool_input: write }] }),
  };
  for (const { code, out } of Object.values(runs)) expect(code, out).toBe(0);
  return Object.keys(runs).filter((name) => runs[name].out.includes("zod is loaded"));
}

test("neither pawl status nor the hooks on a tool call load zod for what Pawl wrote", async () => {
  const project = await createProject("red");
  project.must("status");
  expect(loadersOfZod(project)).toEqual([]);
});

test("what 0.1.0 stored is validated once", () => {
  const project = restore(join(STORED, "v1/red"));
  expect(loadersOfZod(project)).toContain("status");
  expect(loadersOfZod(project)).toEqual([]);
});
