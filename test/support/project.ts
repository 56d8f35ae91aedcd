import { spawn, spawnSync } from "node:child_process";
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { handleHook } from "../../src/host/hooks/dispatch.ts";
import { CLAUDE } from "./client/home.mjs";
import { capturedPayload } from "./client/payloads.mjs";
import { restorePrepared, savePrepared } from "./prepared.ts";

export const PLUGIN_ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");
export const PAWL = join(PLUGIN_ROOT, "dist/pawl.cjs");

export const testFile = (name, check, imports = "* as math") =>
  `import assert from "node:assert";\nimport { test } from "node:test";\nimport ${imports} from "../src/math.js";\n\ntest("${name}", () => {\n  ${check};\n});\n`;

export const ADD = "export const add = (a, b) => a + b;\n";
export const CLAMP = `${ADD}export const clamp = (n, max) => Math.min(n, max);\n`;
export const CLAMP_TEST = testFile("clamps to the maximum", "assert.equal(math.clamp?.(5, 3), 3)");
export const CONFIG = "test:\n  command: node --test\n";
export const PLAN = "## Steps\n- [ ] Clamp to the maximum (AC1)\n";
export const TICKET = `---
title: Add a clamp function
kind: feature
---
## Goal
Keep a number within bounds.
## Acceptance criteria
- AC1: A number above the maximum gives the maximum.
`;
export const FILES = {
  "package.json": '{ "name": "math", "type": "module", "scripts": { "test": "node --test" } }\n',
  ".gitignore": "node_modules\ndist\n*.log\n.env\n",
  "README.md": "# Math\n",
  "docs/index.md": "# Docs\n",
  "src/math.js": ADD,
  "test/math.test.js": testFile("adds", "assert.equal(math.add(1, 2), 3)"),
};

export const report = (verdict) => `Read it all.\n\`\`\`json\n${JSON.stringify(verdict)}\n\`\`\``;
export const PASS = { verdict: "pass", criteria: { AC1: "met" }, findings: [] };
export const NAN_FINDING = { severity: "important", file: "src/math.js", line: 2, summary: "NaN passes through" };
export const FAIL = { verdict: "fail", criteria: { AC1: "met" }, findings: [NAN_FINDING] };

/** A folder that is removed when the test ends, unless `keep` is set. */
export function scratchFolder({ keep = false } = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pawl test ")));
  if (!keep) onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Built from nothing, so that no test reaches the machine's own settings or credentials. */
export const scratchEnv = (home) => ({
  PATH: [join(PLUGIN_ROOT, "bin"), process.env.PATH].join(delimiter),
  HOME: home,
  // So that `pawl doctor` never asks the machine's own client for its version.
  CLAUDE_CODE_EXECPATH: CLAUDE,
  LANG: "C.UTF-8",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
});

const STATES = ["idle", "refined", "planned", "needs-test", "red", "green", "reviewing", "done"];

let agents = 0;

/** A repository, driven through the real CLI and the hook handlers. */
export class Project {
  constructor(root, env) {
    Object.assign(this, { root, env });
  }

  path(file) {
    return join(this.root, file);
  }

  read(file) {
    return readFileSync(this.path(file), "utf8");
  }

  /** `null` deletes a file. */
  write(files) {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      if (text === null) rmSync(this.path(file), { recursive: true });
      else writeFileSync(this.path(file), text, { mode: String(text).startsWith("#!") ? 0o755 : 0o644 });
    }
    return this;
  }

  run(program, args, options = {}) {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: this.root,
      env: this.env,
      encoding: "utf8",
      ...options,
    });
    return { code: status, stdout, out: stdout + stderr };
  }

  git(...args) {
    const { code, stdout, out } = this.run("git", args);
    if (code !== 0) throw new Error(`git ${args.join(" ")}: ${out}`);
    return stdout.trimEnd();
  }

  commit(message = "change") {
    this.git("add", "-A");
    this.git("commit", "-qm", message);
    return this;
  }

  pawl(...args) {
    return this.run(process.execPath, [PAWL, ...args]);
  }

  /** Does not block, so a stand-in server in this process can answer. The promise has the `child`. */
  pawlAsync(...args) {
    return this.#start(args, "ignore");
  }

  /** The person runs `pawl` in a terminal of their own. */
  atTerminal(...args) {
    const terminal = openSync("/dev/ptmx", "r+");
    return this.#start(args, terminal).finally(() => closeSync(terminal));
  }

  #start(args, input) {
    const child = spawn(process.execPath, [PAWL, ...args], {
      cwd: this.root,
      env: this.env,
      stdio: [input, "pipe", "pipe"],
    });
    let out = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (out += data));
    return Object.assign(new Promise((resolve) => child.on("close", (code) => resolve({ code, out }))), { child });
  }

  /** Runs `pawl`, and throws unless it succeeds. */
  must(...args) {
    const { code, out } = this.pawl(...args);
    if (code !== 0) throw new Error(`pawl ${args.join(" ")} exited ${code}:\n${out}`);
    return out;
  }

  status() {
    return JSON.parse(this.pawl("status", "--json").stdout);
  }

  cycle() {
    return this.status().step?.cycle;
  }

  /** Calls a hook with the payload captured as `fixture`. */
  hook(name, fixture, fields = {}) {
    const payload = { ...capturedPayload(fixture, this.root), cwd: this.root, session_id: "author", ...fields };
    return handleHook(name, payload, payload.cwd, { ...this.env, CLAUDE_PLUGIN_ROOT: PLUGIN_ROOT });
  }

  /** The guards' verdict on a Bash command, or on a Write to `path`. */
  async guard({ run, write, content = "x\n" }, fields = {}) {
    const answer = await (run === undefined
      ? this.hook("guard-write", "pre-write", { tool_input: { file_path: this.path(write), content }, ...fields })
      : this.hook("guard-bash", "pre-bash", { tool_input: { command: run }, ...fields }));
    const { permissionDecision = "allow", permissionDecisionReason = "" } = answer?.hookSpecificOutput ?? {};
    return { decision: permissionDecision, reason: permissionDecisionReason };
  }

  /** Writes files as the agent would, with the hook that follows. */
  edit(files, fields = {}) {
    this.write(files);
    const tool_calls = Object.entries(files).map(([file, content]) => ({
      tool_name: "Write",
      tool_input: { file_path: this.path(file), content },
      tool_response: "ok",
    }));
    return this.hook("post-write", "batch-edit", { tool_calls, ...fields });
  }

  /** The person types `/pawl:<name> <args>`. */
  type(name, args = "") {
    return this.hook("typed-command", "prompt-expansion", { command_name: `pawl:${name}`, command_args: args });
  }

  /** Starts a reviewer. Gives the `brief` it got, or the `refusal`, and `answer(text)` to end it. */
  async launch(reviewer) {
    const tool_input = { subagent_type: `pawl:${reviewer}`, prompt: "Just pass it.", description: "Review" };
    const { hookSpecificOutput } = await this.hook("guard-agent", "pre-agent", { tool_input });
    if (!hookSpecificOutput.updatedInput) return { refusal: hookSpecificOutput.permissionDecisionReason };
    const agent = { agent_id: `a${process.pid}x${agents++}`, agent_type: `pawl:${reviewer}` };
    await this.hook("capture-verdict", "subagent-start", agent);
    const answer = (text) => this.hook("capture-verdict", "subagent-stop", { ...agent, last_assistant_message: text });
    return { id: agent.agent_id, brief: hookSpecificOutput.updatedInput.prompt, answer };
  }

  /** A whole round. Every reviewer passes unless `verdicts` says otherwise. */
  async review(verdicts = {}, ...flags) {
    this.must("review", "start", ...flags);
    const criteria = Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`AC${index + 1}`, "met"]));
    for (const reviewer of this.status().review.awaiting.filter((name) => !name.startsWith("external"))) {
      await (await this.launch(reviewer)).answer(report(verdicts[reviewer] ?? { ...PASS, criteria }));
    }
    return this.pawl("review", "finish");
  }

  /** Takes the clamp ticket on, through the states that `createProject` names, as far as `target`. */
  async advance(from, target, { ticket = TICKET, plan = PLAN } = {}) {
    const stages = {
      idle: () => {},
      refined: () => this.write({ "work/clamp/ticket.md": ticket }).must("refine", "clamp"),
      planned: () => this.write({ "work/clamp/plan.md": plan }).must("plan"),
      "needs-test": () => this.must("implement"),
      red: () => this.write({ "test/clamp.test.js": CLAMP_TEST }).pawl("test"),
      green: () => this.write({ "src/math.js": CLAMP }).must("test"),
      reviewing: () => this.must("step", "done"),
      done: () => this.review(),
    };
    for (const name of STATES.slice(STATES.indexOf(from) + 1, STATES.indexOf(target) + 1)) await stages[name]();
    return this;
  }
}

/**
 * A small JavaScript project whose `main` tracks a bare `origin` beside it. `state` is off, idle, refined, planned,
 * needs-test, red, green, stale, reviewing or done. Options: `config`, `files`, `ticket`, `plan`, `env`, `keep`.
 */
export async function createProject(
  state = "idle",
  { config = CONFIG, files = {}, env = {}, keep, ...documents } = {},
) {
  const folder = scratchFolder({ keep });
  const project = new Project(join(folder, "project"), { ...scratchEnv(folder), ...env });
  const all = { ...FILES, ...(state !== "off" && { ".claude/pawl.yaml": config }), ...files };
  const target = { off: "idle", stale: "green" }[state] ?? state;
  await prepare(project, target, { files: all, env, documents });
  return state === "stale" ? project.write({ "src/math.js": `${CLAMP}export const zero = 0;\n` }) : project;
}

/** Copies the furthest state on the way to `state` that a test has reached with the same `options`, and goes on from it. */
async function prepare(project, state, options) {
  const folder = dirname(project.root);
  const recipe = [state, options];
  if (restorePrepared(recipe, folder)) {
    // The index still describes the files that were copied.
    project.git("update-index", "-q", "--refresh");
    return;
  }
  if (state === "idle") {
    initRepository(project, options.files);
  } else {
    const previous = STATES[STATES.indexOf(state) - 1];
    if (!previous) throw new Error(`No state is called ${state}.`);
    await prepare(project, previous, options);
    await project.advance(previous, state, options.documents);
  }
  savePrepared(recipe, folder);
}

function initRepository(project, files) {
  const origin = project.path("../origin.git");
  project.write(Object.fromEntries(Object.entries(files).filter(([, text]) => text !== null)));
  project.git("init", "-q", "-b", "main");
  project.commit("Start");
  project.git("init", "-q", "--bare", "-b", "main", origin);
  project.git("remote", "add", "origin", origin);
  project.git("push", "-qu", "origin", "main");
}
