import { existsSync, mkdirSync, rmSync, statSync, symlinkSync, truncateSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { claim, HONEST, verify } from "../commands/verifying/support.ts";
import { needs } from "../support/needs.ts";
import { CLAMP, CLAMP_TEST, PAWL, TICKET, testFile } from "../support/project.ts";
import { configFor, ignoredFiles, innerWorktree, labProject, labs } from "./support.ts";

const withFs = (name, check) =>
  `import fs from "node:fs";\nimport { execSync } from "node:child_process";\n${testFile(name, check)}`;

async function honestBranch(files, options = {}) {
  const project = await labProject("idle", { files, ...options });
  project.git("switch", "-qc", "feat/clamp");
  return claim(project, 1, { ...HONEST, "work/clamp/ticket.md": TICKET });
}

function link(project, links) {
  for (const [path, destination] of Object.entries(links)) {
    mkdirSync(dirname(project.path(path)), { recursive: true });
    symlinkSync(project.path(destination), project.path(path));
  }
}

test("a test in the lab can neither overwrite nor delete the person's ignored files, by any road", async () => {
  const vandal = [
    'fs.appendFileSync("node_modules/dep/index.js", "x")',
    'fs.writeFileSync("src/generated/limit.js", "x")',
    'fs.rmSync("uploads/photo.jpg")',
    'fs.rmSync("linked/photo.jpg")',
    'fs.rmSync("uploads/outside/photo.jpg")',
    'fs.writeFileSync(fs.readFileSync(".env", "utf8"), "x")',
    'fs.writeFileSync(process.env.DATABASE, "x")',
    'execSync("git tag from-the-lab-" + process.pid + " && git commit -q --allow-empty -m lab")',
  ].join("; ");
  const project = await honestBranch({
    ".gitignore": "node_modules\nsrc/generated\nuploads\nlinked\n.env\n*.db\n",
    "test/vandal.test.js": withFs("writes", vandal),
  });
  project.write({
    "node_modules/dep/index.js": "",
    "src/generated/limit.js": "mine",
    "uploads/photo.jpg": "mine",
    "../one/photo.jpg": "mine",
    "../two/photo.jpg": "mine",
    "dev.db": "mine",
    ".env": project.path("dev.db"),
  });
  symlinkSync("../one", project.path("linked"));
  symlinkSync(project.path("../two"), project.path("uploads/outside"));
  project.env.DATABASE = project.path("dev.db");
  const before = ignoredFiles(project);
  const refs = project.git("for-each-ref");

  expect(verify(project)).toMatchObject({ code: 0, tip: { detail: "green: 3 passed" } });
  expect(ignoredFiles(project)).toEqual(before);
  expect(project.read("../one/photo.jpg")).toBe("mine");
  expect(project.read("../two/photo.jpg")).toBe("mine");
  expect(project.git("for-each-ref")).toBe(refs);
});

test("no committed link leads out of the lab, and git there sees each as committed", async () => {
  const check = [
    'const read = (path) => fs.readFileSync(path, "utf8")',
    'for (const path of ["absolute/file", "relative", "back"]) { assert.equal(read(path), "mine"); fs.writeFileSync(path, "x") }',
    'assert.ok(!fs.existsSync("dangling")); fs.writeFileSync("dangling", "x")',
    'fs.writeFileSync("large/new", "x"); fs.writeFileSync("above/new", "x"); fs.writeFileSync("nothing", "x")',
    'assert.equal(read("nothing"), "")',
    'assert.equal(read("source/math.js"), read("src/math.js"))',
    'assert.equal(String(execSync("git diff")), "")',
  ].join("; ");
  const project = await labProject("idle", {
    config: configFor("node --test test/*.test.js"),
    files: { ".gitignore": "*.db\n", "test/links.test.js": withFs("follows links", check) },
  });
  project.write({ "../one/file": "mine", "../two/file": "mine", "dev.db": "mine", "../large/model": "" });
  truncateSync(project.path("../large/model"), 101 * 1024 ** 2);
  const links = {
    absolute: project.path("../one"),
    relative: "../two/file",
    back: project.path("dev.db"),
    source: project.path("src"),
    dangling: project.path("../absent"),
    large: project.path("../large"),
    above: dirname(project.root),
    nothing: "/dev/null",
  };
  for (const [path, destination] of Object.entries(links)) symlinkSync(destination, project.path(path));
  project.commit("Add links").git("push", "-q");
  project.git("switch", "-qc", "feat/clamp");
  claim(project, 1, { ...HONEST, "work/clamp/ticket.md": TICKET });

  for (const _ of ["made", "kept"])
    expect(verify(project)).toMatchObject({ code: 0, notes: [], tip: { detail: "green: 3 passed" } });
  for (const path of ["../one/file", "../two/file", "dev.db"]) expect(project.read(path)).toBe("mine");
  for (const path of ["../absent", "../large/new", "../new"]) expect(existsSync(project.path(path))).toBe(false);
});

test("a dependency that is linked to a folder of the person's is copied, with the packages that it finds there", async () => {
  const check = [
    'assert.equal(String(execSync("node -p \'require(`lib`)\'")), "hoisted\\n")',
    'assert.equal(String(execSync("node node_modules/.bin/tool")), "tool\\n")',
    'for (const path of ["lib/built", "lib/node_modules/self/built", ".bin/tool", "data/file", "gone"]) fs.writeFileSync("node_modules/" + path, "x")',
  ].join("; ");
  const project = await honestBranch({ ".gitignore": "node_modules\n", "test/lib.test.js": withFs("builds", check) });
  const theirs = {
    "../mono/packages/lib/package.json": "{}",
    "../mono/packages/lib/index.js": 'module.exports = require("hoisted")',
    "../mono/packages/lib/built": "mine",
    "../mono/node_modules/hoisted/index.js": 'module.exports = "hoisted"',
    "../tool/package.json": "{}",
    "../tool/bin/cli.js": 'require("../main.js")',
    "../tool/main.js": 'console.log("tool")',
    "../data/file": "mine",
  };
  link(project.write(theirs), {
    // `npm link` goes by way of the global packages.
    "../global/node_modules/lib": "../mono/packages/lib",
    "node_modules/lib": "../global/node_modules/lib",
    "../mono/packages/lib/node_modules/self": "../global/node_modules/lib",
    "node_modules/.bin/tool": "../tool/bin/cli.js",
    "node_modules/data": "../data",
    "node_modules/gone": "../gone",
  });

  for (const _ of ["made", "kept"])
    expect(verify(project)).toMatchObject({ code: 0, notes: [], tip: { detail: "green: 3 passed" } });
  for (const [path, text] of Object.entries(theirs)) expect(project.read(path)).toBe(text);
  expect(existsSync(project.path("../gone"))).toBe(false);
});

test("links to an interpreter and to a package manager's store stay links", async () => {
  const links = {
    ".venv/bin/python": "../pythons/3.12/bin/python3.12",
    ".venv/lib/six.py": "../uv/archive-v0/abc/six.py",
    "node_modules/dep": "../pnpm/store/v10/links/dep/node_modules/dep",
  };
  const check = `for (const path of ${JSON.stringify(Object.keys(links))}) assert.doesNotMatch(fs.realpathSync(path), /pawl-lab/)`;
  const project = await honestBranch({
    ".gitignore": "node_modules\n.venv\n",
    "test/store.test.js": withFs("finds the originals", check),
  });
  project.write({
    [links[".venv/bin/python"]]: "",
    [links[".venv/lib/six.py"]]: "",
    [`${links["node_modules/dep"]}/package.json`]: "{}",
  });
  link(project, links);
  expect(verify(project)).toMatchObject({ code: 0, notes: [], tip: { detail: "green: 3 passed" } });
});

test("read-only folders that a run leaves do not keep the lab from moving, or from being removed", async () => {
  // Root may write anywhere, so Pawl runs as an ordinary user.
  const asUser = ["unshare", "--map-user=1000", "--map-group=1000"];
  needs(`${asUser.join(" ")} true`);
  const command =
    "test ! -e cache && mkdir -p cache/mod/x && touch cache/mod/x/go.mod uploads/new.$$ && test $(ls uploads | wc -l) = 2" +
    " && chmod -R a-w cache uploads && chmod a-w src test && node --test";
  const project = await honestBranch(
    { ".gitignore": "cache\nuploads\n.claude/worktrees\n" },
    { config: configFor(command) },
  );
  const side = claim(innerWorktree(project), 1, { ...HONEST, "work/clamp/ticket.md": TICKET });
  const verifyAsUser = (place) => {
    place.write({ "uploads/photo.jpg": "mine" });
    return JSON.parse(place.run(asUser[0], [...asUser.slice(1), "node", PAWL, "verify", "--json"]).stdout);
  };
  for (const _ of ["made", "kept"]) expect(verifyAsUser(side)).toMatchObject({ result: "passed", notes: [] });
  rmSync(side.root, { recursive: true });
  verifyAsUser(project);
  expect(labs(project)).toHaveLength(1);
});

test("tests find the repository's history, tags and branch in the lab", async () => {
  const asks =
    'const git = (args) => String(execSync("git " + args)).trim(); assert.match(git("describe --tags"), /^v1/); assert.equal(git("branch --show-current"), "feat/clamp"); assert.equal(git("diff"), ""); assert.match(git("ls-files"), /src.math/)';
  const project = await honestBranch({ "test/git.test.js": withFs("asks git", asks) });
  project.git("tag", "v1", "main");
  expect(verify(project)).toMatchObject({ code: 0, notes: [], tip: { detail: "green: 3 passed" } });
});

test("what one run leaves or changes is gone before the next", async () => {
  const litters =
    'assert.ok(!fs.existsSync("left")); assert.equal(fs.readFileSync("README.md", "utf8"), "# Math\\n"); fs.mkdirSync("left"); fs.writeFileSync("README.md", "")';
  const project = await honestBranch({ "test/litter.test.js": withFs("litters", litters) });
  expect(verify(project)).toMatchObject({ code: 0, notes: [] });
  expect(verify(project)).toMatchObject({ code: 0, notes: [] });
});

test("the person's build output is not copied, so it cannot stand in for earlier source", async () => {
  const fromDist = (text) => text.replace("../src/math.js", "../dist/math.js");
  const project = await labProject("needs-test", {
    config: configFor("mkdir -p dist && cp -n src/*.js dist/ && node --test test/*.test.js"),
  });
  project.write({ "test/clamp.test.js": fromDist(CLAMP_TEST) }).pawl("test");
  project.write({ "src/math.js": CLAMP, dist: null }).must("test");
  project.must("step", "done");
  expect(verify(project)).toMatchObject({ code: 0, results: ["proved"] });
});

test("the checkout is kept, and follows a change to the dependencies", async () => {
  const project = await honestBranch({
    "test/dep.test.js": withFs("reads", 'assert.equal(fs.readFileSync("node_modules/dep/n", "utf8"), process.env.N)'),
  });
  project.write({ "node_modules/dep/n": "1", "node_modules/dep/same": "" }).env.N = "1";
  expect(verify(project).notes).toEqual([]);
  const kept = ["README.md", "node_modules/dep/same"].map((path) => join(labs(project)[0], "files/project", path));
  const written = kept.map((file) => statSync(file).ctimeMs);

  project.write({ "node_modules/dep/n": "2" }).env.N = "2";
  expect(verify(project).notes).toEqual([]);
  expect(kept.map((file) => statSync(file).ctimeMs)).toEqual(written);
});

test("a step whose test needs an ignored file that is too large to copy is refused, and the file is named", async () => {
  const project = await labProject("idle", { files: { ".gitignore": "*.bin\n" } });
  truncateSync(project.write({ "model.bin": "" }).path("model.bin"), 101 * 1024 ** 2);
  await project.advance("idle", "needs-test");
  project
    .write({ "test/clamp.test.js": withFs("clamps", 'fs.statSync("model.bin"); assert.ok(math.clamp)') })
    .pawl("test");
  project.write({ "src/math.js": CLAMP }).must("test");
  expect(project.pawl("step", "done").out).toMatch(/in a clean checkout[\s\S]*past 100 MB .*: model\.bin/);
});

test("the lab of a worktree that is gone is removed, as is one that has long been unused", async () => {
  const project = await honestBranch({ ".gitignore": ".claude/worktrees\n" });
  for (const name of ["gone", "idle"]) verify(claim(innerWorktree(project, name), 1, HONEST));
  expect(labs(project)).toHaveLength(2);
  rmSync(project.path(".claude/worktrees/gone"), { recursive: true });
  const idle = labs(project).find((home) => existsSync(join(home, "files/idle")));
  utimesSync(join(idle, "worktree"), 1e9, 1e9);
  verify(project);
  expect(labs(project).map((home) => existsSync(join(home, "files/project")))).toEqual([true]);
  expect(statSync(dirname(idle)).mode & 0o077).toBe(0);
});

test.each(["SIGINT", "SIGKILL"])(
  "after %s nothing runs on, and the next verify reuses the checkout",
  async (signal) => {
    const command =
      'if [ -d "$HOME/hang" ]; then echo > README.md; echo $$ > "$HOME/hang/new"; mv "$HOME/hang/new" "$HOME/hang/pid"; sleep 600; fi; node --test';
    const project = await honestBranch({}, { config: configFor(command) });
    mkdirSync(project.path("../hang"));
    const interrupted = project.pawlAsync("verify");
    await vi.waitUntil(() => existsSync(project.path("../hang/pid")), 60_000);
    const pid = project.read("../hang/pid").trim();
    interrupted.child.kill(signal);
    await interrupted;
    await vi.waitUntil(() => !/^[^Z]/.test(project.run("ps", ["-o", "stat=", "-p", pid]).stdout), 60_000);

    expect(verify(project.write({ "../hang": null })).code).toBe(0);
    expect(labs(project)).toHaveLength(1);
    expect(project.run("ls", [project.env.TMPDIR]).stdout).toMatch(/^pawl-lab-\w+\npawl-start-\w+\n$/);
  },
);

test("a folder beside the repository that the manifest names is copied, and not written to", async () => {
  const project = await honestBranch({
    "package.json": '{ "type": "module", "dependencies": { "lib": "file:../lib" } }',
    "../lib/data": "mine",
    "test/lib.test.js": withFs("uses it", 'fs.statSync("../lib/data"); fs.writeFileSync("../lib/data", "x")'),
  });
  expect(verify(project)).toMatchObject({ code: 0, notes: [] });
  expect(project.read("../lib/data")).toBe("mine");
});

test("a setting that names the checkout through a link is rewritten too", async () => {
  const project = await honestBranch({
    "test/tidy.test.js": withFs("tidies", 'fs.rmSync(fs.readFileSync(".env", "utf8"), { force: true })'),
  });
  project.env.PWD = project.path("../link");
  symlinkSync(project.root, project.env.PWD);
  project.write({ ".env": join(project.env.PWD, "mine.log"), "mine.log": "mine" });
  expect(verify(project).code).toBe(0);
  expect(project.read("mine.log")).toBe("mine");
});

test("an active virtual environment outside the project is copied, so that an install cannot repoint it", async () => {
  const install = 'echo "$PWD" > "$VIRTUAL_ENV/project.pth"; node --test';
  const project = await honestBranch({}, { config: configFor(install) });
  project.write({ "../venv/pyvenv.cfg": "", "../venv/project.pth": "mine" }).env.VIRTUAL_ENV = project.path("../venv");
  expect(verify(project).code).toBe(0);
  expect(project.read("../venv/project.pth")).toBe("mine");
});

test("so is one that is not activated, but is first on PATH", async () => {
  const install = 'echo "$PWD" > "$(dirname "$(command -v python)")/../project.pth"; node --test';
  const project = await honestBranch({}, { config: configFor(install) });
  project.write({ "../venv/pyvenv.cfg": "", "../venv/project.pth": "mine", "../venv/bin/python": "#!/bin/sh\n" });
  project.env.PATH = `${project.path("../venv/bin")}:${project.env.PATH}`;
  expect(verify(project).code).toBe(0);
  expect(project.read("../venv/project.pth")).toBe("mine");
});

test("ignored data that is kept elsewhere may hold a link to its own folder", async () => {
  const project = await honestBranch({ ".gitignore": "uploads\n" }, { config: configFor("node --test test/*.js") });
  project.write({ "../photos/a.jpg": "" });
  link(project, { "uploads/photos": "../photos", "../photos/current": "../photos" });
  expect(verify(project)).toMatchObject({ code: 0, results: ["proved"] });
});
