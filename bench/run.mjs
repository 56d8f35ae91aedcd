// npm run bench [-- <part>...]: prints the tables of docs/performance.md. With --write, puts them there.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { parseArgs } from "node:util";
import { CLAUDE } from "../test/support/client/index.mjs";
import { calls } from "./calls.mjs";
import { commands } from "./commands.mjs";
import { context } from "./context.mjs";
import { fingerprint } from "./fingerprint.mjs";
import { lab } from "./lab.mjs";
import { number, TARGET_COLUMNS, table } from "./measure.mjs";
import { memory } from "./memory.mjs";
import { queue } from "./queue.mjs";
import { home } from "./repository.mjs";
import { startup } from "./startup.mjs";

const PARTS = { calls, fingerprint, lab, startup, queue, memory, context, commands };
const PAGE = new URL("../docs/performance.md", import.meta.url);

process.on("exit", () => rmSync(home.root, { recursive: true, force: true, maxRetries: 3 }));
process.on("SIGINT", () => process.exit(130));

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
if (positionals.some((name) => !Object.hasOwn(PARTS, name)) || (values.write && positionals.length > 0)) {
  console.error(`Usage: npm run bench [-- --write | <part>...]\nThe parts: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const versionOf = (program) =>
  execFileSync(program, ["--version"], { env: home.env, encoding: "utf8" }).match(/[\d.]+\d/)[0];
const machine = `${availableParallelism()} cores (${cpus()[0].model}), ${number(totalmem() / 2 ** 30)} GB, ${type()}; load average ${number(loadavg()[0], 1)} at the start.
Node ${process.versions.node}, git ${versionOf("git")}, Claude Code ${versionOf(CLAUDE)}.`;

const rows = {};
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const start = Date.now();
  rows[name] = await PARTS[name]();
  console.error(`${name}: ${number((Date.now() - start) / 1000)} s`);
}

const { commands: timings, ...targets } = rows;
const report = [
  machine,
  Object.keys(targets).length > 0 && table(TARGET_COLUMNS, Object.values(targets).flat()),
  timings && table(["Command", "Small", "Large"], timings),
]
  .filter(Boolean)
  .join("\n\n");
console.log(report);
if (values.write) {
  writeFileSync(
    PAGE,
    readFileSync(PAGE, "utf8").replace(/(?<=<!-- figures -->\n).*(?=<!-- \/figures -->)/s, () => `${report}\n`),
  );
}
// Twice as fast as the removal at exit, which is left for a run that fails.
await rm(home.root, { recursive: true, force: true, maxRetries: 3 });
