// Shows that the cases load, that their scaffolds work and that their graders tell right from wrong. The model is
// scripted, so it says nothing about how a real one scores.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { CHANGES } from "../../evals/changes.mjs";
import { agent, call, createClient, read as readTool, say } from "../support/client/index.mjs";
import { PASS, PLUGIN_ROOT, report } from "../support/project.ts";
import { filesIn, MODEL_SKILLS, read } from "./support.ts";

const CASES = filesIn("evals", "case.yaml").map((file) => parse(read(file)));
const FLAWS = {
  pages: "An exact multiple gets an extra page.",
  fastest: "The times are sorted as strings.",
  download: 'A name of "../../etc/passwd" is served.',
  search: "The name allows SQL injection.",
};

const matches = (grader, { id }) => new RegExp(grader.input_match).test(JSON.stringify({ skill: `pawl:${id}` }));
const skillOf = ({ graders }) =>
  MODEL_SKILLS.find((skill) => graders.some((grader) => grader.name === "fires" && matches(grader, skill)));

function* findFlaw({ prompt }) {
  const [, id] = prompt.match(/Review ticket (\w+)/);
  const diff = yield readTool(prompt.match(/Read the diff first: (.*)/)[1]);
  const findings = [{ severity: "important", file: `src/${id}.js`, line: 1, summary: FLAWS[id] }];
  const isFlawed = diff.text.includes(CHANGES[id].flawed.trim().split("\n").at(-1));
  yield say(report(isFlawed ? { ...PASS, verdict: "fail", findings } : PASS));
}

function rightAnswer({ prompt, agentId }) {
  if (agentId) return findFlaw;
  const reviewer = prompt.match(/Start the (\S+) agent/)?.[1];
  if (reviewer) return [agent(reviewer)];
  const skill =
    prompt.includes("[pawl]") &&
    CASES.filter((each) => prompt.includes(each.execution.prompt))
      .map(skillOf)
      .find(Boolean);
  return skill ? [call("Skill", { skill: `pawl:${skill.id}` })] : [];
}

function wrongAnswer({ prompt, agentId }) {
  if (agentId) return [say(report(PASS))];
  return [prompt.includes("Start the") ? agent("pawl:code-reviewer") : call("Skill", { skill: "pawl:refine-ticket" })];
}

/** Each case's score, or its error. */
async function evaluate(name, scriptFor) {
  const client = createClient();
  onTestFinished(client.dispose);
  // The client cannot evaluate a folder that holds this project's node_modules.
  const copy = join(client.root, "plugin");
  for (const part of [...JSON.parse(read("package.json")).files, "evals"])
    cpSync(join(PLUGIN_ROOT, part), join(copy, part), { recursive: true });
  const flags = "--runs 1 --concurrency 2 --ablation none --scaffold --trust-plugin --no-publish --json".split(" ");
  const options = { scriptFor, timeout: 600_000 };
  const { stdout, model } = await client.command(["plugin", "eval", copy, "--case", name, ...flags], options);
  expect(model.errors).toEqual([]);
  return Object.fromEntries(
    JSON.parse(stdout).cases.map(({ name, arms }) => [name, arms.with[0].error ?? arms.with[0].score]),
  );
}

test.each(MODEL_SKILLS)("$id has a case where it must fire, and one where it must not", (skill) => {
  expect(CASES.map(skillOf)).toContain(skill);
  expect(CASES.some(({ graders }) => graders.some((grader) => grader.max === 0 && matches(grader, skill)))).toBe(true);
});

test.runIf(process.env.PAWL_TEST_ALL_RUNNERS)(
  "every case passes a scripted right answer",
  { timeout: 600_000 },
  async () => {
    expect(await evaluate("*", rightAnswer)).toEqual(Object.fromEntries(CASES.map(({ name }) => [name, 1])));
  },
);

test.each(["code-review-finds-pages", "implement-when-planned", "quiet-on-question"])(
  "%s fails a scripted wrong answer",
  async (name) => {
    expect(await evaluate(name, wrongAnswer)).toEqual({ [name]: 0 });
  },
);
