import { expect, test } from "vitest";
import { httpFailure } from "../../support/github.mjs";
import { CLAMP, CONFIG, createProject, FAIL, TICKET, testFile } from "../../support/project.ts";
import { BRANCH, colleague, onGitHub } from "./support.ts";

test("a passed review ends with the branch pushed, a pull request that shows its proof, and a clean tree", async () => {
  const { project, github, ship, pushed } = await onGitHub("done", { config: `${CONFIG}checks:\n  lint: "true"\n` });
  const out = await ship();

  const [pull] = github.pulls;
  expect(pushed()).toBe(project.git("rev-parse", "HEAD"));
  expect(pull).toMatchObject({ title: "Add a clamp function", draft: false, base: { ref: "main" } });
  expect(pull.body).toMatch(/^Keep a number within bounds\./);
  expect(pull.body).toMatch(/\*\*AC1\*\* A number above.*red then green.*clamps to the maximum/);
  expect(pull.body).toContain("| lint: true | passed |");
  expect(pull.body).toContain("| security-reviewer | pass |");
  expect(project.read("work/clamp/.pawl/pull-request.md")).toBe(pull.body);
  expect(github.comments).toEqual([{ number: 1, body: expect.stringContaining("**Passed** in round 1") }]);
  expect(out).toContain(pull.html_url);
  expect(project.status().pullRequest).toBe(pull.html_url);
  expect(project.git("status", "--porcelain")).toBe("");

  expect(await ship()).toContain("up to date");
  expect([github.pulls.length, github.comments.length, github.unhandled]).toEqual([1, 1, []]);
});

test("shipping again updates the same pull request, and keeps what people wrote", async () => {
  const { project, github, ship } = await onGitHub();
  await ship();
  const [pull] = github.pulls;
  Object.assign(pull, { title: "Our title", body: `Mind $& the gap.\r\n${pull.body}\r\nDeploy on Monday.` });
  project.must("amend", "--step", "Mention clamp (no test: wording)");
  project.write({ "README.md": "# Math\nclamp\n" }).must("step", "done");
  await project.review();
  expect(project.status().next).toBe("run `pawl ship`.");
  await ship();

  expect(github.pulls).toHaveLength(1);
  expect(pull.title).toBe("Our title");
  expect(pull.body).toMatch(/^Mind \$& the gap\.[\s\S]*no test: wording[\s\S]*Deploy on Monday\.$/);
  expect(pull.body.match(/### Proof/g)).toHaveLength(1);
  expect(github.comments).toHaveLength(2);
});

test("work that is unreviewed, failed or changed since its review does not ship", async () => {
  const { project, pushed } = await onGitHub("reviewing");
  const refusal = async () => {
    const { code, out } = await project.pawlAsync("ship");
    expect(code).toBe(1);
    return out;
  };
  expect(await refusal()).toMatch(/has not passed review.*\nNext: run `pawl review start`/);
  await project.review();
  project.write({ "README.md": "# Changed\n" });
  expect(await refusal()).toContain("changed after the review");
  project.commit().write({ "README.md": "# Math\n", "work/clamp/ticket.md": TICKET.replace("above", "over") });
  expect(await refusal()).toContain("pawl amend");
  project.write({ "work/clamp/ticket.md": TICKET, "src/math.js": `${CLAMP}// more\n` }).commit();
  project.write({ "src/math.js": CLAMP });
  expect(await refusal()).toContain("the last commit does not hold what passed review");
  project.commit().write({ "README.md": "# Changed\n" });
  await project.review({ "code-reviewer": FAIL });
  expect(await refusal()).toContain("has not passed review");
  expect(pushed()).toBeUndefined();
});

test("after a rebase it needs only a fresh green, and replaces its own commits", async () => {
  const { project, ship, origin, pushed } = await onGitHub();
  await ship();
  const other = colleague(project, origin, "main");
  other.write({ "src/other.js": "export {};\n" }).commit().git("push", "-q");
  project.git("pull", "-q", "--rebase", "origin", "main");
  expect(await ship()).toMatch(/review stands[\s\S]*in place of 2 commits/);
  expect(pushed()).toBe(project.git("rev-parse", "HEAD"));

  const before = pushed();
  other.write({ "test/exports.test.js": testFile("has no clamp", "assert.ok(!math.clamp)") });
  other.commit().git("push", "-q");
  project.git("pull", "-q", "--rebase", "origin", "main");
  expect(await project.pawlAsync("ship")).toMatchObject({ code: 1, out: expect.stringContaining("the tests fail") });
  expect(pushed()).toBe(before);
});

test("a colleague's commit is never overwritten, whether unseen, fetched, or pulled and dropped", async () => {
  const { project, ship, origin, pushed } = await onGitHub();
  await ship();
  const mine = pushed();
  colleague(project, origin, BRANCH).write({ "docs/index.md": "# Theirs\n" }).commit().git("push", "-q");
  const theirs = pushed();
  const steps = [[], ["fetch", "-q"], ["merge", "-q", theirs]];
  for (const step of steps) {
    if (step.length > 0) project.git(...step);
    project.git("reset", "-q", "--hard", mine);
    const { code, out } = await project.pawlAsync("ship");
    expect([code, pushed()]).toEqual([1, theirs]);
    expect(out).toContain("git pull --no-rebase --no-edit origin feat/clamp");
  }
});

test("a pull request that is merged is not pushed or opened again", async () => {
  const { project, github, ship, pushed } = await onGitHub();
  await ship();
  Object.assign(github.pulls[0], { state: "closed", merged_at: "2027-01-01T00:00:00Z" });
  project.git("push", "-q", "origin", `:${BRANCH}`);
  expect(await ship()).toContain("already merged");
  expect([pushed(), github.pulls.length]).toEqual([undefined, 1]);
});

test("a failure half way exits 1, and the next run finishes the job", async () => {
  const { project, github, ship } = await onGitHub();
  let isDown = true;
  github.rest("POST", /comments$/, () => {
    if (isDown) throw httpFailure(502, "Bad gateway");
  });
  expect(await project.pawlAsync("ship")).toMatchObject({ code: 1, out: expect.stringContaining("Bad gateway") });
  isDown = false;
  await ship();
  expect([github.pulls.length, github.comments.length]).toEqual([1, 1]);
});

test("with no login it pushes and says what is left, and finishes once there is one", async () => {
  const { project, github, ship, pushed } = await onGitHub();
  Object.assign(project.env, github.loggedOut);
  expect(await ship()).toMatch(/Next: .*feat\/clamp into main.*pull-request\.md.*gh auth login/);
  expect(pushed()).toBeDefined();
  expect(project.status().next).toContain("gh auth login");
  Object.assign(project.env, github.env);
  expect(await ship()).toContain("Next: nothing: it is shipped");
});

test("with no gh, and then no remote, it does what it can", async () => {
  const project = await createProject("done");
  const bin = project.path("../bin");
  project.run("sh", ["-c", 'mkdir "$0" && ln -s "$(command -v git)" "$(command -v sh)" "$0"', bin]);
  project.env.PATH = bin;
  expect(project.must("ship")).toMatch(/Pushed feat\/clamp to origin[\s\S]*gh is not installed/);
  project.git("remote", "remove", "origin");
  expect(project.must("ship")).toMatch(/Nothing was pushed[\s\S]*git remote add origin/);
  expect(project.read("work/clamp/.pawl/pull-request.md")).toContain("red then green");
});

test("`approvals: [ship]` holds it until the person approves", async () => {
  const { project, ship, pushed } = await onGitHub("done", { config: `${CONFIG}approvals: [ship]\n` });
  await expect(ship()).rejects.toThrow("/pawl:approve");
  expect(pushed()).toBeUndefined();
  await project.type("approve");
  await ship();
  expect(pushed()).toBeDefined();
});

test("the quick lane ships unreviewed only when the person approves, and the body says so", async () => {
  const { project, github, ship } = await onGitHub("idle");
  project.must("quick", "Fix a typo");
  project.write({ "README.md": "# Maths\n" }).must("step", "done");
  await expect(ship()).rejects.toThrow("with no review needs the person's approval");
  await project.type("approve");
  await ship();
  expect(github.pulls[0].body).toContain("**Not reviewed.**");
  expect(github.pulls[0].body).toContain("not run: no code changed");
  expect(github.comments).toEqual([]);

  project.write({ "README.md": "# Something else\n" });
  await expect(ship()).rejects.toThrow("/pawl:approve");
  await project.type("approve");
  await ship();
  expect(github.pulls).toHaveLength(1);
});
