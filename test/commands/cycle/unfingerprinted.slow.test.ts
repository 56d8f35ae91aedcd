import { expect, test } from "vitest";
import { configFor, labProject, sh } from "../../lab/support.ts";
import { noting, runsOf } from "../../support/counting.ts";
import { CLAMP, testFile } from "../../support/project.ts";

const reading = (path) => ({
  ".gitignore": "node_modules\n.env\ngen\n",
  "test/reads.test.js": `import fs from "node:fs";\n${testFile("reads", `assert.equal(fs.readFileSync("${path}", "utf8"), "good")`)}`,
});

async function passedWith(path, state, options = {}) {
  const project = await labProject("idle", { files: reading(path), ...options });
  return project.write({ [path]: "good" }).advance("idle", state);
}

test.each([
  [".env", "test", "green"],
  ["gen/api/client.js", "step done", "green"],
  ["gen/cache/client.js", "test", "green"],
  ["node_modules/left-pad/index.js", "review start", "reviewing"],
  ["node_modules/left-pad/log/index.js", "test", "green"],
])("a change to the ignored %s is seen by pawl %s", async (path, command, state) => {
  const project = await passedWith(path, state);
  expect(project.write({ [path]: "evil" }).pawl(...command.split(" ")).out).toMatch(/✗ .*reads/);
});

test("a change to one of the person's own files is seen", async () => {
  const project = await passedWith("settings.ini", "green");
  expect(project.write({ "settings.ini": "evil" }).pawl("test").out).toMatch(/✗ .*reads/);
});

test("a change inside a submodule is seen", async () => {
  const project = await labProject("idle", { files: reading("third/value") });
  sh(project, "git init -q ../lib && cd ../lib && printf good > value && git add -A && git commit -qm one");
  sh(project, 'git -c protocol.file.allow=always submodule -q add "$PWD/../lib" third');
  project.commit().must("quick", "Tidy");
  project.must("test");
  expect(project.write({ "third/value": "evil" }).pawl("test").out).toMatch(/✗ .*reads/);
});

test("a reinstall is seen in a node_modules that is too large to read whole", async () => {
  const project = await labProject("idle", { files: reading("node_modules/zod/lib/index.js") });
  sh(project, "mkdir node_modules && cd node_modules && seq 11000 | xargs touch");
  const install = (text) => ({ "node_modules/zod/lib/index.js": text, "node_modules/.package-lock.json": text });
  project.write(install("good")).must("quick", "Tidy");
  project.must("test");
  expect(project.write(install("evil")).pawl("test").out).toMatch(/✗ .*reads/);
});

test("a check that passed is run again after generated code has changed", async () => {
  const config = configFor("node --test", "checks:\n  typecheck: grep good gen/types.d.ts\n");
  const project = await labProject("idle", { config, files: { ".gitignore": "gen\n" } });
  await project.write({ "gen/types.d.ts": "good" }).advance("idle", "reviewing");
  expect(project.write({ "gen/types.d.ts": "evil" }).pawl("review", "start").out).toContain("typecheck failed");
});

test("logs, caches, other worktrees and what the tests and checks write cost no run", async () => {
  const writes = (name) => `mkdir -p results && echo $$ > results/${name}`;
  const config = configFor(
    `${noting("run")}; ${writes("tests.xml")}; node --test test/*.js`,
    `checks:\n  lint: ${writes("lint.xml")}\n`,
  );
  const ignored = "node_modules\nresults\n*.log*\nnohup.out\nlog\ntmp\n.next\n.other\ndata\ntrees\n";
  const project = await labProject("idle", { config, files: { ".gitignore": ignored } });
  project.git("worktree", "add", "-q", "trees/side");
  project.write({ "node_modules/a/index.js": "", "data/users.csv": "" }).must("quick", "Add a clamp");
  project.write({ "src/math.js": CLAMP }).must("test");
  const before = runsOf(project).length;
  const chatter = [
    ...["dev.log", "dev.log.1", "nohup.out", "log/today", "data/import.log", "tmp/pids/server", ".next/trace.js"],
    ...[
      ".other/sessions/1/state.json",
      "node_modules/.vite/deps/a.js",
      "node_modules/.cache/a",
      "data/cache/3f2a",
      "trees/side/src/math.js",
    ],
  ];
  project.write(Object.fromEntries(chatter.map((path) => [path, "more"])));
  expect(project.must("test")).toContain("reused");
  project.write({ ".next": null }).must("step", "done");
  expect(runsOf(project)).toHaveLength(before);
});
