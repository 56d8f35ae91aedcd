import { expect, test } from "vitest";
import { noting, runsOf } from "../../support/counting.ts";
import { ADD, CLAMP, CONFIG, createProject } from "../../support/project.ts";

const TOKEN = ["ghp", "Zx81kQm2Vb7Lp0Tn4Rc9Wd3Hs6Jy5Ag1Fe8U"].join("_");
const checks = (lint, typecheck = "true") =>
  `${CONFIG}checks:\n  lint: ${JSON.stringify(lint)}\n  typecheck: ${JSON.stringify(typecheck)}\n`;

test("checks run cheapest first, and stop at the first failure", async () => {
  const config = `${checks(`${noting("lint")}; ! grep -n TODO src/math.js`, noting("types"))}limits:\n  diffLines: 20\n`;
  const project = await createProject("red", { config });
  const finishWith = (extra) => {
    project.write({ "src/math.js": CLAMP + extra, "../runs": "start\n" }).must("test");
    return [project.pawl("step", "done").out, runsOf(project).slice(1)];
  };
  expect(finishWith(`// TODO ${TOKEN}\n`.repeat(30))).toEqual([expect.stringContaining("limits.diffLines"), []]);
  const [secret, ran] = finishWith(`// TODO ${TOKEN}\n`);
  expect([secret, ran]).toEqual([expect.stringContaining("a secret would be committed: src/math.js:3"), []]);
  expect(secret).not.toContain(TOKEN);
  expect(finishWith("// TODO\n")).toEqual([expect.stringMatching(/lint failed[\s\S]*3:\/\/ TODO/), ["lint"]]);
  expect(project.read("work/clamp/plan.md")).toContain("- [ ]");
  expect(finishWith("")).toEqual([expect.stringContaining("is committed"), ["lint", "types"]]);
});

test("lockfiles and generated files do not count towards the size", async () => {
  const project = await createProject("green", { config: `${CONFIG}limits:\n  diffLines: 20\n` });
  project.write({ "yarn.lock": "x\n".repeat(100), "test/a.snap": "x\n".repeat(100) }).must("test");
  expect(project.must("step", "done")).toContain("yarn.lock");
});

test("a check that already failed blocks only on a new complaint about a changed file", async () => {
  const files = { "src/math.js": `${ADD}// TODO old\n` };
  const project = await createProject("red", { config: checks("! grep -rn TODO src"), files });
  project.write({ "src/math.js": `${CLAMP}// TODO old\n// TODO new\n` }).must("test");
  expect(project.pawl("step", "done").out).toContain("lint failed");
  project.write({ "src/math.js": `${CLAMP}// TODO old\n` }).must("test");
  project.must("step", "done");
});

test("a secret that a test prints reaches neither the message nor the log", async () => {
  const project = await createProject("needs-test", { env: { LEAK: TOKEN } });
  const { out } = project
    .write({
      "test/leak.test.js":
        'import { test } from "node:test";\ntest("leaks", () => { throw new Error(process.env.LEAK); });\n',
    })
    .pawl("test");
  expect(out).toContain("[redacted]");
  expect(project.run("grep", ["-rl", TOKEN, "."]).stdout).toBe("");
});
