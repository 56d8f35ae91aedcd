import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findCycles } from "../../src/backlog/cycles.ts";
import { scopesOverlap } from "../../src/backlog/scope.ts";
import { matchesAny } from "../../src/ticket/config/globs.ts";
import { FILES } from "../support/project.ts";
import { backlog, board, card, clone, finish, pushed, ready, ticket, worktree } from "./support.ts";

describe("pawl queue", () => {
  it("lists by priority what is complete, unclaimed, unblocked and clear of work in flight", async () => {
    const project = await backlog({
      last: "",
      second: "priority: 2\nscope: [lib]",
      first: "priority: 1\nscope: [lib/a.js]\nmodel: opus",
      held: "scope: [src/**]",
      near: "scope: [src/a.js]",
      after: "blockedBy: [held]",
    });
    project.write({ "work/draft/ticket.md": "---\ntitle: Draft\n---\n", "work/notes.md": "" });
    const worker = worktree(project, "one");
    worker.must("claim", "held");
    expect(ready(project)).toEqual(["first", "second", "last"]);
    expect(ready(worker, "--together", "3")).toEqual(["first", "last"]);
    expect(project.must("queue")).toMatch(
      /working \(1\)\n {2}held[\s\S]*model opus[\s\S]*overlaps held[\s\S]*waits for held[\s\S]*no acceptance criteria/,
    );
  });

  it("reports cycles, unknown ids and unreadable tickets, and still lists the rest", async () => {
    const project = await backlog({
      a: "blockedBy: [b]",
      b: "blockedBy: [a]",
      c: "blockedBy: [typo]",
      d: "",
      e: "x: 1",
    });
    project.write({ "work/f/ticket.md": Buffer.from([0xff, 0xfe]), "work/g h/ticket.md": ticket("g") });
    project.write({ "work/i/ticket.md": `\ufeff${ticket("i").replaceAll("\n", "\r\n")}` });
    expect(board(project).problems.join("\n")).toMatch(
      /unknown key[\s\S]*UTF-8[\s\S]*cannot be[\s\S]*typo[\s\S]*a → b → a/,
    );
    expect(ready(project)).toEqual(["d", "i"]);
    expect(["a", "b", "c", "d", "e"].map((id) => project.pawl("queue", "check", id).code)).toEqual([2, 2, 2, 0, 2]);
    expect(project.status()).toMatchObject({ phase: "idle", branch: "main" });
  });

  it("sees an edit at once, a ticket that only the base has, and one that the person started", async () => {
    const project = await backlog({ a: "priority: 1", b: "priority: 2" });
    expect(ready(project)).toEqual(["a", "b"]);
    project.write({ "work/a/ticket.md": ticket("a", "priority: 3") });
    pushed(clone(project, "other").write({ "work/c/ticket.md": ticket("c") })).git("status");
    project.git("fetch", "-q");
    expect(ready(project)).toEqual(["b", "a", "c"]);
    project.must("refine", "b");
    expect(ready(project)).toEqual(["a", "c"]);
  });

  it.each([
    ["merged", ["merge", "-q", "--no-ff", "--no-edit", "origin/feat/a"]],
    ["squashed", ["merge", "-q", "--squash", "origin/feat/a"]],
  ])("frees a dependent once its blocker is %s on the remote, and cuts it from there", async (_, merge) => {
    const project = await backlog({ a: "", b: "blockedBy: [a]" });
    const worker = await finish(worktree(project, "one"), "a");
    expect(card(project, "b").status).toBe("blocked");
    worker.git("push", "-q", "origin", "feat/a");
    const forge = clone(project, "forge");
    forge.git(...merge);
    pushed(forge.write({ "docs/later.md": "" }));
    const next = worktree(project, "two");
    next.must("claim", "b");
    expect(next.read("src/a.js")).toContain("name");
    project.git("pull", "-q", "--ff-only");
    expect(card(project, "a").status).toBe("merged");
    expect(project.read("work/a/ticket.md")).toEqual(ticket("a"));
  });

  it("knows a squashed blocker by its content when the base has none of its documents", async () => {
    const project = await backlog(
      { a: "", b: "blockedBy: [a]" },
      { files: { ".gitignore": `${FILES[".gitignore"]}work\n` } },
    );
    await finish(worktree(project, "one"), "a");
    expect(ready(project)).toEqual([]);
    project.git("merge", "-q", "--squash", "feat/a");
    project.commit();
    expect(ready(project)).toEqual(["b"]);
    project.write({ "src/a.js": "export const name = 2;\n" }).commit();
    expect(ready(project)).toEqual(["b"]);
  });
});

describe("scopes", () => {
  it.each([
    [["src"], ["src/a/b.js"], true],
    [["./src/"], ["**/*.js"], true],
    [["src/{a,b}/**"], ["src/b/x.js"], true],
    [["src/v{1..3}/**"], ["src/v2/x.js"], true],
    [["src/{1..500}/**"], ["src/499/x.js"], true],
    [["lib.v2"], ["lib.v2/a.js"], true],
    [["src/a/**"], ["src/ab/**"], false],
    [["src/**/*.css"], ["src/**/*.ts"], false],
    [["src/a.js", "test/a.test.js"], ["src/b.js", "test/b.test.js"], false],
    [["src/**", "!src/ui/**"], ["src/ui/*.js"], false],
    [[], ["**"], false],
  ])("%j and %j overlap: %s", (one, other, expected) => {
    expect(scopesOverlap(one, other)).toBe(expected);
    expect(scopesOverlap(other, one)).toBe(expected);
  });

  it("overlap whenever one file is in both", () => {
    const folders = (...names) => fc.array(fc.constantFrom(...names), { maxLength: 2 });
    const join = ([inside, name]) => [...inside, name].join("/");
    const names = fc.constantFrom("a", "*", "**", "*.js", "a.*", "a.js", "?.ts", "[ab].js", "*.{js,ts}");
    const glob = fc.tuple(folders("a", "b", "*", "**", "{a,b}"), names).map(join);
    const files = ["", "a/", "b/", "a/a/", "a/b/", "b/a/", "a/b/a/"].flatMap((at) => [`${at}a.js`, `${at}b.ts`]);
    const holds = (one, other) =>
      scopesOverlap([one], [other]) || !files.some((file) => matchesAny(file, [one]) && matchesAny(file, [other]));
    fc.assert(fc.property(glob, glob, holds), { seed: 1, numRuns: 3000 });
  });
});

it("finds a cycle at the end of a very long chain, and a ticket that blocks itself", () => {
  const chain = Array.from({ length: 20_000 }, (_, at) => [`t${at}`, [`t${at < 19_999 ? at + 1 : at - 1}`]]);
  expect(findCycles(new Map([...chain, ["x", ["x", "t0"]]]))).toEqual([["t19998", "t19999"], ["x"]]);
});
