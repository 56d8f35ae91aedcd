import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import {
  CLAMP,
  CLAMP_TEST,
  createProject,
  FILES,
  PLAN,
  Project,
  scratchEnv,
  scratchFolder,
  TICKET,
} from "../../support/project.ts";
import { agent, agreed, approved, begin, step, writes } from "../teams/story.ts";

const configOf = (project) => parse(project.read(".claude/pawl.yaml"));
const clampStep = (project) => step(project, { "test/clamp.test.js": CLAMP_TEST }, { "src/math.js": CLAMP });
const everCommitted = (project) => project.git("log", "--all", "--format=", "--name-only");

function emptyRepository() {
  const folder = scratchFolder();
  const project = new Project(join(folder, "project"), scratchEnv(folder));
  mkdirSync(project.root);
  project.git("init", "-q", "-b", "main");
  return project;
}

test("init shows the one permission rule, and leaves Claude Code's settings alone", async () => {
  const project = await createProject("off");
  expect(await agent(project, "pawl init")).toContain('"allow": ["Bash(pawl *)"]');
  expect(project.git("status", "--porcelain", "-uall")).toBe("?? .claude/pawl.yaml");
  expect(Object.keys(configOf(project))).toEqual(["test"]);
});

test("an existing work folder stays ordinary source, and tickets go elsewhere", async () => {
  const project = await createProject("off", { files: { "work/jobs/queue.js": "export {};\n" } });
  await agent(project, "pawl init");
  expect(configOf(project).paths.work).toBe("tickets");
  expect((await project.guard({ write: "work/jobs/queue.js" })).decision).toBe("deny");
  await begin(project, "clamp", TICKET, PLAN, { work: "tickets" });
  await clampStep(project);
  expect((await project.review()).code).toBe(0);
  expect(project.git("ls-files", "work", "tickets").split("\n")).toEqual([
    ...["plan.md", "review.md", "ticket.md"].map((name) => `tickets/clamp/${name}`),
    "work/jobs/queue.js",
  ]);
});

test.each([
  ["is git-ignored", { ".gitignore": "work/\n" }, "tickets"],
  ["holds only tickets", { "work/old/ticket.md": TICKET }, undefined],
])("a work folder that %s", async (_, files, work) => {
  const project = await createProject("off", { files });
  project.must("init");
  expect(configOf(project).paths?.work).toBe(work);
});

test("with --local nothing of Pawl's is committed, by Pawl or by hand, from any worktree", async () => {
  const project = await createProject("off");
  const [first, second] = ["first", "second"].map((name) => {
    project.git("worktree", "add", "-q", "--detach", project.path(`../${name}`));
    return new Project(project.path(`../${name}`), project.env);
  });
  await agent(first, "pawl init --local");
  for (const each of [project, first, second]) expect((await each.guard({ write: "src/a.js" })).decision).toBe("deny");

  await writes(project, { "work/clamp/ticket.md": TICKET });
  await agent(first, "pawl refine clamp");
  await writes(first, { "work/clamp/plan.md": PLAN });
  await agent(first, "pawl plan && pawl implement");
  await writes(first, { "test/clamp.test.js": CLAMP_TEST });
  first.pawl("test");
  await writes(first, { "src/math.js": CLAMP });
  await agent(first, "pawl test && git add -A && git commit -qm 'By hand'");
  expect((await first.guard({ write: "work/clamp/review.md" })).decision).toBe("deny");
  expect((await project.guard({ write: ".claude/pawl.yaml" })).decision).toBe("ask");

  project.git("worktree", "remove", first.root);
  await agent(second, "git switch feat/clamp");
  await agent(second, "pawl step done");
  expect(second.read("work/clamp/plan.md")).toContain("[x]");
  expect((await second.review()).code).toBe(0);
  await agent(second, "git push -q origin HEAD");
  expect(everCommitted(project)).not.toMatch(/work\/|\.claude/);
  for (const each of [project, second]) expect(each.git("status", "--porcelain")).toBe("");
});

test("--local reaches every worktree of a bare repository", async () => {
  const project = await createProject("off");
  const [first, second] = ["first", "second"].map((name) => {
    project.git("-C", "../origin.git", "worktree", "add", "-q", "--detach", project.path(`../${name}`));
    return new Project(project.path(`../${name}`), project.env);
  });
  first.must("init", "--local");
  expect((await second.guard({ write: "src/a.js" })).decision).toBe("deny");
});

test.each([
  ["the config is committed", "idle", {}, /already shares Pawl/],
  [".gitignore would expose a file", "off", { ".gitignore": "!*.md\n" }, /would let work\/x\/ticket.md into commits/],
])("--local is refused where %s", async (_, state, files, reason) => {
  const { code, out } = (await createProject(state, { files })).pawl("init", "--local");
  expect([code, out]).toEqual([1, expect.stringMatching(reason)]);
});

test("an empty repository is scaffolded, and the gates start at the first passing run", async () => {
  const project = emptyRepository();
  expect(project.pawl("init").out).toContain("pawl init --bootstrap");
  await agent(project, "pawl init --bootstrap");
  expect(project.pawl("test").out).toContain('pawl init --test "<command>"');
  await writes(project, FILES);
  expect(await agent(project, "pawl test")).toMatch(/the gates have started.\nNext: run `git add -A && git commit/);
  expect(configOf(project).test.command).toMatch(/npm test|node --test/);

  expect((await project.guard({ write: "src/math.js" })).decision).toBe("deny");
  await agent(project, "echo more >> src/math.js && git add -A && git commit -m more", "deny");
  await agent(project, 'git add -A && git commit -qm "chore: scaffold the project"');
  project.git("init", "-q", "--bare", "../origin.git");
  project.git("remote", "add", "origin", "../origin.git");
  await agreed(project, "git push -qu origin main");

  project.write({ "src/extra.js": "" });
  await agent(project, "git add -A && git commit -m more", "deny");
  project.write({ "src/extra.js": null });
  await begin(project, "clamp", TICKET, PLAN);
  await clampStep(project);
  expect(project.status().phase).toBe("reviewing");
});

test("a bootstrap cannot be stretched by never running pawl test", async () => {
  const project = emptyRepository();
  project.must("init", "--bootstrap");
  await writes(project, FILES);
  await agent(project, "git add -A && git commit -qm Scaffold");
  await writes(project, { "src/math.js": CLAMP });
  expect(await agent(project, "git commit -qam More", "deny")).toContain("pawl test");
  await agent(project, "pawl test");
  await agent(project, "git commit -qam More");
});

test("lifting the gates of a project with no tests takes the person, each time", async () => {
  const project = await createProject("idle", { files: { "test/math.test.js": null, "test/.gitkeep": "" } });
  expect(project.pawl("init", "--bootstrap").code).toBe(1);
  expect((await project.guard({ write: "src/math.js" })).decision).toBe("deny");
  await approved(project, "pawl init --bootstrap");
  await writes(project, { "test/math.test.js": FILES["test/math.test.js"] });
  await agent(project, "pawl test");
  expect(project.pawl("init", "--bootstrap").code).toBe(1);
});

test("a project with tests cannot be bootstrapped, even from an orphan branch with no config", async () => {
  const project = await createProject();
  expect(project.pawl("init", "--bootstrap").out).toContain("this one has test/math.test.js");
  project.git("switch", "-q", "--orphan", "fresh");
  expect(project.pawl("init", "--bootstrap").code).toBe(1);
  expect(existsSync(project.path(".claude/pawl.yaml"))).toBe(false);
});

test("init names a program that is not installed, and does not ignore --test in silence", async () => {
  const project = await createProject("off");
  expect(project.must("init", "--test", "CI=1 no-such-runner all")).toMatch(/Next: no-such-runner cannot be found/);
  expect(project.pawl("init", "--test", "node --test")).toMatchObject({
    code: 1,
    out: expect.stringContaining("set `test.command`"),
  });
});

test("until the first pull request is merged, init on the base brings back the config that it carries", async () => {
  const config = "# Ours.\ntest:\n  command: node --test\n  timeout: 90\n";
  const project = (await createProject("off")).write({ ".claude/pawl.yaml": config });
  await project.advance("idle", "done");
  project.must("ship");
  project.git("switch", "-q", "main");
  project.must("init");
  expect(project.read(".claude/pawl.yaml")).toBe(config);
  project.git("--git-dir=../origin.git", "branch", "-f", "main", "feat/clamp");
  project.must("quick", "Tidy");
  expect(project.read("src/math.js")).toBe(CLAMP);
});
