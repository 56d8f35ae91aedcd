import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { repositoryIn, sharedRepository } from "./repository.ts";

// In green, src/math.js has unstaged changes, test/clamp.test.js is untracked, and docs/ is clean.
it.each([
  "git checkout src/",
  "git checkout src",
  "git checkout -- docs src",
  "git checkout HEAD src",
  "git checkout main -- src",
  "git restore src",
  "git restore -SW src",
  "git restore --source=origin/main src",
  "git restore 'src/*.js'",
  "git restore '*.js'",
  "git checkout ':(glob)**/*.js'",
  "git checkout src/*",
  "for file in src/*.js; do git restore $file; done",
  "git ls-files src | xargs git checkout --",
  "git checkout $(git diff --name-only)",
  "git diff --name-only | xargs git restore",
  "git restore --pathspec-from-file=list",
  "git checkout --pathspec-from-file=list",
  "cd src && git checkout .",
  "cd docs && git restore ../src",
  "git -C docs restore :/src",
  "git rm -rf src",
  "git stash pop && git checkout docs/",
])("%s asks", async (command) => {
  const { verdict, reason } = await (await sharedRepository("green")).run(command);
  expect(verdict).toBe("ask");
  expect(reason).toContain("discards uncommitted work");
});

it.each([
  "git checkout docs/",
  "git checkout test/",
  "git checkout HEAD -- test",
  "git restore src/math.js",
  "git restore :/src/math.js",
  "git restore docs src/math.js",
  "git restore '*.md'",
  "git restore src ':!src/math.js'",
  "git restore --staged src",
  "cd docs && git checkout .",
  "git stash && git checkout main -- src",
  "git rm -r src",
])("%s does not ask", async (command) => {
  expect((await (await sharedRepository("green")).run(command)).verdict).toBe("allow");
});

it("names what would be lost", async () => {
  const { reason } = await (await sharedRepository("green")).run("git checkout src/");
  expect(reason).toContain("restoring src/ (changed: src/math.js)");
});

const WORK = "the only copy";

const SET_UPS = {
  "a staged change": ({ put, git }) => [put("docs/a.md", WORK), git("add", "docs")],
  "a staged new file": ({ put, git }) => [put("docs/new.md", WORK), git("add", "docs")],
  "a file that is yet to be added": ({ put, git }) => [put("docs/new.md", WORK), git("add", "-N", "docs")],
  "an untracked file that a revision has": ({ put, git }) => [git("rm", "-q", "docs/a.md"), put("docs/a.md", WORK)],
};

it.each(Object.keys(SET_UPS))("with %s, a command asks exactly when git would lose it", async (name) => {
  const { run, root, env, ...project } = await repositoryIn("idle");
  for (const command of [
    "git checkout -- docs",
    "git checkout HEAD -- docs",
    "git restore --source=HEAD docs",
    "git restore -SW docs",
    "git reset -q && git checkout -- docs",
  ]) {
    project.git("reset", "-q", "--hard");
    project.git("clean", "-qfd");
    SET_UPS[name](project);
    const { verdict } = await run(command);
    const search = `${command}; grep -r '${WORK}' docs; git grep --cached '${WORK}'; true`;
    const isKept = execFileSync("sh", ["-c", search], { cwd: root, env, stdio: "pipe" }).length > 0;
    expect(verdict, command).toBe(isKept ? "allow" : "ask");
  }
});

it("brings back a deleted folder without asking", async () => {
  const { run, root } = await repositoryIn("idle");
  rmSync(join(root, "src"), { recursive: true });
  expect((await run("git checkout src/")).verdict).toBe("allow");
});
