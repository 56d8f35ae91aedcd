import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import { killTree } from "../../../src/util/process/kill-tree.ts";
import { isRunning } from "../../../src/util/process/processes.ts";
import { agent, bash, CLAUDE, createClient, say, write } from "../../support/client/index.mjs";
import { PASS, PAWL, Project, report } from "../../support/project.ts";
import { planFor, sourceFor, testFor } from "../support.ts";

export const worktreeOf = (project, id) => new Project(project.path(`.claude/worktrees/run-${id}`), project.env);

const JOURNAL = ".git/pawl/run.json";
const jobsOf = (project) => (existsSync(project.path(JOURNAL)) ? JSON.parse(project.read(JOURNAL)).jobs : []);
export const workerOn = (project, id) => jobsOf(project).find((job) => job.id === id)?.worker;

export const until = (condition) => vi.waitUntil(condition, { timeout: 170_000, interval: 50 });

/** A model that does whatever the ticket's state calls for. `detours[state]` is played first, in that state. */
export function* diligent(place, id, detours = {}) {
  const put = (file, text) => write(place.path(file), text);
  for (let turn = 0; turn < 20; turn++) {
    const { phase, step } = JSON.parse((yield bash("pawl status --json")).text);
    const state = step?.cycle ?? phase;
    const name = step?.index > 1 ? `${id}-again` : id;
    if (detours[state]) yield* detours[state]();
    if (state === "done") return yield say("It passed review.");
    const steps = {
      refined: [put(`work/${id}/plan.md`, planFor(id)), bash("pawl plan && pawl implement")],
      planned: [bash("pawl implement")],
      "needs-test": [put(`test/${name}.test.js`, testFor(name)), bash("pawl test")],
      red: [put(`src/${name}.js`, sourceFor(name)), bash("pawl test && pawl step done")],
      green: [bash("pawl step done")],
      reviewing: [
        bash("pawl review start"),
        [agent("pawl:code-reviewer"), agent("pawl:security-reviewer")],
        bash("pawl review finish"),
      ],
    };
    for (const reply of steps[state]) yield reply;
  }
  throw new Error(`${id} is going in circles`);
}

/**
 * `pawl run` with the client from node_modules and a scripted model. `scripts[id](place, attempt)` plays each worker
 * on that ticket, counted from 1; by default it is `diligent`. `sessions[id]` holds their conversations.
 */
export async function unattended(project, scripts = {}, { env, client = createClient() } = {}) {
  const sessions = {};
  const model = await client.serve({
    env,
    scriptFor(conversation) {
      if (conversation.agentId) return [say(report(PASS))];
      const [, id] = conversation.prompt.match(/Work the Pawl ticket (\S+)/);
      sessions[id] = [...(sessions[id] ?? []), conversation];
      const place = worktreeOf(project, id);
      return () => scripts[id]?.(place, sessions[id].length) ?? diligent(place, id);
    },
  });
  const children = [];
  onTestFinished(async () => {
    for (const child of children) child.kill("SIGKILL");
    for (const { worker } of jobsOf(project)) if (isRunning(worker)) await killTree(worker.pid);
    model.close();
    client.dispose();
  });

  /** The promise has the `child`, and `out()` so far. */
  function run(...args) {
    const options = { cwd: project.root, env: model.env, stdio: ["ignore", "pipe", "pipe"] };
    const child = spawn(process.execPath, [PAWL, "run", "--claude", CLAUDE, ...args], options);
    children.push(child);
    let out = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (out += data));
    const ended = new Promise((resolve, reject) =>
      child.on("close", (code) => (model.errors.length > 0 ? reject(model.errors[0]) : resolve({ code, out }))),
    );
    return Object.assign(ended, { child, out: () => out });
  }
  return { run, sessions, env: model.env };
}
