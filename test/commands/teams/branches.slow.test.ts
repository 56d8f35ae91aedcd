import { expect, test } from "vitest";
import { CLAMP, CLAMP_TEST, CONFIG, createProject, PLAN, TICKET, testFile } from "../../support/project.ts";
import { onGitHub } from "../shipping/support.ts";
import { agent, agreed, approved, begin, cloneOf, ships, step, writes } from "./story.ts";

const FLOOR = `${CLAMP}export const floor = (n, min) => Math.max(n, min);\n`;
const FLOOR_TEST = testFile("floors", "assert.equal(math.floor?.(1, 3), 3)");
const FLOOR_TICKET = TICKET.replace("clamp", "floor");
const FLOOR_PLAN = "## Steps\n- [ ] Raise to the minimum (AC1)\n";
const codeIn = (project, range) => project.git("diff", "--name-only", range, "--", ":!work").split("\n");

async function reviewedDiff(project, id) {
  project.must("review", "start");
  const { brief } = await project.launch("code-reviewer");
  return project.read(brief.match(new RegExp(`work/${id}/\\.pawl/\\S+\\.(diff|patch)`))[0]);
}

test("on gitflow, develop is the base from init to verify, and the release asks the person", async () => {
  const { project, github } = await onGitHub("off");
  project.git("switch", "-qc", "develop");
  project.write({ "src/next.js": "export const unreleased = 1;\n" }).commit("Unreleased");
  project.git("push", "-qu", "origin", "develop");
  project.git("switch", "-q", "main");
  expect(await agent(project, "pawl init")).toContain("base: develop");

  await begin(project, "clamp", TICKET, PLAN);
  await step(project, { "test/clamp.test.js": CLAMP_TEST }, { "src/math.js": CLAMP });
  expect(project.read("src/next.js")).toContain("unreleased");
  expect(await reviewedDiff(project, "clamp")).not.toContain("unreleased");
  await project.review();
  await ships(project);
  expect(github.pulls[0].base.ref).toBe("develop");
  expect(await agent(project, "pawl verify")).toContain("verify passed for clamp, against develop: 1 step, 1 proved");

  project.git("push", "-q", "origin", "feat/clamp:develop");
  await agent(project, "git switch -q develop && git pull -q");
  await agent(project, "git branch -d feat/clamp");
  await agreed(project, "git push -q origin --delete feat/clamp");
  await agreed(project, "git switch -q main && git merge -q --no-ff develop -m Release");
  await agreed(project, "git push -q origin main");
  await agent(project, "git branch -D develop", "deny");
});

test("a develop branch that fell out of use is not taken for the base", async () => {
  const project = await createProject("off");
  project.git("switch", "-qc", "develop");
  project.run("git", ["commit", "--allow-empty", "-m", "Old"], {
    env: { ...project.env, GIT_COMMITTER_DATE: "2015-01-01T00:00:00Z" },
  });
  project.git("switch", "-q", "main");
  expect(project.must("init")).not.toContain("develop");
});

async function stack(options) {
  const { project, github } = await onGitHub("done", options);
  await begin(project, "floor", FLOOR_TICKET, FLOOR_PLAN, { flags: ["--base", "clamp"] });
  await step(project, { "test/floor.test.js": FLOOR_TEST }, { "src/math.js": FLOOR });
  expect(await reviewedDiff(project, "floor")).not.toContain("clamp.test.js");
  await project.review();
  return { project, github };
}

const MERGES = {
  merge: (host) => host.git("merge", "--no-ff", "-m", "Merge", "origin/feat/clamp"),
  squash: (host) => host.git("merge", "--squash", "origin/feat/clamp") && host.commit("Add clamp"),
  rebase: (host) => host.git("cherry-pick", "main..origin/feat/clamp"),
};

test.each(Object.keys(MERGES))("a stacked ticket follows its parent's %s, and keeps its review", async (how) => {
  const { project, github } = await stack();
  expect(await agent(project, "git push origin HEAD", "deny")).toContain("ship feat/clamp first");
  await agent(project, "git switch -q feat/clamp");
  await ships(project);
  await agent(project, "git switch -q feat/floor");
  await ships(project);
  expect(github.pulls[1].base.ref).toBe("feat/clamp");

  const host = cloneOf(project, "host");
  if (how === "merge") {
    host.must("attach", "floor");
    expect(host.status()).toMatchObject({ phase: "reviewing", base: "feat/clamp" });
    host.git("switch", "-q", "main");
  }
  host.write({ "src/other.js": "export {};\n" }).commit("Meanwhile");
  MERGES[how](host);
  host.git("push", "-q", "origin", "main", ":feat/clamp");

  if (how === "rebase") await agent(project, "git fetch -q --prune && git branch -D feat/clamp");
  if (how !== "merge") {
    const { out } = await project.pawlAsync("ship");
    expect(out).toContain("feat/clamp has merged");
    await agent(project, out.match(/Next: run `(git rebase .*?)`/)[1]);
  }
  await ships(project);
  expect(project.status()).toMatchObject({ phase: "done", base: "main", review: { rounds: 1 } });
  expect(github.pulls[1].base.ref).toBe("main");
  expect(codeIn(project, "origin/main...origin/feat/floor")).toEqual(["src/math.js", "test/floor.test.js"]);
});

test("a parent squashed with no artifacts is recognised by its content, in mid-step", async () => {
  const project = await createProject();
  project.git("switch", "-qc", "theirs");
  project.write({ "src/math.js": CLAMP }).commit().write({ "test/clamp.test.js": CLAMP_TEST }).commit();
  await begin(project, "floor", FLOOR_TICKET, FLOOR_PLAN, { flags: ["--base", "theirs"] });
  await writes(project, { "test/floor.test.js": FLOOR_TEST });
  project.pawl("test");
  const squashed = project.git("commit-tree", "theirs^{tree}", "-p", "main", "-m", "Squashed");
  project.git("push", "-q", "origin", `${squashed}:main`);
  project.git("branch", "-D", "theirs");

  await writes(project, { "src/math.js": FLOOR });
  const out = await agent(project, "pawl test && pawl step done");
  await agent(project, out.match(/Next: run `(git rebase .*?)`/)[1]);
  expect(codeIn(project, "origin/main...")).toEqual(["src/math.js", "test/floor.test.js"]);
  expect((await project.review()).code).toBe(0);
});

test("the commits of a parent that was deleted unmerged go back to review", async () => {
  const { project } = await stack();
  project.git("branch", "-D", "feat/clamp");
  await agent(project, "git push origin HEAD", "deny");
  expect(project.status()).toMatchObject({ phase: "reviewing", base: "main" });
  expect(await reviewedDiff(project, "floor")).toContain("clamp.test.js");
});

test.each(["HEAD", "HEAD~0", "nowhere"])("--base %s is refused", async (base) => {
  const project = (await createProject()).write({ "work/clamp/ticket.md": TICKET });
  expect(project.pawl("refine", "clamp", "--base", base).out).toContain("neither a branch nor a ticket");
});

test("on a colleague's branch, review and size start where the person agreed, also after a rebase", async () => {
  const { project, github } = await onGitHub("idle", { config: `${CONFIG}limits:\n  diffLines: 30\n` });
  project.git("switch", "-qc", "tables");
  project.write({ "src/table.js": "// theirs\n".repeat(100) }).commit("Add the tables");
  const adopted = project.git("rev-parse", "--short=12", "HEAD");
  project.write({ "work/clamp/ticket.md": TICKET });
  expect(project.pawl("refine", "clamp", "--adopt").code).toBe(1);
  expect(project.status().phase).toBe("idle");

  await begin(project, "clamp", TICKET, PLAN, { flags: ["--adopt"], run: approved });
  await step(project, { "test/clamp.test.js": CLAMP_TEST }, { "src/math.js": CLAMP });
  const host = cloneOf(project, "host");
  host
    .write({ "src/other.js": "// elsewhere\n".repeat(100) })
    .commit("Meanwhile")
    .git("push", "-q");
  await agent(project, "git pull -q --rebase origin main");
  expect(await reviewedDiff(project, "clamp")).toMatch(/^(?!.*(theirs|elsewhere)).*Math\.min/s);
  await project.review();
  await ships(project);
  expect(github.pulls[0].body).toContain(`adopting tables at ${adopted}`);
  expect(await agent(project, "pawl verify")).toContain("Not verified: 1 commit from before the branch was adopted");

  host.git("fetch", "-q");
  expect(host.pawl("attach", "clamp").out).toContain("Next: run `pawl attach --adopt`");
  await approved(host, "pawl attach --adopt");
  expect(await reviewedDiff(host, "clamp")).not.toContain("theirs");
});
