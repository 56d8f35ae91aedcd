import { expect, it } from "vitest";
import { createProject } from "../support/project.ts";
import { CORE_CASES } from "./cases.ts";

it.each([...new Set(CORE_CASES.map(({ state }) => state))])(
  "the cases hold in %s when pawl itself has earned it",
  async (state) => {
    const project = await createProject(state);
    for (const row of CORE_CASES.filter((each) => each.state === state)) {
      expect((await project.guard(row)).decision, row.run ?? row.write).toBe(row.expect);
    }
  },
);

it("explains a command or a path, and records nothing", async () => {
  const project = await createProject("idle");
  expect(project.must("explain", "cd src && sed -i s/add/sum/ math.js")).toMatch(
    /^deny \(no-writing-out-of-turn\)\n {2}deny {3}write src\/math\.js .*\npawl: .*\nNext: /,
  );
  expect(project.must("explain", "git", "commit", "-n", "-m", "a b")).toMatch(/^deny \(no-skipping-hooks\)/);
  expect(project.must("explain", "--write", "Dockerfile")).toMatch(/^deny/);
  expect(project.must("explain", "README.md")).toMatch(/^allow\n/);
  expect(JSON.parse(project.must("explain", "--json", "pawl pause"))).toMatchObject({
    verdict: "deny",
    rule: "no-self-approval",
  });
  expect(project.pawl("pause").code).toBe(1);
  expect(JSON.stringify(await project.type("override", "why not"))).toContain("no refused action");
});

it.each([
  ["idle", { run: "git commit -am x" }, ['pawl quick "<title>"', ["quick", "Tidy"], ["test"]]],
  ["planned", { write: "test/more.test.js" }, ["pawl implement", ["implement"]]],
  ["red", { write: "test/clamp.test.js" }, ["pawl step retest", ["step", "retest", "--why", "a typo"]]],
  ["green", { run: "git commit -am x" }, ["pawl test", ["test"]]],
  ["reviewing", { run: "git commit -am x" }, ["pawl test", ["test"]]],
  ["done", { run: "git commit -am x" }, ["pawl test", ["test"]]],
])("in %s, the next step of a refused %j opens the way", async (state, call, [next, ...commands]) => {
  const project = await createProject(state);
  if (call.run) project.write({ "src/math.js": `${project.read("src/math.js")}// tidied\n` });
  expect((await project.guard(call)).reason.split("\nNext: ")[1]).toContain(next);
  for (const command of commands) project.must(...command);
  expect((await project.guard(call)).decision).toBe("allow");
});

it.each(["reviewing", "done"])("the way out of a refused write in %s works", async (state) => {
  const project = await createProject(state);
  expect((await project.guard({ write: "test/more.test.js" })).reason).toContain('pawl amend --step "<title>"');
  project.must("amend", "--step", "Handle NaN");
  expect((await project.guard({ write: "test/more.test.js" })).decision).toBe("allow");
});

it.each(["planned", "needs-test", "reviewing"])("the way out of a stray change in %s works", async (state) => {
  const project = await createProject(state);
  const before = project.read("src/math.js");
  await project.hook("inject-state", "prompt-submit");
  project.write({ "src/math.js": "stray\n" });
  const tool_calls = [{ tool_name: "Bash", tool_input: { command: "node generate.js" } }];
  expect(JSON.stringify(await project.hook("post-write", "batch-edit", { tool_calls }))).toContain("pawl park");
  project.must("park");
  expect(project.read("src/math.js")).toBe(before);
});
