import { expect, test } from "vitest";
import { CONFIG, createProject } from "../../support/project.ts";
import { BRANCH, onGitHub } from "./support.ts";

test("a fork's branch goes to the fork, whatever it is called, and its pull request to upstream", async () => {
  const { project, github, ship, origin, pushed } = await onGitHub();
  project.git("remote", "rename", "origin", "upstream");
  project.git("clone", "-q", "--bare", origin, "../fork.git");
  project.git("remote", "add", "mine", project.path("../fork.git"));
  github.adopt(project.root, { remote: "mine", repository: "me/math" });
  await ship();
  await ship();
  expect([pushed(), github.tipOf("me/math", BRANCH)]).toEqual([undefined, project.git("rev-parse", "HEAD")]);
  expect(github.pulls).toMatchObject([{ repository: "acme/math", head: { label: "me:feat/clamp" } }]);
});

test.each(["acme-labs/math", "acme/math-fork"])(
  "the pull request can come from %s, an organisation's fork",
  async (fork) => {
    const { project, github, ship, origin } = await onGitHub();
    project.git("remote", "rename", "origin", "upstream");
    project.git("clone", "-q", "--bare", origin, "../fork.git");
    project.git("remote", "add", "origin", project.path("../fork.git"));
    github.adopt(project.root, { repository: fork });
    expect(await ship()).toContain("Opened https://github.localhost/acme/math/pull/1");
    expect(await ship()).toContain("is up to date");
    expect(github.pulls).toMatchObject([{ repository: "acme/math", head: { repository: fork, ref: BRANCH } }]);
    expect(github.comments).toHaveLength(1);
  },
);

test("the pull request's base is the ticket's, and one that is not on the remote is left to the person", async () => {
  const { project, github, ship, pushed } = await onGitHub("idle", { config: `${CONFIG}git:\n  base: develop\n` });
  project.git("switch", "-qc", "develop");
  await project.advance("idle", "done");
  expect(await ship()).toContain("origin has no branch develop");
  expect(pushed()).toBeUndefined();
  project.git("push", "-q", "origin", "develop");
  await ship();
  expect(github.pulls[0].base.ref).toBe("develop");
});

test("a stacked ticket ships only after the one below, and into its branch", async () => {
  const { project, github, ship, pushed } = await onGitHub();
  project.must("quick", "Mention clamp", "--base", BRANCH);
  project.write({ "README.md": "# Clamp\n" }).must("step", "done");
  await project.review();
  await expect(ship()).rejects.toThrow("ship clamp first");
  expect(pushed("feat/mention-clamp")).toBeUndefined();
  project.git("switch", "-q", BRANCH);
  await ship();
  project.git("switch", "-q", "-");
  await ship();
  expect(github.pulls.map(({ base }) => base.ref)).toEqual(["main", BRANCH]);
});

test("`ship.command` replaces gh, and runs once for the same work", async () => {
  const command =
    'echo "$PAWL_TITLE|$PAWL_BRANCH|$PAWL_BASE" >> ../calls; cp "$PAWL_BODY_FILE" ../body; echo https://forge.test/1';
  const project = await createProject("done", { config: `${CONFIG}ship:\n  command: ${JSON.stringify(command)}\n` });
  project.must("ship");
  project.must("ship");
  expect(project.read("../calls")).toBe("Add a clamp function|feat/clamp|main\n");
  expect(project.read("../body")).toContain("red then green");
  expect(project.status().pullRequest).toBe("https://forge.test/1");
});
