import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { CLAMP, createProject, FAIL } from "../../support/project.ts";
import { agent, repaired } from "../teams/story.ts";

const LOG = ".git/pawl/tickets/clamp/events.jsonl";
const WORKTREE_LOG = ".git/pawl/desk/events.jsonl";

const damage = (project, file, type) =>
  project.write({ [file]: project.read(file).replace(new RegExp(`^.*"type":"${type}".*$`, "m"), "{damaged") });

test("a damaged log is repaired with the person's yes, a copy is kept, and the step goes on", async () => {
  const project = await createProject("red");
  const damaged = `${project.read(LOG)}not json\n`;
  project.write({ [LOG]: damaged });
  expect((await project.guard({ write: "src/math.js" })).reason).toContain("pawl doctor --repair");
  expect(project.pawl("doctor").out).toMatch(/✗ state: .*is damaged.*Next: run `pawl doctor --repair`/s);

  expect(project.pawl("doctor", "--repair").code).toBe(1);
  expect(project.read(LOG)).toBe(damaged);

  await repaired(project);
  const copy = readdirSync(project.path(`${LOG}/..`)).find((name) => name.includes("damaged"));
  expect(project.read(`${LOG}/../${copy}`)).toBe(damaged);
  project.write({ "src/math.js": CLAMP });
  await agent(project, "pawl test && pawl step done");
  expect(project.status().phase).toBe("reviewing");
});

test("a passed review does not survive a repair", async () => {
  const project = await createProject("done");
  project.write({ [LOG]: `${project.read(LOG)}not json\n` });
  await repaired(project);
  await agent(project, "git push origin HEAD", "deny");
  expect((await project.review()).code).toBe(0);
  await agent(project, "git push origin HEAD");
});

test.each(["verdict", "opened"])("losing the %s line does not shed a failed review", async (type) => {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": FAIL });
  damage(project, LOG, type);
  expect(await repaired(project)).toContain("Next: run `pawl attach`");
  expect(project.pawl("review", "start").code).toBe(1);
  await agent(project, "pawl attach");
  expect(project.status()).toMatchObject({
    step: { index: 2, title: "NaN passes through", cycle: "needs-test" },
    review: { rounds: 1, findings: [{ id: "F1" }] },
  });
});

test("a log that is lost before anything was committed is rebuilt from the files", async () => {
  const project = (await createProject("planned")).write({ [LOG]: null });
  await repaired(project);
  await agent(project, "pawl attach");
  expect(project.status()).toMatchObject({ ticket: "clamp", phase: "planned" });
});

test("losing the end of a pause does not leave the guards off", async () => {
  const project = await createProject();
  await project.type("pause");
  await project.type("resume");
  damage(project, WORKTREE_LOG, "resumed");
  await repaired(project);
  expect((await project.guard({ write: "src/math.js" })).reason).not.toContain("damaged");
  expect((await project.guard({ write: "src/math.js" })).decision).toBe("deny");
});

test("a branch that names no known ticket gets its own back", async () => {
  const project = await createProject("planned");
  project.write({ ".git/pawl/branches/feat%2Fclamp": "garbage" });
  await repaired(project);
  expect(project.status()).toMatchObject({ ticket: "clamp", phase: "planned" });
});

test.each(["", "not json\n"])("state from a newer Pawl is left alone, after %j", async (before) => {
  const project = await createProject("refined");
  const newer = `${project.read(LOG)}${before}{"v":99,"type":"teleported"}\n`;
  project.write({ [LOG]: newer });
  expect((await project.atTerminal("doctor", "--repair")).out).toContain("written by a newer Pawl");
  expect(project.read(LOG)).toBe(newer);
});
