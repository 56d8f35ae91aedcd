import { join } from "node:path";
import { expect, it } from "vitest";
import { MATH, repositoryIn } from "./repository.ts";

const verdictOf = async (answer) => (await answer).verdict;

it("allows a stub up to its limit, across files", async () => {
  const { workspace, write, put } = await repositoryIn("needs-test", { config: "limits:\n  stubLines: 3\n" });
  (await workspace()).record({ type: "unloadable", tree: "HEAD" });
  put("src/other.js", "a\nb\n");
  expect(await verdictOf(write("src/math.js", `${MATH}c\n`))).toBe("allow");
  expect((await write("src/math.js", `${MATH}c\nd\n`)).reason).toMatch(/4 lines of source .* may have 3/);
});

it("counts an edit of only the tests inside a source file as a test write", async () => {
  const lib = (code, test) =>
    `pub fn one() -> i32 { ${code} }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn t() { ${test} }\n}\n`;
  const files = { "src/lib.rs": lib("0", "old()") };
  for (const [state, tests, code] of [
    ["needs-test", "allow", "deny"],
    ["red", "deny", "allow"],
  ]) {
    const { call, root } = await repositoryIn(state, { files });
    const edit = (old_string, new_string) =>
      verdictOf(call("Edit", { file_path: join(root, "src/lib.rs"), old_string, new_string }));
    expect(await edit("old()", "new()")).toEqual(tests);
    expect(await edit("{ 0 }", "{ 1 }")).toEqual(code);
  }
});

it("does not freeze a test file made after red", async () => {
  const { put, write } = await repositoryIn("red");
  put("test/more.test.js", "");
  expect(await verdictOf(write("test/more.test.js"))).toBe("allow");
});

it("keeps source locked while the tests await approval", async () => {
  const { write } = await repositoryIn("red", { config: "approvals: [tests]\n" });
  expect((await write("src/math.js")).reason).toContain("/pawl:approve");
});

it("opens source at once in the quick lane, but still wants a passing run to commit", async () => {
  const { write, run, put } = await repositoryIn("needs-test", { lane: "quick" });
  put("src/math.js", "");
  expect(await verdictOf(write("src/math.js"))).toEqual("allow");
  expect(await verdictOf(run("git commit -am x"))).toEqual("deny");
});

it("lets a spike write and commit anything, and push nothing", async () => {
  const { run } = await repositoryIn("planned", { lane: "spike" });
  expect(await verdictOf(run("rm -r test src && git commit -am x"))).toBe("allow");
  for (const push of ["git push", "git switch main; git push origin feat/clamp:x", "git tag v1.0; git push --tags"]) {
    expect((await run(push)).reason).toContain("nothing from a spike");
  }
});

it("allows scaffolding and commits while bootstrapping, and asks before a push", async () => {
  const { workspace, run, git } = await repositoryIn("idle");
  (await workspace()).recordInWorktree({ type: "bootstrap", on: true });
  expect((await run("git commit --allow-empty -m first")).reason).toContain("the project has tests now");
  git("rm", "-qr", "test");
  git("commit", "-qm", "no tests");
  expect(await verdictOf(run("echo x > src/a.js && git add -A && git commit -m first"))).toBe("allow");
  expect(await verdictOf(run("git push"))).toBe("ask");
});

it.each(["merge", "rebase"])("opens conflicted files, and only those, until the %s ends", async (operation) => {
  const { git, commit, put, write, run } = await repositoryIn("reviewing");
  git("switch", "-q", "main");
  commit({ "src/math.js": "theirs\n" });
  git("switch", "-q", "-");
  expect(() => git(operation, "main")).toThrow();
  expect(await verdictOf(write("src/math.js"))).toEqual("allow");
  expect(await verdictOf(write("package.json"))).toEqual("deny");
  put("src/math.js", "both\n");
  git("add", "-A");
  expect(await verdictOf(run(`sed -i 1d src/math.js && git commit -a --no-edit || git ${operation} --continue`))).toBe(
    "allow",
  );
  git(operation, "--continue");
  expect(await verdictOf(write("src/math.js"))).toBe("deny");
});

it("pushes only what was reviewed, and wants a fresh run on a new base", async () => {
  const { git, commit, run, workspace } = await repositoryIn("done");
  git("switch", "-q", "main");
  commit({ "src/other.js": "1\n" });
  git("rebase", "-q", "main", "feat/clamp");
  expect((await run("git push -f")).reason).toContain("run `pawl test`");
  const ticket = await workspace();
  ticket.record({ type: "passed", tree: ticket.fingerprint(), full: true });
  expect(await verdictOf(run("git push -f"))).toBe("allow");
  commit({ "README.md": "later\n" });
  expect((await run("gh pr create")).reason).toContain("pawl review start");
});

it("asks about a release from one protected branch to another, but refuses other work riding on it", async () => {
  const { git, commit, run } = await repositoryIn("idle");
  git("switch", "-qc", "develop");
  commit({ "src/math.js": "released\n" });
  git("push", "-q", "origin", "develop");
  for (const command of [
    "git switch main && git merge --no-ff develop && git push",
    "git push origin develop:main",
    "gh pr create -B main",
  ]) {
    expect(await verdictOf(run(command))).toBe("ask");
  }
  git("switch", "-q", "main");
  git("merge", "-q", "--no-ff", "develop");
  expect(await verdictOf(run("git push"))).toEqual("ask");
  expect(await verdictOf(run("git push -f"))).toEqual("deny");
  commit({ "src/math.js": "smuggled\n" });
  expect(await verdictOf(run("git push"))).toBe("deny");
});

it("asks about a commit or push of documents with no ticket, even beside uncommitted source", async () => {
  const { git, put, run } = await repositoryIn("idle");
  put("README.md", "better\n");
  put("src/math.js", "unfinished\n");
  expect(await verdictOf(run("git commit -m x README.md"))).toEqual("ask");
  expect(await verdictOf(run("git commit -am x"))).toEqual("deny");
  git("commit", "-qm", "docs", "README.md");
  expect(await verdictOf(run("git push"))).toBe("ask");
});

it("follows the repository's own aliases, hooks folder and push settings", async () => {
  const { git, run, write } = await repositoryIn("done");
  git("config", "alias.up", "push origin HEAD:main");
  git("config", "core.hooksPath", "scripts/hooks");
  git("config", "push.default", "upstream");
  git("branch", "-qu", "origin/main");
  expect(await verdictOf(run("git up"))).toEqual("deny");
  expect(await verdictOf(run("git push"))).toEqual("deny");
  expect(await verdictOf(write("scripts/hooks/pre-push"))).toEqual("ask");
});
