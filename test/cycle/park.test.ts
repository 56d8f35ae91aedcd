import { expect, test } from "vitest";
import { ADD, CLAMP, CLAMP_TEST, createProject } from "../support/project.ts";

test("parked work that is merged keeps the file's line endings", async () => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const project = await createProject("needs-test", { files: { ".gitattributes": "*.js text eol=crlf\n" } });
  project.write({ "src/math.js": crlf(CLAMP), "test/clamp.test.js": CLAMP_TEST }).must("park");
  project.pawl("test");
  project.write({ "src/math.js": crlf(`// Sums.\n${ADD}`) }).must("unpark");
  expect(project.read("src/math.js")).toBe(crlf(`// Sums.\n${CLAMP}`));
});

test("a submodule at another commit is not parked, and the refusal's command puts it back", async () => {
  const project = await createProject();
  project.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", project.path("../origin.git"), "shared");
  await project.commit().advance("idle", "planned");
  project.git("-C", "shared", "commit", "--allow-empty", "-qm", "Move on");
  const run = project.pawl("park").out.match(/`(git .*?)`/)[1];
  expect((await project.guard({ run })).decision).toBe("allow");
  project.run("sh", ["-c", run]);
  project.must("implement");
});

test("shipping names what is still parked, and it can be brought back", async () => {
  const project = await createProject("planned");
  project.write({ "notes.js": "// mine\n" }).must("park");
  project.git("remote", "remove", "origin");
  await project.advance("planned", "done");
  expect(project.must("ship")).toContain("Still parked: notes.js");
  project.must("unpark");
  expect(project.read("notes.js")).toBe("// mine\n");
});
