import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { noting, runsOf } from "../../support/counting.ts";
import { ADD, CLAMP, CLAMP_TEST, createProject, testFile } from "../../support/project.ts";

/** A test that notes each time the suite is run as a whole. */
const WITNESS = {
  "test/witness.test.js":
    'import fs from "node:fs";\nimport { test } from "node:test";\ntest("witness", () => fs.appendFileSync(process.env.HOME + "/runs", "full\\n"));\n',
};

test("five steps and their review cost the baseline and one full run each", async () => {
  const steps = [1, 2, 3, 4, 5];
  const project = await createProject("needs-test", {
    files: WITNESS,
    plan: `## Steps\n${steps.map((n) => `- [ ] Add n${n} (AC1)\n`).join("")}`,
  });
  for (const n of steps) {
    project
      .write({ [`test/n${n}.test.js`]: testFile(`n${n}`, `assert.equal(math.n${n}, ${n})`) })
      .pawl("test", `test/n${n}.test.js`);
    project.write({ "src/math.js": `${project.read("src/math.js")}export const n${n} = ${n};\n` }).must("test");
    project.must("step", "done");
  }
  expect((await project.review()).code).toBe(0);
  expect(runsOf(project)).toHaveLength(6);
  project.must("test", "--fresh");
  expect(runsOf(project)).toHaveLength(7);
});

test("test.fast opens step commits, with the step's own tests, and the whole suite runs before review", async () => {
  const config = "test:\n  command: node --test\n  fast: node --test test/math.test.js\n";
  const project = await createProject("reviewing", { config, files: WITNESS });
  expect(runsOf(project)).toHaveLength(1);
  project.must("review", "start");
  expect(runsOf(project)).toHaveLength(2);
});

test("a suite that declares its inputs runs again only when they change", async () => {
  const suite = (name, cwd, inputs) =>
    `    - { name: ${name}, cwd: ${cwd}, command: '${noting(name)}; node --test ${name}*.test.js', inputs: [${inputs}] }\n`;
  const config = `test:\n  suites:\n${suite("clamp", "test", "src, test")}${suite("web", "web", "web")}`;
  const files = {
    "web/web.test.js": testFile("web", "assert.ok(math)"),
    "test/clamp0.test.js": testFile("zero", "assert.ok(math)"),
  };
  const project = await createProject("reviewing", { config, files });
  expect(runsOf(project).filter((name) => name === "web")).toHaveLength(1);
  expect(project.status().phase).toBe("reviewing");
});

test("a second pawl test joins the run that is under way", async () => {
  const config = `test:\n  command: '${noting("run")}; while [ -f "$HOME/hold" ]; do sleep 0.1; done; node --test'\n`;
  const project = await createProject("red", { config });
  const before = runsOf(project).length;
  const first = project
    .write({ "../hold": "", "src/math.js": `${ADD}export const clamp = () => 0;\n` })
    .pawlAsync("test");
  await vi.waitUntil(() => runsOf(project).length > before, 60_000);
  const second = project.pawlAsync("test");
  await new Promise((resolve) => second.child.stdout.once("data", resolve));
  project.write({ "../hold": null });
  expect((await first).out).toContain("still red");
  expect((await second).out).toMatch(/Joining[\s\S]*still red/);
  expect(runsOf(project)).toHaveLength(before + 1);
});

test("an edit runs nothing, unless test.onWrite asks for one run per batch", async () => {
  const plain = await createProject("red", { files: WITNESS });
  const before = runsOf(plain).length;
  expect(await plain.edit({ "src/math.js": CLAMP })).toBeUndefined();
  expect(runsOf(plain)).toHaveLength(before);
  expect(plain.read("work/clamp/activity.log")).toContain("write src/math.js");

  const eager = await createProject("red", {
    files: WITNESS,
    config: "test:\n  command: node --test\n  onWrite: true\n",
  });
  const answer = await eager.edit({ "src/math.js": CLAMP, "src/more.js": "export {};\n" });
  expect(answer.hookSpecificOutput.additionalContext).toContain("green.");
  expect(runsOf(eager)).toHaveLength(before + 1);
});

test("the formatter fixes a file after an edit, and never blocks", async () => {
  const config =
    "test:\n  command: node --test\nchecks:\n  format: sed -i.bak 's/;;/;/' {files} && rm -f src/*.bak test/*.bak && false\n";
  const project = await createProject("needs-test", { config });
  expect(await project.edit({ "test/it's $(x).test.js": `${CLAMP_TEST.trimEnd()};\n` })).toBeUndefined();
  expect(project.read("test/it's $(x).test.js")).toBe(CLAMP_TEST);
  expect(existsSync(project.path("x"))).toBe(false);
});
