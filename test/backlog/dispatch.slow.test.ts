import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { verdicts } from "../e2e/support.ts";
import {
  bash,
  call,
  createClient,
  loadTools,
  named,
  say,
  stall,
  waitForAgents,
  write,
} from "../support/client/index.mjs";
import { backlog, board, card, ready, step, toRed, toReview, work, worktree } from "./support.ts";

const client = createClient();
afterAll(client.dispose);

const start = (id, more) =>
  call("Agent", { subagent_type: "pawl:worker", description: id, prompt: `Work the ticket ${id}.`, ...more });

/** `scripts` has a generator for each ticket. */
const converse = (project, script, scripts, options = {}) =>
  client.run({
    cwd: project.root,
    script,
    timeout: 170_000,
    ...options,
    agents: { ...verdicts(), "pawl:worker": ({ prompt }) => scripts[prompt.match(/Work the ticket (\w+)/)[1]]() },
  });

const statuses = (project) => Object.fromEntries(board(project).tickets.map(({ id, status }) => [id, status]));

describe("workers in the real client", () => {
  it("work side by side in the background, held by the gates, and none finishes on red", async () => {
    const files = { ".worktreeinclude": ".env\n", ".env": "KEY=1\n" };
    const queue = 'setup: "cat .env && echo $PAWL_WORKER > number.log"';
    const project = await backlog({ good: "", red: "", stuck: "", later: "blockedBy: [good]" }, { files, queue });
    const run = await converse(
      project,
      [bash("pawl queue"), ["good", "red", "stuck"].map((id) => start(id)), waitForAgents],
      {
        good: () => work("good"),
        *red() {
          yield* work("red", "red");
          yield named("stop", say("All done."));
        },
        *stuck() {
          const root = yield* work("stuck", "needs-test");
          yield named("early", write(join(root, "src/stuck.js"), "x"));
          yield named("push", bash("git push origin HEAD"));
          yield bash("pawl stuck --why 'Need a key'");
          yield named("leave", say("Stuck."));
        },
      },
      { prompt: "/pawl:dispatch good red stuck" },
    );
    expect(run.heard[0]).toContain("# Dispatch workers");
    expect(statuses(project)).toEqual({ good: "finished", red: "needs-help", stuck: "needs-help", later: "blocked" });
    expect(run.named.early.isError).toBe(true);
    expect(run.named.push.isError).toBe(true);
    expect(run.named.leave).toBeUndefined();
    expect(run.named.stop.text).toContain("not green");
    expect(card(project, "red").detail).toContain("red");
    expect(card(project, "stuck").detail).toBe("Need a key");
    const roots = ["good", "red", "stuck"].map((id) => card(project, id).worktree);
    expect(roots.map((root) => project.run("cat", [join(root, "number.log")]).stdout).sort()).toEqual([
      "1\n",
      "2\n",
      "3\n",
    ]);
    expect(run.subagents.find(({ agentType }) => agentType === "pawl:worker").requests[0].model).toContain("sonnet");
    expect(project.status()).toMatchObject({ branch: "main", phase: "idle" });
  });

  it("get the person's typed rejection when resumed, and are merged by a typed /pawl:accept", async () => {
    const project = await backlog({ a: "" });
    const { sessionId } = await converse(project, [start("a"), waitForAgents], { a: () => work("a") });
    const resume = [
      loadTools("SendMessage"),
      ({ heard }) =>
        call("SendMessage", {
          to: heard[0].match(/SendMessage to (\w+)/)[1],
          summary: "Rejected",
          message: "Run `pawl claim a` and go on.",
        }),
      function* ({ heard }) {
        while (!heard.join().includes("Fixed.")) yield say("Waiting.");
      },
    ];
    const fix = function* () {
      const { text } = yield named("again", bash("pawl claim a"));
      yield* step(text.match(/ in (.*)\. PAWL_WORKER/)[1], "more");
      yield say("Fixed.");
    };
    const rejected = await client.run({
      cwd: project.root,
      prompt: "/pawl:reject a Export more",
      args: ["--resume", sessionId],
      script: resume,
      agents: { ...verdicts(), "pawl:worker": fix },
    });
    expect(rejected.named.again.text).toContain("Export more");
    const accepted = await converse(project, [], {}, { prompt: "/pawl:accept a --merge" });
    expect(accepted.heard[0]).toContain("Removed the worktree");
    expect(card(project, "a").status).toBe("merged");
    expect(existsSync(project.path("src/more.js"))).toBe(true);
  });

  it("leave their work to the next when their client is killed, and cannot approve it", async () => {
    const project = await backlog({ a: "" });
    let child;
    let during;
    const dies = function* () {
      yield* work("a", "red");
      during = card(project, "a").status;
      child.kill("SIGKILL");
      yield stall();
    };
    await converse(project, [start("a"), waitForAgents], { a: dies }, { onSpawn: (spawned) => (child = spawned) });
    expect(during).toBe("working");
    expect(ready(project)).toEqual(["a"]);
    const successor = function* () {
      const root = (yield bash("pwd")).text;
      yield named("claim", bash("pawl claim a"));
      yield named("stop", say("Leaving early."));
      yield* step(root, "a", { from: "red" });
      yield named("accept", bash("pawl accept a --merge"));
    };
    const run = await converse(project, [start("a"), waitForAgents], { a: successor });
    expect(run.named.claim).toMatchObject({
      text: expect.stringContaining("Took over"),
      context: expect.not.stringContaining("guards"),
    });
    expect(run.named.stop.text).toContain("has not passed review");
    expect(run.named.accept.isError).toBe(true);
    expect(card(project, "a").status).toBe("finished");
  });

  it("are held by the same gates under `claude --worktree`, and get the feedback left for the next worker", async () => {
    const project = await backlog({ a: "" });
    await toReview(toRed(worktree(project, "one"), "a"), "a").review();
    await project.atTerminal("reject", "a", "--why", "Export more");
    const script = function* () {
      const root = (yield bash("pwd")).text;
      yield named("claim", bash("pawl claim a"));
      yield named("early", write(join(root, "src/more.js"), "x"));
      yield* step(root, "more", { until: "red" });
      yield named("stop", say("Done."));
      yield* step(root, "more", { from: "red" });
    };
    const run = await converse(project, script, {}, { args: ["--worktree", "mine"] });
    expect(run.named.claim.text).toContain("Export more");
    expect(run.named.early.isError).toBe(true);
    expect(run.named.stop.text).toContain("not green");
    expect(card(project, "a")).toMatchObject({ status: "finished", worktree: project.path(".claude/worktrees/mine") });
  });
});
