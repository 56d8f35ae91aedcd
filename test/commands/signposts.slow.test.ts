import { expect, test } from "vitest";
import { ADD, CLAMP, CONFIG, createProject, PLAN, TICKET } from "../support/project.ts";

const nextIn = (text) => text.match(/Next: .*/)?.[0];
const promptLine = async (project, prompt) =>
  (await project.hook("inject-state", "prompt-submit", { prompt }))?.hookSpecificOutput.additionalContext;

test("a command that fails on the ticket's old config says that the new one awaits approval", async () => {
  const project = await createProject("planned", { config: "test:\n  command: no-such-runner\n" });
  const { code, out } = project.write({ ".claude/pawl.yaml": CONFIG }).pawl("implement");
  expect(code).toBe(1);
  expect(out).toMatch(/pawl.yaml has changed.*\/pawl:approve/);
  await project.type("approve");
  project.must("implement");
});

test("a typed control is not followed by the next step from before it", async () => {
  const project = await createProject("idle");
  expect(await promptLine(project, "/pawl:pause for lunch")).toBeUndefined();
  expect(await promptLine(project, "What does /pawl:pause do?")).toContain("phase: idle");
});

test.each(["merge", "rebase"])("in a %s that has stopped, the next step is to finish it", async (operation) => {
  const project = await createProject("reviewing");
  project.git("switch", "-q", "main");
  project.write({ "src/math.js": `${ADD}export const one = 1;\n` }).commit();
  project.git("switch", "-q", "-");
  project.run("git", [operation, "main"]);
  expect(project.status().next).toContain(`git ${operation} --continue`);
  expect(await promptLine(project, "Go on.")).toContain(`git ${operation} --continue`);
});

test("finishing a step whose code is written but not run asks for the run, and a runner's flag gets the usage", async () => {
  const project = await createProject("red");
  expect(nextIn(project.pawl("step", "done").out)).toContain("write the code");
  project.write({ "src/math.js": CLAMP });
  expect(nextIn(project.pawl("step", "done").out)).toBe("Next: run `pawl test`, then `pawl step done`.");
  expect(nextIn(project.pawl("test", "-k", "clamps").out)).toContain("part of a name");
});

test("a refactor's step runs the tests itself, and is not committed while they fail", async () => {
  const project = await createProject("reviewing", { plan: `${PLAN}- [ ] Tidy (refactor)\n` });
  expect(project.write({ "src/math.js": CLAMP.replace("a + b", "a - b") }).pawl("step", "done").out).toMatch(
    /✗ .*adds/,
  );
  expect(project.write({ "src/math.js": CLAMP.replace("a + b", "b + a") }).must("step", "done")).toContain("Step 2/2");
});

test("documents in reStructuredText and AsciiDoc need no ticket", async () => {
  const project = await createProject("idle");
  for (const write of ["README.rst", "docs/guide.adoc"])
    expect((await project.guard({ write })).decision).toBe("allow");
});

test("after the base moves, its checks run only once one of the ticket's has failed", async () => {
  const files = { "lint.sh": 'echo ran >> "$HOME/lints"; ! grep -H TODO src/old.js\n', "src/old.js": "\n" };
  const project = await createProject("needs-test", { config: `${CONFIG}checks:\n  lint: sh lint.sh\n`, files });
  project.git("switch", "-q", "main");
  project.write({ "src/old.js": "// TODO\n" }).git("commit", "-qam", "Break lint");
  project.git("switch", "-q", "-");
  project.git("merge", "-q", "main");
  await project.advance("needs-test", "green");
  expect(project.read("../lints")).toBe("ran\n");
  project.must("step", "done");
  expect(project.must("baseline")).toMatch(/^lint$/m);
});

test.each([
  ["what the remote's base has gained", {}, CLAMP],
  ["the local base, where uncommitted work is in the way", { "src/math.js": `${ADD}// mine\n` }, `${ADD}// mine\n`],
])("a new ticket starts from %s", async (_, uncommitted, expected) => {
  const project = await createProject("idle");
  project.write({ "src/math.js": CLAMP }).commit().git("push", "-q");
  project.git("reset", "-q", "--hard", "HEAD~");
  project.git("update-ref", "refs/remotes/origin/main", "HEAD");
  expect(project.write(uncommitted).must("quick", "Tidy").includes("lacks the remote's")).toBe(expected !== CLAMP);
  expect(project.read("src/math.js")).toBe(expected);
});

test("a ticket opens when the remote cannot be reached", async () => {
  const project = await createProject("idle");
  project.git("remote", "set-url", "origin", project.path("../gone.git"));
  expect(project.must("quick", "Tidy")).toContain("tidy is open");
});

test("a command whose reader leaves early finishes without a crash", async () => {
  const project = await createProject("green");
  expect(project.run("sh", ["-c", "pawl step done | true"]).out).toBe("");
  expect(project.status().phase).toBe("reviewing");
});

test("verify does not take a branch's copy of the config that the base has since gained for a change", async () => {
  const project = (await createProject("off")).write({ ".claude/pawl.yaml": CONFIG });
  await project.advance("idle", "done");
  project.git("switch", "-q", "main");
  project.write({ ".claude/pawl.yaml": CONFIG }).git("add", ".claude");
  project.git("commit", "-qm", "Add Pawl");
  project.git("switch", "-q", "-");
  expect(project.must("verify")).not.toContain("The branch changes");
});

test("rewording the criterion of a step that is red points at its frozen test", async () => {
  const project = await createProject("red");
  const amended = (ticket) => nextIn(project.write({ "work/clamp/ticket.md": ticket }).must("amend"));
  expect(amended(TICKET.replace("within bounds", "in bounds"))).toContain("write the code");
  expect(amended(TICKET.replace("gives the maximum", "throws"))).toContain("pawl step retest");
});
