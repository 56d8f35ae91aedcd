import { spawn } from "node:child_process";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { REVIEWERS } from "../e2e/support.ts";
import { bash, write } from "../support/client/index.mjs";
import { CONFIG, createProject, Project } from "../support/project.ts";

export const ticket = (id, front = "") =>
  `---\ntitle: Add ${id}\n${front && `${front}\n`}---\n## Acceptance criteria\n- AC1: ${id} is exported.\n`;

export const planFor = (id) => `## Steps\n- [ ] Export ${id} (AC1)\n`;

export const testFor = (id) =>
  `import assert from "node:assert";\nimport { existsSync } from "node:fs";\nimport { test } from "node:test";\n\ntest("has ${id}", () => assert.ok(existsSync("src/${id}.js")));\n`;

export const sourceFor = (id) => `export const name = "${id}";\n`;

/** A commit that only a worker who went round the guards could make, and one that hides it again. */
export function commitSecretAndRemoveIt(worker) {
  for (const text of [`token: ${["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_")}\n`, null]) {
    worker.write({ "docs/token.md": text }).git("add", "docs");
    worker.git("commit", "-qm", "Note");
  }
  return worker;
}

/** `tickets` maps ids to extra front matter. They are left uncommitted, as /pawl:refine-ticket leaves them. */
export async function backlog(tickets, { queue = "", ...options } = {}) {
  const project = await createProject("idle", { config: `${CONFIG}${queue && `queue: { ${queue} }\n`}`, ...options });
  const files = Object.entries(tickets).map(([id, front]) => [`work/${id}/ticket.md`, ticket(id, front)]);
  return project.write(Object.fromEntries(files));
}

export function worktree(project, name, env = {}) {
  const root = join(dirname(project.root), name);
  project.git("worktree", "add", "-q", "--detach", root, "main");
  return new Project(root, { ...project.env, ...env });
}

export function clone(project, name, env = {}) {
  const root = join(dirname(project.root), name);
  project.git("clone", "-q", join(dirname(project.root), "origin.git"), root);
  return new Project(root, { ...project.env, ...env });
}

export function pushed(project) {
  project.commit("Add the tickets").git("push", "-q");
  return project;
}

/** Stands for a client: `env` names its process, and `kill` ends it. */
export function clientProcess() {
  const child = spawn("sleep", ["600"]);
  onTestFinished(() => {
    child.kill();
  });
  const kill = () => new Promise((resolve) => child.on("exit", resolve).kill("SIGKILL"));
  return { env: { CLAUDE_PID: `${child.pid}` }, kill };
}

export const board = (project) => JSON.parse(project.pawl("queue", "--json").stdout);
export const card = (project, id) => board(project).tickets.find((each) => each.id === id);
export const ready = (project, ...flags) =>
  JSON.parse(project.pawl("queue", "ready", "--json", ...flags).stdout).map(({ id }) => id);

export function toRed(worker, id) {
  worker.must("claim", id);
  worker.write({ [`work/${id}/plan.md`]: planFor(id) }).must("plan");
  worker.must("implement");
  worker.write({ [`test/${id}.test.js`]: testFor(id) }).pawl("test");
  return worker;
}

export function toReview(worker, id, files = {}) {
  worker.write({ [`src/${id}.js`]: sourceFor(id), ...files }).must("test");
  worker.must("step", "done");
  return worker;
}

export async function finish(worker, id, files = {}) {
  const { code, out } = await toReview(toRed(worker, id), id, files).review();
  if (code !== 0) throw new Error(out);
  return worker;
}

/** A scripted model's part: one step that adds `name`, then the review. */
export function* step(root, name, { from, until } = {}) {
  if (from !== "red") {
    yield write(join(root, `test/${name}.test.js`), testFor(name));
    yield bash("pawl test");
  }
  if (until === "red") return;
  yield write(join(root, `src/${name}.js`), sourceFor(name));
  yield bash("pawl test && pawl step done && pawl review start");
  yield REVIEWERS;
  yield bash("pawl review finish --wait");
}

/** A scripted worker's part, as far as `until` or a passed review. Gives its worktree. */
export function* work(id, until) {
  const { text } = yield bash(`pawl claim ${id}`);
  const root = text.match(/ in (.*)\. PAWL_WORKER/)?.[1];
  if (!root) throw new Error(text);
  yield write(join(root, `work/${id}/plan.md`), planFor(id));
  yield bash("pawl plan && pawl implement");
  if (until !== "needs-test") yield* step(root, id, { until });
  return root;
}
