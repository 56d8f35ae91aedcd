import { expect, onTestFinished, test } from "vitest";
import { agent, bash, createClient, named, say, withUsage, write } from "../support/client/index.mjs";
import { CLAMP, CONFIG, createProject } from "../support/project.ts";

async function converse(budget, resident, play) {
  const project = await createProject("red", { config: `${CONFIG}budget: ${budget}\n` });
  const client = createClient({ env: resident ? {} : { PAWL_RESIDENT: "off" } });
  onTestFinished(client.dispose);
  return { project, run: await client.run({ cwd: project.root, ...play(project) }) };
}

test.each([true, false])(
  "the spend equals the client's own total, subagents included (resident: %s)",
  async (resident) => {
    const usage = { cache_creation_input_tokens: 1000, cache_read_input_tokens: 50_000 };
    const { project, run } = await converse("{ tokens: 1M }", resident, () => ({
      script: [withUsage(usage, [bash("echo 1"), bash("echo 2")]), agent("general-purpose"), say("Finished.")],
      agents: { "general-purpose": [withUsage({ output_tokens: 7000 }, bash("echo 3")), say("Looked.")] },
    }));
    const own = Object.values(run.events.findLast(({ type }) => type === "result").modelUsage)
      .map((model) => model.inputTokens + model.cacheCreationInputTokens + model.outputTokens)
      .reduce((sum, tokens) => sum + tokens);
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
