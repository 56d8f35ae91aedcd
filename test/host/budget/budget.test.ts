import { appendFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { loadView } from "../../../src/cli/views/load.ts";
import { CLAMP, CONFIG, createProject, TICKET } from "../../support/project.ts";
import { reply } from "./support.ts";

afterEach(() => vi.useRealTimers());

const withBudget = (budget) => TICKET.replace("kind: feature", `kind: feature\nbudget: ${budget}`);
const LOOK = { tool_name: "Read", tool_input: {}, tool_response: "ok" };

/** A project whose conversation has had its prompt. `spend` is one reply and its batch of calls. */
async function working(state, budget, options = {}) {
  const project = await createProject(state, { config: `${CONFIG}budget: ${budget}\n`, ...options });
  const fields = { transcript_path: project.path("../transcript.jsonl") };
  let replies = 0;
  const spend = async (tokens, more = {}) => {
    appendFileSync(fields.transcript_path, reply(`m${replies++}`, tokens));
    const answer = await project.hook("post-write", "batch-edit", { ...fields, tool_calls: [LOOK], ...more });
    return answer?.hookSpecificOutput?.additionalContext ?? answer;
  };
  const prompt = () => project.hook("inject-state", "prompt-submit", fields);
  const stop = () => project.hook("stop-gate", "stop", fields);
  await prompt();
  return { project, spend, prompt, stop };
}

test("the agent is told once at 80% and once at 100%, and the log grows by one event in all", async () => {
  const { project, spend } = await working("red", "{ tokens: 1k }");
  const events = () => project.read(".git/pawl/tickets/clamp/events.jsonl").split("\n").length;
  const before = events();
  expect(await spend(799)).toBeUndefined();
  expect(await spend(1)).toContain("80% of its budget (800 of 1,000 tokens)");
  expect(await spend(199)).toBeUndefined();
  expect(await spend(1)).toMatch(/spent its budget \(1,000 of 1,000 tokens\).*\nNext: .*pawl stuck/);
  expect(await spend(200)).toBeUndefined();
  expect(events()).toBe(before + 1);
  expect(project.status()).toMatchObject({
    spend: { tokens: 1200, toolCalls: 5 },
    budget: { tokens: 1000, percent: 120 },
  });
  expect(project.must("status")).toMatch(/spent: 1,200 of 1,000 tokens, [\d.]+ minutes, 5 tool calls/);
  expect((await loadView(project.root, project.env)).ticket.budgetPercent).toBe(120);
});

test("at 100% the agent can only look, save and hand over, until the person raises the limit", async () => {
  const { project, spend, stop } = await working("red", "{ toolCalls: 2 }");
  await project.edit({ "src/math.js": `${CLAMP}// unfinished\n` });
  expect(await stop()).toMatchObject({ decision: "block" });
  await spend(1);
  expect(await stop()).toBeUndefined();

  const decisions = async (...calls) =>
    new Set(await Promise.all(calls.map(async (call) => (await project.guard(call)).decision)));
  const work = [
    { write: "src/math.js" },
    { write: "test/more.test.js" },
    { run: "node fix.js" },
    { run: "pawl amend" },
  ];
  const saving = ["pawl test && git add -A && git commit -m 'Save'", "git diff", "pawl stuck --why x", "pawl budget"];
  expect(await decisions(...work)).toEqual(new Set(["deny"]));
  expect(await decisions({ write: "work/clamp/plan.md" }, ...saving.map((run) => ({ run })))).toEqual(
    new Set(["allow"]),
  );
  const helper = await project.hook("guard-agent", "pre-agent", { tool_input: { subagent_type: "general-purpose" } });
  expect(helper.hookSpecificOutput.permissionDecision).toBe("deny");

  expect(project.pawl("budget", "--tool-calls", "50")).toMatchObject({
    code: 1,
    out: expect.stringContaining("only the person"),
  });
  expect((await project.atTerminal("budget", "--tool-calls", "1")).out).toContain("hand over");
  expect((await project.type("budget", "clamp --tool-calls=50")).systemMessage).toContain("2 of 50 tool calls");
  expect(await decisions(...work)).toEqual(new Set(["allow"]));
});

test("an agent that goes on regardless is halted, and the person's next question is still answered", async () => {
  const { spend, prompt } = await working("red", "{ tokens: 10 }");
  await spend(10);
  expect(await spend(1, { tool_calls: Array(14).fill(LOOK) })).toBeUndefined();
  expect(await spend(1)).toMatchObject({ continue: false, stopReason: expect.stringContaining("pawl budget clamp") });
  await prompt();
  expect(await spend(1)).toBeUndefined();
});

test("a ticket's own budget overrides the config's, and editing it afterwards raises nothing", async () => {
  const { project } = await working("red", "{ tokens: 1000, minutes: 30 }", { ticket: withBudget("{ tokens: 5k }") });
  project.write({ "work/clamp/ticket.md": withBudget("{ tokens: 9M, minutes: 900 }") }).must("amend");
  expect(project.status().budget).toEqual({ tokens: 5000, minutes: 30, percent: 0 });
});

test("the person is asked before the agent gives a ticket a budget of its own", async () => {
  const { project } = await working("idle", "{ tokens: 1000 }", {
    files: { "work/a/ticket.md": withBudget("\n  tokens: 5k") },
  });
  const decide = async (write, content) => (await project.guard({ write, content })).decision;
  expect(await decide("work/b/ticket.md", withBudget("{ tokens: 9M }"))).toBe("ask");
  expect(await decide("work/a/ticket.md", withBudget("\n  tokens: 9M"))).toBe("ask");
  expect(await decide("work/a/ticket.md", withBudget("\n  tokens: 5k").replace("Keep", "Hold"))).toBe("allow");
  expect(await decide("work/b/ticket.md", `${TICKET}budget: a word in the text\n`)).toBe("allow");
});

test("minutes are those of work: not the time between turns, a night's sleep or a parallel subagent's", async () => {
  const { project, spend, prompt, stop } = await working("red", "{ minutes: 600 }");
  vi.useFakeTimers({ toFake: ["Date"] });
  const pass = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);
  const steps = [
    [2, spend],
    [1, stop],
    [480, prompt],
    [1, () => spend(0, { agent_id: "helper" })],
    [3, () => spend(0, { agent_id: "helper" })],
    [1, spend],
    [90, () => spend(0, { tool_calls: [{ tool_name: "AskUserQuestion" }] })],
    [480, spend],
  ];
  for (const [minutes, step] of steps) {
    pass(minutes);
    await step(0);
  }
  expect(project.status().spend.minutes).toBeCloseTo(2 + 1 + 3 + 1 + 10, 0);
});

test("what a conversation spends away from the ticket is not the ticket's", async () => {
  const { project, spend } = await working("reviewing", "{ tokens: 1M }");
  await spend(5);
  project.git("switch", "-q", "main");
  await spend(1000);
  project.git("switch", "-q", "-");
  await spend(1000);
  await spend(7);
  expect(project.status().spend.tokens).toBe(12);
});

test("a ticket that has passed review can be shipped whatever it has spent", async () => {
  const { project, spend } = await working("done", "{ tokens: 10 }");
  expect(await spend(100)).toBeUndefined();
  expect(project.status().next).toBe("run `pawl ship`.");
});

test("a budget that is no number is refused by its line", async () => {
  const project = await createProject("idle", { config: `${CONFIG}budget:\n  tokens: plenty\n` });
  expect(project.pawl("status").out).toContain("pawl.yaml:4: `budget.tokens`: must be a number");
});
