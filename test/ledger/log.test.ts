import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../src/ledger/log.ts";
import { logOfWorktree } from "../../src/ledger/logs.ts";
import { PLUGIN_ROOT, scratchFolder } from "../support/project.ts";

const newLog = () => logOfWorktree({ gitDir: scratchFolder() });
const paused = (why) => ({ type: "paused", why });
const line = (event) => `${JSON.stringify({ v: 1, at: "2030-01-01T00:00:00Z", ...event })}\n`;
const reasons = (log) => log.readState().pauses.map(({ why }) => why);

function logHolding(text) {
  const log = newLog();
  log.append([]);
  writeFileSync(log.file, text);
  return log;
}

/** A process that appends `amount` events, and prints each once it is acknowledged. */
function writerOf(gitDir) {
  const contents = `import { logOfWorktree } from "./src/ledger/logs.ts"; import { writeSync } from "node:fs";
    const [gitDir, name, amount] = process.argv.slice(2);
    for (let i = 0; i < amount; i++) { logOfWorktree({ gitDir }).append([{ type: "paused", why: name + i, pad: "x".repeat(5000) }]); writeSync(1, name + i + "\\n"); }`;
  const outfile = join(gitDir, "writer.cjs");
  buildSync({ stdin: { contents, resolveDir: PLUGIN_ROOT }, bundle: true, platform: "node", outfile });
  return (name, amount) => {
    const child = spawn(process.execPath, [outfile, gitDir, name, amount]);
    let out = "";
    child.stdout.on("data", (data) => (out += data));
    return { child, acknowledged: once(child, "close").then(() => out.split("\n").slice(0, -1)) };
  };
}

test("a line torn at any byte is skipped, and costs no other event", () => {
  const whole = Buffer.from(line(paused("é")).trimEnd());
  for (let length = 1; length <= whole.length; length++) {
    const log = newLog();
    log.append([paused("first")]);
    appendFileSync(log.file, whole.subarray(0, length));
    expect(reasons(log)).toEqual(["first"]);
    log.append([paused("second")]);
    expect(reasons(log)).toEqual(["first", "second"]);
  }
});

test("twenty writers at once, some killed, lose no acknowledged event", async () => {
  const gitDir = scratchFolder();
  const start = writerOf(gitDir);
  const writers = Array.from({ length: 20 }, (_, n) => start(`w${n}-`, n < 5 ? 2000 : 20));
  for (const { child } of writers.slice(0, 5)) child.stdout.once("data", () => child.kill("SIGKILL"));
  const acknowledged = (await Promise.all(writers.map((writer) => writer.acknowledged))).flat();
  const stored = new Set(
    logOfWorktree({ gitDir })
      .readEvents()
      .map(({ why }) => why),
  );
  expect(acknowledged.length).toBeGreaterThan(300);
  expect(acknowledged.filter((why) => !stored.has(why))).toEqual([]);
});

test("a checkpoint gives what the whole log does, and is dropped when the log is replaced", () => {
  const log = newLog();
  const all = Array.from({ length: 250 }, (_, n) => `é${n}`);
  log.append(all.map(paused));
  expect(reasons(log)).toEqual(all);
  log.append([paused("last")]);
  // Only a reader that starts from the checkpoint gets past this.
  writeFileSync(log.file, "x", { flag: "r+" });
  expect(reasons(log)).toEqual([...all, "last"]);
  expect(() => log.replay()).toThrow("events.jsonl:1 is damaged");
  writeFileSync(log.file, line(paused("new")));
  expect(reasons(log)).toEqual(["new"]);
});

test.each(["rubbish\n", "null\n", line({ type: "paused" }), line(paused(3)), line({ type: "unheard-of" })])(
  "the line %j is reported as damage, by its number",
  (text) => {
    const log = logHolding(line(paused("first")) + text + line(paused("third")));
    expect(() => log.readState()).toThrow("events.jsonl:2 is damaged");
  },
);

test("a line that Pawl wrote is validated once it has been changed", () => {
  const log = newLog();
  log.append([paused("ab")]);
  writeFileSync(log.file, readFileSync(log.file, "utf8").replace('"ab"', "1234"));
  expect(() => log.readState()).toThrow("events.jsonl:1 is damaged");
});

test("a newer format is refused and left alone", () => {
  const text = `{"v":${FORMAT_VERSION + 1}}\n`;
  const log = logHolding(text);
  expect(() => log.readState()).toThrow("written by a newer Pawl");
  expect(readFileSync(log.file, "utf8")).toBe(text);
});
