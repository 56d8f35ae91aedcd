import { expect, test } from "vitest";
import { CLAMP, CONFIG, createProject, TICKET, testFile } from "../../support/project.ts";
import { onBranch, onMain, verify } from "./support.ts";

test("a step whose test reads generated code is proved against the code generated before it", async () => {
  const at = (version) => ({ "schema.txt": `${version}\n`, "gen/client.js": `export const version = ${version};\n` });
  const config = `${CONFIG}paths:\n  generated: [gen/**]\n`;
  const project = await createProject("needs-test", { config, files: at(1) });
  const text = testFile("is at 2", "assert.equal(math.version, 2)").replace("src/math", "gen/client");
  project.write({ "test/client.test.js": text }).pawl("test");
  project.write(at(2)).must("test");
  project.must("step", "done");
  expect(verify(project)).toMatchObject({ code: 0, results: ["proved"] });
});

test("an adopted branch keeps its first step's own commits after a rebase", async () => {
  const project = await onBranch();
  project.write({ "src/theirs.js": "export {};\n" }).commit("A colleague's work");
  project.write({ "work/clamp/ticket.md": TICKET }).pawl("refine", "clamp", "--adopt");
  await project.type("approve");
  project.must("refine", "clamp", "--adopt");
  await project.advance("refined", "green");
  project.commit("Half way").must("step", "done");
  onMain(project, { "README.md": "# Moved\n" });
  project.git("rebase", "-q", "main");
  expect(verify(project)).toMatchObject({ code: 0, notes: [expect.stringContaining("Not verified: 1 commit ")] });
});

test("source committed after the last step blocks review as it fails verify, and the same step mends both", async () => {
  const project = await createProject("reviewing");
  project.write({ "src/math.js": `${CLAMP}export const zero = 0;\n` }).commit();
  const { code, out } = project.pawl("review", "start");
  expect(out).toContain("src/math.js was committed outside any step");
  expect(code).toBe(1);
  const [, step] = out.match(/--step "(.*)"/);
  expect(project.pawl("verify")).toMatchObject({ code: 1, out: expect.stringContaining(step) });
  project.must("amend", "--step", step);
  project.must("step", "done");
  expect(verify(project).code).toBe(0);
  project.must("review", "start");
});

test("source outside any step that the person lets through reaches the reviewers", async () => {
  const project = await createProject("reviewing");
  project
    .write({ "src/math.js": `${CLAMP}export const zero = 0;\n` })
    .commit()
    .pawl("review", "start");
  await project.type("override", "a constant");
  project.must("review", "start");
  expect((await project.launch("code-reviewer")).brief).toContain("outside any step, with no red: src/math.js");
});
