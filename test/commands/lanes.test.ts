import { expect, test } from "vitest";
import { noting, runsOf } from "../support/counting.ts";
import { ADD, CLAMP, CLAMP_TEST, CONFIG, createProject, FAIL, PLAN, TICKET, testFile } from "../support/project.ts";

test("a typo is committed with two commands and one run of the tests", async () => {
  const project = await createProject("idle", { config: `test:\n  command: '${noting("run")}; node --test'\n` });
  project.must("quick", "Fix a typo: $(x)");
  expect((await project.guard({ write: "src/math.js" })).decision).toBe("allow");
  expect(project.pawl("step", "done").out).toContain("nothing has changed");
  project.write({ "src/math.js": `// Sums.\n${ADD}` }).must("step", "done");
  expect(project.git("log", "-1", "--format=%s")).toBe("chore: fix a typo: $(x)");
  expect(project.status()).toMatchObject({ phase: "reviewing", branch: "feat/fix-a-typo-x" });
  expect(runsOf(project)).toHaveLength(1);
  expect(project.must("review", "start")).toMatch(/have pawl:code-reviewer report/);
});

test("the quick lane excuses old failures but not new ones, and a finding needs no red", async () => {
  const project = await createProject("idle", { files: { "test/old.test.js": testFile("old", "assert.fail()") } });
  project.must("quick", "Clamp");
  expect(project.write({ "src/math.js": CLAMP.replace("a + b", "0") }).pawl("step", "done")).toMatchObject({
    code: 1,
    out: expect.stringMatching(/✗ .*adds/),
  });
  project.write({ "src/math.js": CLAMP }).must("step", "done");
  await project.review({ "code-reviewer": FAIL });
  project.write({ "src/math.js": `${CLAMP}// NaN is the caller's.\n` }).must("step", "done");
  expect((await project.review()).code).toBe(0);
});

test("past the quick lane's limit the work becomes a full ticket, and is kept", async () => {
  const project = await createProject("idle", { config: `${CONFIG}limits:\n  quickLines: 3\n` });
  project.must("quick", "Clamp");
  expect(project.write({ "src/math.js": CLAMP, "test/clamp.test.js": CLAMP_TEST }).pawl("step", "done").out).toMatch(
    /limits.quickLines[\s\S]*pawl refine clamp/,
  );
  await project.advance("idle", "planned", { ticket: TICKET, plan: PLAN });
  for (const command of ["park", "implement", "unpark"]) project.must(command);
  expect(project.pawl("test").out).toContain("red:");
  for (const command of ["unpark", "test", "step done"]) project.must(...command.split(" "));
  expect(project.read("src/math.js")).toBe(CLAMP);
});

test("in a spike everything is writable, and nothing can be pushed or reviewed", async () => {
  const project = await createProject("idle");
  project.must("spike");
  expect((await project.guard({ run: "echo x >> src/math.js && git commit -am try" })).decision).toBe("allow");
  expect((await project.guard({ run: "git push origin HEAD" })).decision).toBe("deny");
  expect(project.pawl("step", "done").out).toContain("does not apply to a spike");
});

test("a test-writer can write only tests", async () => {
  const project = await createProject("red");
  const writer = { agent_id: "w", agent_type: "pawl:test-writer" };
  expect((await project.guard({ write: "test/more.test.js" }, writer)).decision).toBe("allow");
  for (const call of [{ write: "src/math.js" }, { run: "echo x > package.json" }]) {
    expect(await project.guard(call, writer)).toMatchObject({
      decision: "deny",
      reason: expect.stringContaining("only tests"),
    });
  }
});
