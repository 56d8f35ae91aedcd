import { existsSync, rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Project } from "../support/project.ts";
import {
  backlog,
  card,
  clientProcess,
  clone,
  commitSecretAndRemoveIt,
  finish,
  pushed,
  ready,
  ticket,
  toRed,
  toReview,
  worktree,
} from "./support.ts";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe("pawl claim", () => {
  it("puts the worktree on the ticket's branch, with a ticket that was never committed", async () => {
    const project = await backlog({ a: "", b: "" });
    const worker = worktree(project, "one");
    expect(worker.must("claim", "a")).toContain("PAWL_WORKER is 1");
    expect(worker.status()).toMatchObject({ ticket: "a", branch: "feat/a", phase: "refined" });
    expect(worker.read("work/a/ticket.md")).toBe(ticket("a"));
    expect(ready(project)).toEqual(["b"]);
    expect(worker.pawl("claim", "a").code).toBe(0);
    expect(worker.pawl("claim", "b").out).toContain("this worktree holds a");
    expect(worktree(project, "two").pawl("claim", "a")).toMatchObject({
      code: 1,
      out: expect.stringContaining("already claimed"),
    });
  });

  it("works in the main checkout, and leaves the other tickets there", async () => {
    const project = await backlog({ a: "", b: "" });
    await finish(project, "a");
    expect(project.git("status", "--porcelain")).toBe("?? work/b/");
  });

  it("cuts the branch from the remote's newest base, wherever the worktree was", async () => {
    const project = await backlog({ a: "" });
    const worker = worktree(project, "one").write({ "stray.md": "x" }).commit();
    pushed(clone(project, "other").write({ "docs/new.md": "new" }));
    worker.must("claim", "a");
    expect(existsSync(worker.path("docs/new.md"))).toBe(true);
    expect(existsSync(worker.path("stray.md"))).toBe(false);
  });

  it("refuses what is unknown, incomplete, blocked or overlapping, and a worktree with other work", async () => {
    const project = await backlog({ a: "scope: [src]", b: "blockedBy: [a]", c: "scope: [src/x.js]", d: "" });
    project.write({ "work/e/ticket.md": "---\ntitle: E\n---\n" });
    worktree(project, "one").must("claim", "a");
    const worker = worktree(project, "two");
    const codes = ["b", "c", "e", "nope", "../x"].map((id) => worker.pawl("claim", id).code);
    expect(codes).toEqual([1, 1, 2, 2, 2]);
    expect(worker.write({ "src/math.js": "x" }).pawl("claim", "d").out).toContain("uncommitted work");
    expect(ready(project)).toEqual(["d"]);
  });

  it("gives a dead client's commits and uncommitted files to the next worker", async () => {
    const project = await backlog({ a: "" });
    const client = clientProcess();
    const first = toRed(worktree(project, "one", client.env), "a").write({ "docs/index.md": null });
    first.write({ "docs/kept.md": "kept" }).git("add", "docs/kept.md");
    first.git("commit", "-qm", "Keep");
    const second = worktree(project, "two", clientProcess().env);
    expect(second.pawl("claim", "a").code).toBe(1);
    await client.kill();
    expect(ready(project)).toEqual(["a"]);
    expect(second.must("claim", "a")).toContain("Took over");
    expect(second.cycle()).toBe("red");
    expect(second.read("docs/kept.md")).toBe("kept");
    expect(existsSync(second.path("docs/index.md"))).toBe(false);
    expect(first.status().ticket).toBe(null);
    expect(first.git("status", "--porcelain", "--", "test", "docs")).toBe("");
    expect(toReview(second, "a").status().phase).toBe("reviewing");
  });

  it("takes no dead worker's file over one that is uncommitted here", async () => {
    const project = await backlog({ a: "" });
    const client = clientProcess();
    const first = toRed(worktree(project, "one", client.env), "a").write({ "README.md": "theirs" });
    await client.kill();
    expect(project.pawl("refine", "a").out).toContain("`pawl claim a`");
    expect(project.write({ "README.md": "mine" }).pawl("claim", "a").out).toContain("is not a's: README.md");
    expect(project.read("README.md")).toBe("mine");
    expect(first.read("README.md")).toBe("theirs");
  });

  it("lets a resumed client take its claim up again, and keeps a second client out", async () => {
    const project = await backlog({ a: "" });
    const client = clientProcess();
    const worker = toRed(worktree(project, "one", client.env), "a");
    const resumed = new Project(worker.root, { ...project.env, ...clientProcess().env });
    expect(resumed.pawl("claim", "a").code).toBe(1);
    await client.kill();
    resumed.pawl("test");
    expect(card(project, "a").status).toBe("working");
  });

  it("ends a claim with no process by time or with its worktree, and one with a live process by neither", async () => {
    const project = await backlog({ a: "", b: "" }, { queue: "expiry: 0.005" });
    worktree(project, "one").must("claim", "a");
    const held = worktree(project, "two", clientProcess().env);
    held.must("claim", "b");
    await pause(350);
    expect(ready(project)).toEqual(["a"]);
    rmSync(held.root, { recursive: true });
    expect(worktree(project, "three").pawl("claim", "b").code).toBe(0);
  });

  it("lets one of 50 simultaneous claims from worktrees win", { timeout: 240_000 }, async () => {
    const project = await backlog({ a: "" });
    const workers = Array.from({ length: 50 }, (_, index) => worktree(project, `w${index}`));
    const results = await Promise.all(workers.map((worker) => worker.pawlAsync("claim", "a")));
    expect(results.filter(({ code }) => code === 0)).toHaveLength(1);
    expect(results.filter(({ code, out }) => code === 1 && out.includes("already claimed"))).toHaveLength(49);
    expect(project.git("worktree", "list").match(/\[feat\/a\]/g)).toHaveLength(1);
  });

  it("lets one of several overlapping tickets be claimed at once", async () => {
    const ids = ["a", "b", "c", "d"];
    const project = await backlog(Object.fromEntries(ids.map((id) => [id, "scope: [src]"])));
    const results = await Promise.all(
      ids.map((id) => [worktree(project, id), id]).map(([w, id]) => w.pawlAsync("claim", id)),
    );
    expect(results.map(({ code }) => code).sort()).toEqual([0, 1, 1, 1]);
  });
});

describe("a worker's set-up", () => {
  it("gets the included files, and a number that reaches the set-up command, tests and checks", async () => {
    const note = (name) => `echo ${name} $PAWL_WORKER >> seen.log`;
    const config = `test:\n  command: ${note("test")}; node --test\nchecks:\n  lint: ${note("lint")}\nqueue:\n  setup: ${note("setup")}\n`;
    const files = { ".worktreeinclude": ".env\n", ".env": "PORT=1\n", "other.log": "x" };
    const project = await backlog({ a: "", b: "" }, { config, files });
    worktree(project, "one").must("claim", "a");
    const worker = toRed(worktree(project, "two"), "b");
    expect(new Set(worker.read("seen.log").trim().split("\n"))).toEqual(new Set(["setup 2", "test 2", "lint 2"]));
    expect(worker.read(".env")).toBe("PORT=1\n");
    expect(existsSync(worker.path("other.log"))).toBe(false);
  });

  it("needs help when it fails, and the ticket does not start until it has passed", async () => {
    const project = await backlog({ a: "" }, { queue: 'setup: "cat ready.log"' });
    const worker = worktree(project, "one");
    expect(worker.pawl("claim", "a").out).toMatch(/needs help: the set-up command[\s\S]*no failing test/);
    expect(card(project, "a").status).toBe("needs-help");
    expect(worker.status().phase).toBe("idle");
    worker.write({ "ready.log": "" }).must("claim", "a");
    expect(card(project, "a").status).toBe("working");
  });
});

describe("handing over", () => {
  it("keeps a stuck ticket for the person, whose advice and edits reach the next worker", async () => {
    const project = await backlog({ a: "" });
    toRed(worktree(project, "one"), "a").must("stuck", "--why", "Tried $(x) twice");
    expect(card(project, "a")).toMatchObject({ status: "needs-help", detail: "Tried $(x) twice" });
    const next = worktree(project, "two");
    expect(next.pawl("claim", "a").out).toContain("pawl release a");
    project
      .write({ "work/a/ticket.md": `${ticket("a")}## Constraints\nUse y.\n` })
      .must("release", "a", "--why", "Use y");
    expect(next.must("claim", "a")).toMatch(/Tried \$\(x\) twice[\s\S]*Use y[\s\S]*pawl amend/);
    expect(next.read("work/a/ticket.md")).toContain("Use y.");
  });

  it("leaves finished work for the person to judge, even if its worker says that it is stuck", async () => {
    const project = await backlog({ a: "" });
    const worker = await finish(worktree(project, "one"), "a");
    expect(worker.pawl("stuck", "--why", "Cannot ship").code).toBe(1);
    expect(card(project, "a").status).toBe("finished");
  });

  it("lets a worker release its own claim, and not another's", async () => {
    const project = await backlog({ a: "" });
    const worker = worktree(project, "one");
    worker.must("claim", "a");
    expect(project.pawl("release", "a").code).toBe(1);
    worker.must("release");
    expect(ready(project)).toEqual(["a"]);
  });
});

describe("claims on a remote", () => {
  const shared = async (queue = "") => pushed(await backlog({ a: "" }, { queue: `remote: origin, ${queue}` }));

  it("lets one of 50 simultaneous claims from clones win", { timeout: 240_000 }, async () => {
    const project = await shared();
    const clones = Array.from({ length: 50 }, (_, index) => clone(project, `c${index}`));
    const results = await Promise.all(clones.map((each) => each.pawlAsync("claim", "a")));
    expect(results.filter(({ code }) => code === 0)).toHaveLength(1);
    expect(results.filter(({ code, out }) => code === 1 && out.includes("already claimed"))).toHaveLength(49);
    expect(clones.filter((each) => each.git("branch", "--show-current") === "feat/a")).toHaveLength(1);
    expect(project.git("ls-remote", "--refs", "origin").match(/refs\/\S+/g)).toEqual([
      "refs/heads/main",
      "refs/pawl/claims/a",
    ]);
    expect(ready(project)).toEqual([]);
  });

  const filesOnRemote = (project) =>
    project.git("--git-dir=../origin.git", "log", "--format=", "--name-only", "refs/pawl/claims/a");

  it("sends no commit with a claim, and tells the next machine where they are", async () => {
    const project = await shared();
    toReview(toRed(clone(project, "one"), "a"), "a").must("release");
    expect(filesOnRemote(project)).toBe("");
    expect(clone(project, "two").must("claim", "a")).toMatch(/commits stay there, on feat\/a/);
  });

  it("backs up no commits while one of them holds a secret, and says so", async () => {
    const project = await shared("backup: true");
    const worker = commitSecretAndRemoveIt(toRed(clone(project, "one"), "a"));
    expect(worker.pawl("test").out).toMatch(/not backed up.*docs\/token\.md:1/);
    worker.must("stuck", "--why", "Unsure");
    expect(filesOnRemote(project).includes("token")).toBe(false);
    expect(card(project, "a").status).toBe("needs-help");
  });

  it("keeps another machine's backup on a branch when this clone's work differs from it", async () => {
    const project = await shared("backup: true");
    const first = toRed(clone(project, "one"), "a");
    const second = clone(project, "two");
    first.must("release");
    toReview(toRed(second, "a"), "a").must("release");
    first.write({ "docs/mine.md": "" }).commit().must("claim", "a");
    expect(first.git("branch", "--contains", second.git("rev-parse", "HEAD"))).toMatch(/feat\/a-\w{7}/);
  });

  it("does not let `pawl refine` start what another machine is working on", async () => {
    const project = await shared();
    const worker = clone(project, "one");
    worker.must("claim", "a");
    expect(project.pawl("refine", "a")).toMatchObject({ code: 1, out: expect.stringContaining("already claimed") });
    worker.must("release");
    expect(project.pawl("refine", "a").code).toBe(0);
  });

  it("gives a silent machine's backup to the next, and stops the first if it wakes", async () => {
    const project = await shared("expiry: 0.005, backup: true");
    const first = toReview(toRed(clone(project, "one"), "a"), "a");
    await pause(350);
    const second = clone(project, "two");
    second.must("claim", "a");
    expect(second.git("rev-parse", "HEAD")).toBe(first.git("rev-parse", "HEAD"));
    expect(second.status().phase).toBe("reviewing");
    expect(first.pawl("review", "start").out).toContain("has passed to a worker on");
  });

  it("never gives away finished work", async () => {
    const project = await shared("expiry: 0.005");
    await finish(clone(project, "one"), "a");
    await pause(350);
    expect(project.pawl("claim", "a").out).toContain("a is finished");
  });

  it("claims nothing while the remote cannot be reached", async () => {
    const project = await shared();
    project.git("remote", "set-url", "origin", project.path("missing.git"));
    expect(project.pawl("claim", "a").out).toContain("cannot be reached");
    expect(project.status().branch).toBe("main");
  });
});
