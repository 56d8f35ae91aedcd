import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { appendEvents, FORMAT_VERSION, foldLog, readEvents } from "../../src/ledger/log.ts";
import { PLUGIN_ROOT, scratchFolder } from "../support/project.ts";

const newLog = () => join(scratchFolder(), "events.jsonl");
const numbers = (file) => foldLog(file, [], (all, { n }) => [...all, n]);

/** A process that appends `amount` events, and prints each once it is acknowledged. */
function writerOf(file) {
  const contents = `import { appendEvents } from "./src/ledger/log.ts"; import { writeSync } from "node:fs";
    const [file, name, amount] = process.argv.slice(2);
    for (let i = 0; i < amount; i++) { appendEvents(file, [{ n: name + i, pad: "x".repeat(5000) }]); writeSync(1, name + i + "\\n"); }`;
  const outfile = `${file}.cjs`;
  buildSync({ stdin: { contents, resolveDir: PLUGIN_ROOT }, bundle: true, platform: "node", outfile });
  return (name, amount) => {
    const child = spawn(process.execPath, [outfile, file, name, amount]);
    let out = "";
    child.stdout.on("data", (data) => (out += data));
    return { child, acknowledged: once(child, "close").then(() => out.split("\n").slice(0, -1)) };
  };
}

test("a line torn at any byte is skipped, and costs no other event", () => {
  const whole = '{"v":1,"n":"é"}';
  for (let length = 1; length <= Buffer.byteLength(whole); length++) {
    const file = newLog();
    appendEvents(file, [{ n: 1 }]);
    appendFileSync(file, Buffer.from(whole).subarray(0, length));
    expect(numbers(file)).toEqual([1]);
    appendEvents(file, [{ n: 2 }]);
    expect(numbers(file)).toEqual([1, 2]);
  }
});

test("twenty writers at once, some killed, lose no acknowledged event", async () => {
  const file = newLog();
  const start = writerOf(file);
  const writers = Array.from({ length: 20 }, (_, n) => start(`w${n}-`, n < 5 ? 2000 : 20));
  for (const { child } of writers.slice(0, 5)) child.stdout.once("data", () => child.kill("SIGKILL"));
  const acknowledged = (await Promise.all(writers.map((writer) => writer.acknowledged))).flat();
  const stored = new Set(readEvents(file).map(({ n }) => n));
  expect(acknowledged.length).toBeGreaterThan(300);
  expect(acknowledged.filter((n) => !stored.has(n))).toEqual([]);
});

test("a checkpoint gives what the whole log does, and is dropped when the log is replaced", () => {
  const file = newLog();
  const all = Array.from({ length: 250 }, (_, n) => `é${n}`);
  appendEvents(
    file,
    all.map((n) => ({ n })),
  );
  expect(numbers(file)).toEqual(all);
  appendEvents(file, [{ n: "last" }]);
  let folded = 0;
  expect(foldLog(file, [], (list, { n }) => ++folded && [...list, n])).toEqual([...all, "last"]);
  expect(folded).toBe(1);
  writeFileSync(file, '{"v":1,"n":"new"}\n');
  expect(numbers(file)).toEqual(["new"]);
});

test("damage is named by line, and a newer format is refused and left alone", () => {
  const file = newLog();
  writeFileSync(file, '{"v":1}\nrubbish\n{"v":1}\n');
  expect(() => numbers(file)).toThrow("events.jsonl:2 is damaged");
  writeFileSync(file, `{"v":${FORMAT_VERSION + 1}}\n`);
  expect(() => numbers(file)).toThrow("written by a newer Pawl");
  expect(readFileSync(file, "utf8")).toBe(`{"v":${FORMAT_VERSION + 1}}\n`);
});
