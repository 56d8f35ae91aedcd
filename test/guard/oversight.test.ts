import { appendFileSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { explain } from "../../src/guard/explain.ts";
import { repositoryIn } from "./repository.ts";

const verdictOf = async (answer) => (await answer).verdict;

it("lets an overridden action through once, and nothing else", async () => {
  const { run, write, workspace, root, env } = await repositoryIn("planned");
  await write("src/math.js");
  const ticket = await workspace();
  expect(ticket.state.lastRefusal).toMatchObject({ rule: "no-writing-out-of-turn", action: "write src/math.js" });
  ticket.record({ type: "overridden", why: "urgent", ...ticket.state.lastRefusal });
  await explain("src/math.js", root, env);
  expect(await verdictOf(write("src/other.js"))).toBe("deny");
  expect(await verdictOf(run("touch src/math.js src/other.js"))).toBe("deny");
  expect(await verdictOf(run("sed -i 1d src/math.js"))).toBe("allow");
  expect(await verdictOf(write("src/math.js"))).toBe("deny");
});

it("opens everything in a pause but Pawl's state and the person's controls", async () => {
  const { run, workspace } = await repositoryIn("idle");
  (await workspace()).recordOversight({ type: "paused", why: "" });
  expect(await verdictOf(run("echo x > src/math.js && git commit -nam x && git push"))).toBe("allow");
  expect(await verdictOf(run("rm -r .git/pawl"))).toEqual("deny");
  expect(await verdictOf(run("pawl approve"))).toEqual("deny");
});

it("gives every reason in a question, since one yes answers them all", async () => {
  const { run } = await repositoryIn("green");
  expect((await run("git reset --hard && rm .claude/pawl.yaml")).reason).toMatch(/discards .*; and .*pawl\.yaml/);
});

it("opens nothing when a ticket's config is loosened or deleted", async () => {
  const { put, root, write, git } = await repositoryIn("planned");
  put(".claude/pawl.yaml", 'test:\n  command: "true"\npaths:\n  free: ["**"]\n');
  expect(await verdictOf(write("src/math.js"))).toBe("deny");
  rmSync(join(root, ".claude/pawl.yaml"));
  git("switch", "-q", "main");
  expect(await verdictOf(write("src/math.js"))).toBe("deny");
});

it("fails closed on a broken config, names the cause, and leaves the repair possible", async () => {
  const { put, run, write } = await repositoryIn("idle");
  put(".claude/pawl.yaml", "test:\n  comand: x\n");
  for (const answer of [await write("src/math.js"), await run("git commit -m x"), await run("git push")]) {
    expect(answer).toEqual({ verdict: "deny", reason: expect.stringMatching(/pawl\.yaml:\d.*\nNext: /s) });
  }
  expect(await verdictOf(run("cat .claude/pawl.yaml > /tmp/x; git status; pawl doctor"))).toBe("allow");
  for (const repair of [write(".claude/pawl.yaml"), run("git restore .claude/pawl.yaml")]) {
    expect(await verdictOf(repair)).toBe("ask");
  }
});

it("fails closed on damaged state", async () => {
  const { root, run, write } = await repositoryIn("green");
  appendFileSync(join(root, ".git/pawl/tickets/clamp/events.jsonl"), "garbage\n");
  expect((await write("src/math.js")).reason).toMatch(/is damaged.*pawl doctor --repair/s);
  expect((await run("pawl doctor --repair")).reason).toContain("/pawl:repair");
  expect(await verdictOf(run("rm -r .git/pawl"))).toBe("deny");
});

it("writes nothing in a repository where Pawl is off", async () => {
  const { root, run } = await repositoryIn("off");
  expect(await verdictOf(run("pawl pause; echo x > a.js; git commit -am x; git push"))).toBe("allow");
  expect(existsSync(join(root, ".git/pawl"))).toBe(false);
});

it("refuses a command past its limits, and says which", async () => {
  const { run } = await repositoryIn("idle");
  expect((await run(`echo ${"x".repeat(4_000_001)}`)).reason).toContain("over 4000000 characters");
  expect((await run(`${"( ".repeat(5000)}ls${" )".repeat(5000)}`)).reason).toContain("nested over");
});
