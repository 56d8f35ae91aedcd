import { utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { verdicts } from "../e2e/support.ts";
import { agent, call, createClient, openTerminal, say } from "../support/client/index.mjs";
import { needs } from "../support/needs.ts";
import { backlog, card, clientProcess, toRed, toReview, work, worktree } from "./support.ts";

const MATE = { agent_id: "amate-4df6bcb5e28d84c1", agent_type: "mate" };

/** A teammate's own folder stays the main checkout, whichever worktree it works in. */
async function teammateOnRed(options) {
  const project = await backlog({ a: "" }, options);
  const mate = worktree(project, "one", { ...clientProcess().env, CLAUDE_CODE_SESSION_ID: "author" });
  await project.guard(
    { run: `cd '${mate.root}' && pawl claim a` },
    { ...MATE, transcript_path: project.path("../s.jsonl") },
  );
  return { project, mate: toRed(mate, "a") };
}

describe("an agent team", () => {
  it("cannot complete a ticket's task before its review has passed", async () => {
    const { project, mate } = await teammateOnRed();
    const complete = (task_subject) => project.hook("stop-gate", "task-completed", { task_subject });
    expect(await complete("a: Add a")).toMatchObject({ decision: "block", reason: expect.stringContaining("red") });
    expect(await complete("Note: something else")).toBeUndefined();
    expect((await toReview(mate, "a").review()).out).toContain("Next: report, and end your turn");
    expect(mate.pawl("ship").out).toContain("the person has yet to accept it");
    expect(await complete("a: Add a")).toBeUndefined();
  });

  it("sends a teammate that idles on red back three times, and then asks for help", async () => {
    const { project } = await teammateOnRed();
    const idle = (fields) => project.hook("stop-gate", "teammate-idle", fields);
    expect(await idle({ agent_id: "aother-1" })).toBeUndefined();
    for (let times = 0; times < 3; times++) expect(await idle(MATE)).toMatchObject({ decision: "block" });
    expect(await idle(MATE)).toEqual({ systemMessage: expect.stringContaining("a needs help") });
    expect(card(project, "a").status).toBe("needs-help");
  });

  it("takes a ticket to a passed review on the real screen, through a teammate's isolated worker", async () => {
    const client = createClient({ env: { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: "1" } });
    onTestFinished(client.dispose);
    const project = await backlog({ a: "" });
    let resolve;
    const reported = new Promise((settle) => (resolve = settle));
    const owner = [
      agent("pawl:worker", "Work the ticket a.", { isolation: "worktree" }),
      ({ last }) => {
        resolve(last);
      },
    ];
    needs("tmux -V");
    const terminal = await openTerminal(client, {
      cwd: project.root,
      script: [call("Agent", { name: "a", description: "a", prompt: "You own the Pawl ticket a." }), say("Started.")],
      agents: { ...verdicts(), "general-purpose": owner, "pawl:worker": () => work("a") },
    });
    onTestFinished(terminal.close);
    await terminal.type("/pawl:dispatch a --team");
    expect(await reported).toMatchObject({ isError: false });
    expect(card(project, "a").status).toBe("finished");
    expect(project.status().branch).toBe("main");
  });
});

it("a subagent's claim lasts as long as its transcript grows, though its client lives on", async () => {
  const { project } = await teammateOnRed({ queue: "expiry: 0.001" });
  const transcript = join("../s/subagents", `agent-${MATE.agent_id}.jsonl`);
  const soon = new Date(Date.now() + 600_000);
  utimesSync(project.write({ [transcript]: "" }).path(transcript), soon, soon);
  expect(card(project, "a").status).toBe("working");
  utimesSync(project.path(transcript), 0, 0);
  expect(card(project, "a").status).toBe("ready");
});
