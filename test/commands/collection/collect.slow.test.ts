import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { endLeases, takeLease } from "../../../src/git/leases.ts";
import { locateRepository } from "../../../src/git/locate.ts";
import { labHome } from "../../../src/lab/checkout/home.ts";
import { needs } from "../../support/needs.ts";
import { CLAMP, createProject, Project, scratchFolder } from "../../support/project.ts";

const MEGABYTES = 5;
const large = () => ({ "src/data.bin": randomBytes(MEGABYTES * 1024 ** 2) });

/** How many versions of the large file there are under `folder`. */
const versionsIn = (project, folder) =>
  project.run("find", [folder, "-type", "f", "-size", `+${MEGABYTES - 1}M`]).stdout.match(/.+/g)?.length ?? 0;

function backdate(file, days) {
  const then = new Date(Date.now() - days * 86_400_000);
  utimesSync(file, then, then);
}

async function quickTicket(options) {
  const project = await createProject("idle", options);
  project.must("quick", "Tidy");
  return project;
}

test("only the latest version of a large file that keeps changing is kept", async () => {
  const project = await quickTicket({ files: large() });
  for (let run = 0; run < 3; run++) project.write(large()).must("test");
  expect(versionsIn(project, ".git/pawl")).toBe(1);
  project.must("step", "done");
});

test("versions of a file in LFS stay out of the person's store, and are collected too", async () => {
  needs("git lfs version");
  const project = await createProject("idle");
  project.git("lfs", "install");
  project.git("lfs", "track", "*.bin");
  await project.write(large()).commit().advance("idle", "red");
  for (let run = 0; run < 3; run++) project.write({ ...large(), "src/math.js": CLAMP }).must("test");
  expect(versionsIn(project, ".git/lfs")).toBe(1);
  expect(versionsIn(project, ".git/pawl")).toBe(1);
  project.must("step", "done");
  project.git("lfs", "fsck");
});

test("a snapshot that another worktree's run is using outlives collection, and goes after that run", async () => {
  const hold = 'if [ -f "$HOME/hold" -a -f .git ]; then touch "$HOME/held"; fi';
  const wait = 'while [ -f "$HOME/hold" -a -f .git ]; do sleep 0.1; done';
  const project = await quickTicket({ config: `test:\n  command: '${hold}; ${wait}; node --test'\n` });
  project.git("worktree", "add", "-q", "--detach", "../other", "main");
  const other = new Project(project.path("../other"), project.env);
  other.must("quick", "Other");
  other.write({ ...large(), "../hold": "" });
  const running = other.pawlAsync("test");
  await vi.waitUntil(() => existsSync(project.path("../held")), 60_000);
  // After this, only the run knows of the snapshot that it began with.
  other.write(large()).must("status");
  project.write(large()).must("test");
  expect(versionsIn(project, ".git/pawl")).toBe(3);

  project.write({ "../hold": null });
  expect((await running).out).toContain("src/data.bin");
  project.must("status");
  expect(versionsIn(project, ".git/pawl")).toBe(2);
});

test("collection keeps up where some other process is always at work", async () => {
  const project = await quickTicket();
  onTestFinished(endLeases);
  for (let run = 0; run < 5; run++) {
    endLeases();
    takeLease(locateRepository(project.root, project.env));
    project.write(large()).must("test");
  }
  expect(versionsIn(project, ".git/pawl")).toBe(2);
});

test("a killed command holds nothing back", async () => {
  const config = `test:\n  command: 'if [ -f "$HOME/hold" ]; then touch "$HOME/held"; sleep 60; fi; node --test'\n`;
  const project = await quickTicket({ config });
  const running = project.write({ ...large(), "../hold": "" }).pawlAsync("test");
  await vi.waitUntil(() => existsSync(project.path("../held")), 60_000);
  running.child.kill("SIGKILL");
  await running;
  project.write(large()).must("status");
  expect(versionsIn(project, ".git/pawl")).toBe(1);
});

test("a merged ticket leaves its timeline, and its branch can still be worked on", async () => {
  const project = await createProject("red");
  await project.write(large()).advance("red", "done");
  expect(versionsIn(project, ".git/pawl")).toBe(1);
  project.git("switch", "-q", "main");
  project.git("merge", "-q", "feat/clamp");
  project.must("quick", "Next");
  expect(versionsIn(project, ".git/pawl")).toBe(0);
  for (const folder of [".git/pawl/tickets/clamp/lists", ".git/pawl/tickets/clamp/results", "work/clamp/.pawl"])
    expect(readdirSync(project.path(folder))).toEqual([]);
  expect(project.git("for-each-ref", "refs/pawl/bases/clamp")).toBe("");
  expect(project.must("log", "clamp")).toContain("step committed");

  project.git("switch", "-q", "feat/clamp");
  expect(project.status()).toMatchObject({ phase: "done", stale: false });
  project.must("amend", "--step", "Tidy up (refactor)");
  project.write({ "src/math.js": `// Sums.\n${CLAMP}` }).must("test");
  project.must("step", "done");
});

test("an abandoned ticket's snapshots go", async () => {
  const project = await createProject("needs-test");
  project.write({ "test/data.bin": large()["src/data.bin"] });
  await project.advance("needs-test", "red");
  project.write({ "test/data.bin": null }).pawl("wait", "--why", "is it wanted?");
  expect(versionsIn(project, ".git/pawl")).toBe(1);
  await project.type("abandon", "not wanted");
  project.pawl("test");
  expect(versionsIn(project, ".git/pawl")).toBe(0);
});

test("old drafts and unused labs go, but not a draft that may be in use, nor parked work", async () => {
  const project = await createProject("planned", { env: { TMPDIR: scratchFolder() } });
  project.write({ "src/math.js": CLAMP }).must("park");
  const parked = `parked/clamp/${readdirSync(project.path(".git/pawl/parked/clamp"))}`;
  const old = ["config.json.12.tmp", "index-abc123", "parked/clamp/copy-killed", "objects/pack/tmp_pack_1"];
  for (const name of [...old, "config.json.13.tmp"]) project.write({ [`.git/pawl/${name}`]: "half" });
  for (const name of [...old, parked]) backdate(project.path(`.git/pawl/${name}`), 1);
  const lab = labHome({ root: project.path("../removed"), env: project.env });
  project.must("quick", "Next");
  expect(old.filter((name) => existsSync(project.path(`.git/pawl/${name}`)))).toEqual([]);
  expect(existsSync(lab)).toBe(false);
  expect(existsSync(project.path(".git/pawl/config.json.13.tmp"))).toBe(true);
  project.must("unpark", "clamp");
  expect(project.read("src/math.js")).toBe(CLAMP);
});

test("an old lab is made afresh, but not while it is in use", () => {
  const repo = { root: scratchFolder(), env: { TMPDIR: scratchFolder() } };
  const lab = new Project(labHome(repo)).write({ "files/target/old.o": "" });
  backdate(lab.path("made"), 15);
  expect(existsSync(join(labHome(repo), "files"))).toBe(true);
  backdate(lab.path("worktree"), 1);
  expect(existsSync(join(labHome(repo), "files"))).toBe(false);
});
