import { expect, onTestFinished, test } from "vitest";
import { backlog } from "../../backlog/support.ts";
import { agent, bash, createClient, named, say, waitForAgents, withUsage, write } from "../../support/client/index.mjs";
import { CLAMP, CONFIG, createProject } from "../../support/project.ts";

const ownTotal = (run) =>
  Object.values(run.events.findLast(({ type }) => type === "result").modelUsage)
    .map((model) => model.inputTokens + model.cacheCreationInputTokens + model.outputTokens)
    .reduce((sum, tokens) => sum + tokens);

async function converse(budget, resident, play) {
  const project = await createProject("red", { config: `${CONFIG}budget: ${budget}\n` });
  const client = createClient({ env: resident ? {} : { PAWL_RESIDENT: "off" } });
  onTestFinished(client.dispose);
  return { project, client, run: await client.run({ cwd: project.root, ...play(project) }) };
}

test.each([true, false])(
  "the spend equals the client's own total, subagents included (resident: %s)",
  async (resident) => {
    const usage = { cache_creation_input_tokens: 1000, cache_read_input_tokens: 50_000 };
    const { project, run } = await converse("{ tokens: 1M }", resident, () => ({
      script: [withUsage(usage, [bash("echo 1"), bash("echo 2")]), agent("general-purpose"), say("Finished.")],
      agents: { "general-purpose": [withUsage({ output_tokens: 7000 }, bash("echo 3")), say("Looked.")] },
    }));
    const own = ownTotal(run);
    expect(own).toBe(8540);
    expect(project.status().spend).toMatchObject({ tokens: own, toolCalls: 4 });
  },
);

test.each([true, false])(
  "an agent that ignores a spent budget is refused, then halted (resident: %s)",
  async (resident) => {
    const { run } = await converse("{ toolCalls: 1 }", resident, (project) => ({
      script: [
        named("last", bash("echo 1")),
        named("edit", write(project.path("src/more.js"), CLAMP)),
        Array(14).fill(bash("echo more")),
        bash("echo never"),
      ],
    }));
    expect(run.named.last.context).toContain("spent its budget");
    expect(run.named.edit).toMatchObject({ isError: true, text: expect.stringContaining("pawl stuck") });
    expect(run.requests).toHaveLength(3);
  },
);

test("halting a subagent leaves its parent to hand over", async () => {
  const { run } = await converse("{ toolCalls: 1 }", true, () => ({
    script: [agent("general-purpose"), say("Handed over.")],
    agents: { "general-purpose": [bash("echo 1"), Array(15).fill(bash("echo more")), bash("echo never")] },
  }));
  expect(run.subagents[0].requests).toHaveLength(2);
  expect(run.output).toBe("Handed over.");
});

test("resuming, forking and compacting a conversation count no reply twice", async () => {
  const turn = { script: [bash("echo"), say("Finished.")] };
  const { project, client, run } = await converse("{ tokens: 1M }", true, () => turn);
  const again = (args, more) => client.run({ cwd: project.root, args: ["--resume", run.sessionId, ...args], ...more });
  await again([], turn);
  await again(["--fork-session"], turn);
  expect(project.status().spend.tokens).toBe(3 * 220);
  await again([], { prompt: "/compact", script: [say("<summary>Echoed.</summary>")] });
  await again([], turn);
  expect(project.status().spend.tokens).toBe(4 * 220);
});

test("a forked subagent does not count its parent's reply again", async () => {
  const { project, run } = await converse("{ tokens: 1M }", true, () => ({
    env: { CLAUDE_CODE_FORK_SUBAGENT: "1" },
    script: [withUsage({ output_tokens: 9000 }, agent("fork")), waitForAgents],
    agents: { "general-purpose": [bash("echo"), say("Looked.")] },
  }));
  expect(run.subagents).toHaveLength(1);
  expect(project.status().spend.tokens).toBe(ownTotal(run));
});

test("a subagent that claims a ticket in its own worktree is charged to it, and its parent is not", async () => {
  const project = await backlog({ one: "" });
  const client = createClient();
  onTestFinished(client.dispose);
  await client.run({
    cwd: project.root,
    script: [withUsage({ output_tokens: 9000 }, agent("general-purpose", "Go.", { isolation: "worktree" }))],
    agents: { "general-purpose": [bash("pawl claim one"), bash("pawl wait --why 'Which unit?'"), say("Looked.")] },
  });
  expect(JSON.parse(project.must("budget", "one", "--json")).spend).toMatchObject({ tokens: 330, toolCalls: 2 });
});
