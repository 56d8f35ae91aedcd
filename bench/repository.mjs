import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createHome, PLUGIN_ROOT } from "../test/support/client/home.mjs";
import { sourceFile, sourcePath, ticket } from "./inputs.mjs";

export const SMALL = { files: 1000, events: 0 };
const LARGE = { files: 50_000, events: 10_000 };

/** Holds everything that the benchmark makes. */
export const home = createHome();

export const testOf = (name) =>
  `import assert from "node:assert";\nimport { test } from "node:test";\nimport * as limits from "../src/limits.js";\n\ntest("exports ${name}", () => assert.ok(limits.${name}));\n`;

const FILES = {
  "package.json": '{ "name": "billing", "type": "module", "scripts": { "test": "node --test test/" } }\n',
  ".gitignore": "node_modules\ndist\n*.log\n.env\n",
  "scripts/generate.sh": "#!/bin/sh\necho generated\n",
  "src/limits.js": "export const first = 1;\n",
  "test/first.test.js": testOf("first"),
};
export const CONFIG = { ".claude/pawl.yaml": "test:\n  command: node --test test/*.test.js\n" };

class Repository {
  root = join(mkdtempSync(join(home.root, "repository-")), "billing");

  path(file) {
    return join(this.root, file);
  }

  write(files) {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      writeFileSync(this.path(file), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    }
    return this;
  }

  append(file, text) {
    appendFileSync(this.path(file), text);
  }

  /** Throws on any other exit code than `exitCode`, so that a refusal is never timed as if it were the work. */
  run(program, args, { exitCode = 0, input } = {}) {
    const env = { ...home.env, CLAUDE_PLUGIN_ROOT: PLUGIN_ROOT };
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: this.root, env, input, maxBuffer: 2 ** 28 });
    if (status !== exitCode) throw new Error(`${args.join(" ")} exited ${status}:\n${stdout}${stderr}`);
    return stdout.toString();
  }

  git(...args) {
    return this.run("git", args);
  }

  /** `words` are split at spaces. */
  pawl(words, exitCode = 0) {
    return this.run(process.execPath, [join(PLUGIN_ROOT, "dist/pawl.cjs"), ...words.split(" ")], { exitCode });
  }

  hook(name, payload) {
    const input = JSON.stringify({ session_id: "bench", cwd: this.root, ...payload });
    return this.run(process.execPath, [join(PLUGIN_ROOT, "dist/hook.cjs"), name], { input });
  }

  /** Lengthens a ticket's log with refusals, the event that piles up in a long ticket. */
  addEvents(id) {
    const at = new Date().toISOString();
    const refusal = (_, n) => ({
      v: 1,
      at,
      type: "refused",
      key: `${n}`,
      rule: "no-source-before-red",
      action: `write ${sourcePath(n)}`,
    });
    const events = Array.from({ length: this.size.events }, refusal);
    this.append(`.git/pawl/tickets/${id}/events.jsonl`, events.map((event) => `${JSON.stringify(event)}\n`).join(""));
  }

  /** Opens a ticket on a fresh branch from main, and takes its one step to red. */
  toRed(id) {
    this.toMain();
    this.write({ [`work/${id}/ticket.md`]: ticket(`Export ${id}`) }).pawl(`refine ${id}`);
    this.addEvents(id);
    this.write({ [`work/${id}/plan.md`]: "## Steps\n- [ ] Export the limit (AC1)\n" }).pawl("plan");
    this.pawl("implement");
    this.write({ [`test/${id}.test.js`]: testOf(id) }).pawl("test", 1);
    return this;
  }

  toMain() {
    this.git("checkout", "-qf", "main");
    this.git("clean", "-qffdx");
    return this;
  }
}

export async function createRepository(size, files = CONFIG) {
  const repository = Object.assign(new Repository(), { size }).write({ ...FILES, ...files });
  for (let n = 0; n < size.files; n++) repository.write({ [sourcePath(n)]: sourceFile(n % 500, 2) });
  // Git distrusts a file that is as new as its index, and would read every one again on each status.
  await sleep(1000);
  repository.git("init", "-q");
  repository.git("add", "-A");
  repository.git("-c", "gc.auto=0", "commit", "-qm", "Start");
  repository.git("gc", "-q");
  repository.git("clone", "-q", "--bare", ".", "../origin.git");
  repository.git("remote", "add", "origin", "../origin.git");
  repository.git("fetch", "-q");
  return repository;
}

let large;
/** Made once, since it takes a while. Each user starts from main. */
export const largeRepository = () => (large ??= createRepository(LARGE));
