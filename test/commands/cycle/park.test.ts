import { chmodSync, lstatSync, readdirSync, readlinkSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { needs } from "../../support/needs.ts";
import { ADD, CLAMP, CLAMP_TEST, createProject } from "../../support/project.ts";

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

const modeOf = (project, file) => (lstatSync(project.path(file)).mode & 0o777).toString(8);

function pruneEverything(project) {
  project.git("reflog", "expire", "--expire=now", "--all");
  project.git("gc", "-q", "--prune=now");
}

test("work that was once staged comes back after git gc", async () => {
  const project = await createProject("planned");
  project.write({ "src/math.js": CLAMP }).git("add", "src");
  project.git("reset", "-q");
  project.must("park");
  pruneEverything(project);
  project.must("unpark");
  expect(project.read("src/math.js")).toBe(CLAMP);
});

test("a parked test is not run from where it is kept", async () => {
  const project = await createProject("planned");
  project.write({ "test/clamp.test.js": CLAMP_TEST }).must("park");
  project.must("implement");
  expect(project.status().oldFailures).toEqual([]);
});

test("a file in LFS comes back after git lfs prune", async () => {
  needs("git lfs version");
  const project = await createProject("idle");
  project.git("lfs", "install");
  project.git("lfs", "track", "*.bin");
  project.write({ "src/model.bin": "old weights" }).commit().git("push", "-q");
  await project.advance("idle", "planned");
  project.write({ "src/model.bin": "new weights" }).must("park");
  expect(project.read("src/model.bin")).toBe("old weights");
  project.git("lfs", "prune");
  project.must("unpark");
  expect(project.read("src/model.bin")).toBe("new weights");
});

test("neither a clean filter nor line-ending conversion changes parked work", async () => {
  const files = { ".gitattributes": "*.ipynb filter=strip\n*.js text eol=lf\n" };
  const project = await createProject("planned", { files });
  project.git("config", "filter.strip.clean", "grep -v output");
  const work = { "src/study.ipynb": "cell\noutput of a long run\n", "src/math.js": "// one\r\n// two\n" };
  project.write(work).must("park");
  project.must("unpark");
  for (const [file, text] of Object.entries(work)) expect(project.read(file)).toBe(text);
});

test("modes and links come back, and what is private stays so meanwhile", async () => {
  const project = await createProject("planned");
  project.write({ "src/math.js": CLAMP, "src/keys/sign.sh": "#!/bin/sh\n" });
  const modes = { "src/math.js": "600", "src/keys/sign.sh": "510", "src/keys": "700" };
  for (const [file, mode] of Object.entries(modes)) chmodSync(project.path(file), mode);
  symlinkSync("nowhere", project.path("src/link.js"));
  project.must("park");
  expect(modeOf(project, "src/math.js")).toBe("600");
  project.write({ "src/keys": null }).must("unpark");
  for (const [file, mode] of Object.entries(modes)) expect(modeOf(project, file)).toBe(mode);
  expect(readlinkSync(project.path("src/link.js"))).toBe("nowhere");
  expect(readdirSync(project.path(".git/pawl/parked"))).toEqual([]);
});

test("a folder that took a file's place is parked, but not at the cost of an ignored file in it", async () => {
  const project = await createProject("planned", { files: { "src/tool": "a file\n" } });
  project.write({ "src/tool": null }).write({ "src/tool/main.js": CLAMP, "src/tool/.env": "mine\n" });
  expect(project.pawl("park").out).toContain("without deleting src/tool/.env");
  project.write({ "src/tool/.env": null }).must("park");
  expect(project.read("src/tool")).toBe("a file\n");
  project.must("unpark");
  expect(project.read("src/tool/main.js")).toBe(CLAMP);
});

test("what cannot be merged is put beside the file, and overwrites nothing", async () => {
  const project = await createProject("planned");
  project.write({ "src/icon.bin": "\0parked", "src/math.js": null }).must("park");
  const meanwhile = { "src/icon.bin": "\0later", "src/icon.bin.parked": "older", "src/math.js": CLAMP };
  expect(project.write(meanwhile).must("unpark")).toContain("the parked version is src/icon.bin.parked-2");
  expect(project.read("src/icon.bin.parked-2")).toBe("\0parked");
  for (const [file, text] of Object.entries(meanwhile)) expect(project.read(file)).toBe(text);
});

test("a disk that fills up while parking or unparking loses nothing", async () => {
  const project = await createProject("planned");
  const large = "// A line that compresses well.\n".repeat(20_000);
  const onFullDisk = (command) => project.run("sh", ["-c", `ulimit -f 200; pawl ${command}`]).code;
  project.write({ "src/a.js": "small\n", "src/math.js": large });
  expect(onFullDisk("park")).not.toBe(0);
  expect(project.read("src/math.js")).toBe(large);
  expect(project.status().parked).toEqual([]);

  project.must("park");
  expect(onFullDisk("unpark")).not.toBe(0);
  expect(project.read("src/math.js")).toBe(ADD);
  project.must("unpark");
  expect(project.read("src/math.js")).toBe(large);
  expect(readdirSync(project.path("src"))).toEqual(["a.js", "math.js"]);
});

test("parked work comes back once its ticket is merged and its branch is gone", async () => {
  const project = await createProject("planned");
  project.write({ "src/later.js": "// mine\n" }).must("park");
  await project.advance("planned", "done");
  project.git("switch", "-q", "main");
  project.git("merge", "-q", "--squash", "feat/clamp");
  project.commit().git("branch", "-D", "feat/clamp");
  pruneEverything(project);
  expect(project.must("status")).toContain("parked in clamp: src/later.js (`pawl unpark clamp`)");
  project.must("unpark");
  expect(project.read("src/later.js")).toBe("// mine\n");
  expect(project.pawl("unpark").out).toContain("nothing is parked.");
});

test("another ticket's parked work comes back only when it is named", async () => {
  const project = await createProject("planned");
  project.write({ "src/math.js": CLAMP }).must("park");
  project.must("quick", "Something else");
  expect(project.pawl("unpark").out).toContain("`pawl unpark clamp`");
  project.must("unpark", "clamp");
  expect(project.read("src/math.js")).toBe(CLAMP);
});
