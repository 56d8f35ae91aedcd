import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../support/client/index.mjs";
import { createProject } from "../support/project.ts";
import { AGENTS, MODEL_SKILLS, read, SKILLS } from "./support.ts";

const READ_ONLY = "Read, Grep, Glob";
// English takes about four characters a token, and code about three.
const CHARACTERS_PER_TOKEN = 3;

test.each(SKILLS)("$id fits in the 5,000 tokens that survive compaction", ({ file }) => {
  expect(read(file).length / CHARACTERS_PER_TOKEN).toBeLessThanOrEqual(5000);
});

test("each skill and agent is named after its file", () => {
  const all = [...SKILLS, ...AGENTS];
  expect(all.map(({ header }) => header.name)).toEqual(all.map(({ id }) => id));
});

test.each([
  ["code-reviewer", READ_ONLY, undefined],
  ["security-reviewer", READ_ONLY, undefined],
  ["critic", READ_ONLY, "opus"],
  ["investigator", READ_ONLY, undefined],
  ["explorer", READ_ONLY, "haiku"],
  ["researcher", `${READ_ONLY}, WebSearch, WebFetch`, "sonnet"],
])("%s can only read, and has its model", (name, tools, model) => {
  const { header } = AGENTS.find(({ id }) => id === name);
  expect([header.tools, header.model]).toEqual([tools, model]);
});

const textOf = (value) =>
  typeof value === "object"
    ? Object.values(value ?? {})
        .map(textOf)
        .join("")
    : `${value}`;

test("Pawl adds at most 2,500 characters to a conversation", async ({ annotate }) => {
  const project = await createProject("idle");
  const firstRequest = async (options) => {
    const client = createClient(options);
    onTestFinished(client.dispose);
    const [{ system, messages, tools }] = (await client.run({ cwd: project.root })).requests;
    return textOf([system, messages, tools]);
  };
  const [withPawl, without] = await Promise.all([firstRequest(), firstRequest({ pluginDir: false })]);
  for (const part of [
    "[pawl] phase: idle",
    "pawl:code-reviewer",
    ...MODEL_SKILLS.map(({ header }) => header.description),
  ])
    expect(withPawl).toContain(part);
  expect(without).not.toContain("pawl:");
  await annotate(`${withPawl.length - without.length} characters`);
  expect(withPawl.length - without.length).toBeLessThanOrEqual(2500);
});
