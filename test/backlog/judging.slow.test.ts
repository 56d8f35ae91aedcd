import { existsSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { startGitHub } from "../support/github.mjs";
import { needs } from "../support/needs.ts";
import { CONFIG } from "../support/project.ts";
import {
  backlog,
  card,
  clone,
  commitSecretAndRemoveIt,
  finish,
  pushed,
  ready,
  testFor,
  ticket,
  toRed,
  toReview,
  worktree,
} from "./support.ts";

const accept = (project, ...args) => project.atTerminal("accept", ...args);

describe("pawl accept", () => {
  it("shows the evidence, waits for the person, then merges, frees dependents and removes the worktree", async () => {
    const project = await backlog({ a: "scope: [src/a.js, test]", b: "blockedBy: [a]" });
    const worker = await finish(worktree(project, "one"), "a", { "src/extra.js": "" });
    expect(project.must("queue", "review")).toMatch(
      /feat: export a[\s\S]*3 files changed[\s\S]*AC1: red then green[\s\S]*Cost: 0 tokens[\s\S]*Outside scope: src\/extra\.js/,
    );
    expect(project.pawl("accept", "a", "--merge")).toMatchObject({
      code: 1,
      out: expect.stringContaining("/pawl:approve"),
    });
    project.write({ "docs/moved.md": "" }).git("add", "docs");
    project.git("commit", "-qm", "Move on");
    await project.type("approve");
    expect(project.must("accept", "a", "--merge")).toContain("Removed the worktree");
    expect(existsSync(worker.root)).toBe(false);
    expect(project.git("ls-files", "work/a/ticket.md")).toBe("work/a/ticket.md");
    expect(ready(project)).toEqual(["b"]);
    expect(project.git("status", "--porcelain")).toBe("?? work/b/");
  });

  it("opens a pull request, even when the worker's worktree is gone", async () => {
    const project = await backlog({ a: "" });
    const worker = await finish(worktree(project, "one"), "a");
    project.git("worktree", "remove", worker.root);
    needs("gh --version");
    const github = await startGitHub();
    onTestFinished(github.close);
    github.adopt(project.root);
    Object.assign(project.env, github.env);
    expect(await accept(project, "a")).toMatchObject({ code: 0 });
    expect(github.pulls).toMatchObject([{ title: "Add a", head: { ref: "feat/a" } }]);
    expect(card(project, "a").status).toBe("shipped");
    expect(project.git("worktree", "list").split("\n").length).toBe(1);
  });

  it("merges nothing that is unreviewed, conflicts, or is green only on its own branch", async () => {
    const project = pushed(await backlog({ a: "" }, { queue: "accept: merge" }));
    const worker = await finish(worktree(project, "one"), "a");
    worker.write({ "src/late.js": "" });
    expect((await accept(project, "a")).out).toContain("no review has read: src/late.js");
    worker.write({ "src/late.js": null });
    project.write({ "src/a.js": "other\n" }).commit();
    expect((await accept(project, "a")).out).toContain("conflicts with main in src/a.js");
    project.write({ "src/a.js": null, "test/none.test.js": testFor("a").replace("(exists", "(!exists") }).commit();
    const before = project.git("rev-parse", "main");
    expect(await accept(project, "a")).toMatchObject({ code: 1, out: expect.stringContaining("is not green") });
    expect(project.git("rev-parse", "main")).toEqual(before);
    expect(existsSync(worker.root)).toBe(true);
  });

  it("keeps a worktree with uncommitted files, and the person's late edit of the ticket", async () => {
    const project = await backlog({ a: "" });
    const worker = toReview(toRed(worktree(project, "one"), "a"), "a");
    project.write({ "work/a/ticket.md": `${ticket("a")}Late.\n` });
    const aside = (await worker.review()).out.match(/is now (\S+)\.$/m)[1];
    project.git("merge", "-q", "feat/a");
    worker.write({ "notes.md": "mine" });
    expect((await accept(project, "a")).out).toContain("it has uncommitted files: notes.md");
    expect(worker.read("notes.md")).toBe("mine");
    expect(project.read(aside)).toEqual(`${ticket("a")}Late.\n`);
  });

  it("merges no branch that has a secret in its history", async () => {
    const project = pushed(await backlog({ a: "" }, { queue: "remote: origin, accept: merge" }));
    await toReview(commitSecretAndRemoveIt(toRed(worktree(project, "one"), "a")), "a").review();
    const before = project.git("rev-parse", "main", "origin/main");
    expect(await accept(project, "a")).toMatchObject({ code: 1, out: expect.stringContaining("docs/token.md:1") });
    expect(project.git("rev-parse", "main", "origin/main")).toBe(before);
  });

  it("says where to override its refusal, and lists that override in the pull request", async () => {
    const project = await backlog({ a: "" }, { config: `${CONFIG}ship: { command: "true" }\n` });
    const worker = toReview(commitSecretAndRemoveIt(toRed(worktree(project, "one"), "a")), "a");
    await worker.review();
    const { out } = await accept(project, "a");
    await worker.type("override", "a made-up token");
    project.git("worktree", "lock", worker.root);
    await accept(project, "a");
    expect(worker.read("work/a/.pawl/pull-request.md")).toContain("a made-up token");
    expect(out).toContain(`Next: in ${worker.root}, ask the person`);
  });

  it("is the only way out for a subagent's work, also when shipped work was sent back", async () => {
    const config = `${CONFIG}ship: { command: "echo https://forge.test/pull/1" }\n`;
    const project = await backlog({ a: "" }, { config });
    const worker = worktree(project, "one", { CLAUDE_CODE_SESSION_ID: "author" });
    const verdicts = async () => [
      (await worker.guard({ run: "git push origin HEAD" })).decision,
      (await worker.guard({ run: "gh pr create" })).decision,
      (await project.guard({ run: "git push origin feat/a" })).decision,
      worker.pawl("ship").code,
      card(project, "a").status,
    ];
    await worker.guard({ run: "pawl claim a" }, { agent_id: "w1", agent_type: "pawl:worker" });
    await finish(worker, "a");
    project.git("worktree", "lock", worker.root);
    expect(await verdicts()).toEqual(["deny", "deny", "deny", 1, "finished"]);
    await accept(project, "a");
    expect(await verdicts()).toEqual(["allow", "allow", "allow", 0, "shipped"]);

    await project.atTerminal("reject", "a", "--why", "Also export more");
    worker.must("claim", "a");
    worker.write({ "test/more.test.js": testFor("more") }).pawl("test");
    await toReview(worker, "more").review();
    expect(await verdicts()).toEqual(["deny", "deny", "deny", 1, "finished"]);
  });

  it("shares a merge with the other machines when the claims are on a remote", async () => {
    const project = pushed(await backlog({ a: "", b: "blockedBy: [a]" }, { queue: "remote: origin, accept: merge" }));
    const other = clone(project, "other");
    await finish(worktree(project, "one"), "a");
    expect((await accept(project, "a")).code).toBe(0);
    other.must("claim", "b");
    expect(existsSync(other.path("src/a.js"))).toBe(true);
  });
});

describe("pawl reject", () => {
  it("reopens finished work for the next worker, with feedback that the next review checks", async () => {
    const project = await backlog({ a: "" });
    await finish(worktree(project, "one"), "a");
    await project.atTerminal("reject", "a", "--why", "Also export `more` (see #1)\n- [ ] $(now)");
    expect(ready(project)).toEqual(["a"]);
    expect((await accept(project, "a")).out).toContain("has not passed review");
    const next = worktree(project, "two");
    expect(next.must("claim", "a")).toContain("Also export `more` (see #1)\n- [ ] $(now)");
    next.write({ "test/more.test.js": testFor("more") }).pawl("test");
    toReview(next, "more").must("review", "start");
    expect((await next.launch("code-reviewer")).brief).toMatch(/Open findings[\s\S]*Also export/);
    await next.review();
    expect((await accept(project, "a", "--merge")).out.match(/Removed the worktree/g)).toHaveLength(2);
    expect(project.read("work/a/review.md")).toContain("the person");
  });

  it("reaches a worker in mid-step with its next command, once", async () => {
    const project = await backlog({ a: "" });
    const worker = toRed(worktree(project, "one"), "a");
    await project.atTerminal("reject", "a", "--why", "Name it well");
    expect(worker.pawl("test").out).toContain("The person sent it back");
    expect(worker.pawl("test").out).not.toContain("The person sent it back");
    expect(toReview(worker, "a").status().step).toMatchObject({ index: 2, title: "Name it well" });
  });
});
