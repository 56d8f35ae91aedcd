import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { notePersonsFiles } from "../../src/workspace/files/persons-files.ts";
import { repositoryIn, sharedRepository } from "./repository.ts";

// In green, src/math.js has unstaged changes, test/clamp.test.js is untracked, and docs/ is clean.
it.each([
  "git checkout src/",
  "git checkout src",
  "git checkout -- docs src",
  "git checkout HEAD src",
  "git checkout main -- src",
  "git restore src",
  "git restore -SW src",
  "git restore --source=origin/main src",
  "git restore 'src/*.js'",
  "git restore '*.js'",
  "git checkout ':(glob)**/*.js'",
  "git checkout src/*",
  "for file in src/*.js; do git restore $file; done",
  "git ls-files src | xargs git checkout --",
  "git checkout $(git diff --name-only)",
  "git diff --name-only | xargs git restore",
  "git restore --pathspec-from-file=list",
  "git checkout --pathspec-from-file=list",
  "cd src && git checkout .",
  "cd docs && git restore ../src",
  "git -C docs restore :/src",
  "git rm -rf src",
  "git stash pop && git checkout docs/",
])("%s asks", async (command) => {
  const { verdict, reason } = await (await sharedRepository("green")).run(command);
  expect(verdict).toBe("ask");
  expect(reason).toContain("discards uncommitted work");
});

it.each([
  "git checkout docs/",
  "git checkout test/",
  "git checkout HEAD -- test",
  "git restore src/math.js",
  "git restore :/src/math.js",
  "git restore docs src/math.js",
  "git restore '*.md'",
  "git restore src ':!src/math.js'",
  "git restore --staged src",
  "cd docs && git checkout .",
  "git stash && git checkout main -- src",
  "git rm -r src",
])("%s does not ask", async (command) => {
  expect((await (await sharedRepository("green")).run(command)).verdict).toBe("allow");
});

it("names what would be lost", async () => {
  const { reason } = await (await sharedRepository("green")).run("git checkout src/");
  expect(reason).toContain("restoring src/ (changed: src/math.js)");
});

const WORK = "the only copy";

const SET_UPS = {
  "a staged change": ({ put, git }) => [put("docs/a.md", WORK), git("add", "docs")],
  "a staged new file": ({ put, git }) => [put("docs/new.md", WORK), git("add", "docs")],
  "a file that is yet to be added": ({ put, git }) => [put("docs/new.md", WORK), git("add", "-N", "docs")],
  "an untracked file that a revision has": ({ put, git }) => [git("rm", "-q", "docs/a.md"), put("docs/a.md", WORK)],
};

it.each(Object.keys(SET_UPS))("with %s, a command asks exactly when git would lose it", async (name) => {
  const { run, root, env, ...project } = await repositoryIn("idle");
  for (const command of [
    "git checkout -- docs",
    "git checkout HEAD -- docs",
    "git restore --source=HEAD docs",
    "git restore -SW docs",
    "git reset -q && git checkout -- docs",
  ]) {
    project.git("reset", "-q", "--hard");
    project.git("clean", "-qfd");
    SET_UPS[name](project);
    const { verdict } = await run(command);
    const search = `${command}; grep -r '${WORK}' docs; git grep --cached '${WORK}'; true`;
    const isKept = execFileSync("sh", ["-c", search], { cwd: root, env, stdio: "pipe" }).length > 0;
    expect(verdict, command).toBe(isKept ? "allow" : "ask");
  }
});

it("brings back a deleted folder without asking", async () => {
  const { run, root } = await repositoryIn("idle");
  rmSync(join(root, "src"), { recursive: true });
  expect((await run("git checkout src/")).verdict).toBe("allow");
});

/** A ticket in green, in a checkout that holds the person's files, build output and dependencies. */
async function lived() {
  const project = await repositoryIn("green", {
    files: { ".gitignore": "node_modules\ndist\nbuild/*\n.cache\n*.log\n.env\nuploads\n" },
  });
  const files = ".env uploads/a.png notes/plan.md customers.csv debug.log ../outside.txt";
  const output = "node_modules/a/index.js dist/a.js build/a.js .cache/a coverage/index.html";
  for (const path of `${files} ${output}`.split(" ")) project.put(path, "x\n");
  notePersonsFiles(await project.workspace(), "clamp", (path) => !/^(src|test)\//.test(path));
  return project;
}

it("asks before deleting what nothing brings back, and names it", async () => {
  const { run, put } = await lived();
  put("docs/new.md", "The ticket's.\n");
  for (const [command, lost] of [
    ["rm customers.csv", "customers.csv"],
    ["rm -f *.csv dist/a.js", "customers.csv"],
    ["cd docs && rm -rf ../notes", "notes/plan.md"],
    ["find . -name '*.csv' -delete", "customers.csv"],
    [`python3 -c "import shutil; shutil.rmtree('notes')"`, "notes/plan.md"],
    ["git clean -f customers.csv", "customers.csv"],
    ["rm -r src", "src/math.js"],
    ["rm -r docs", "docs/new.md"],
    ["rm .env", ".env"],
    ["cp README.md .env", ".env"],
    ["mv README.md customers.csv", "customers.csv"],
    ["rm uploads/*", "uploads/a.png"],
    ["git clean -fdX", ".env, uploads/a.png"],
    ["git clean -fX", ".env"],
    ["git clean -fdX -e '!.env'", "uploads/a.png"],
  ]) {
    const { verdict, reason } = await run(command);
    expect(verdict, command).toBe("ask");
    expect(reason, command).toContain(`git has no copy of ${lost} (`);
  }
});

it("does not ask about everyday deletions", async () => {
  const { run, write, put } = await lived();
  await write("src/helper.js");
  put("src/helper.js", "x\n");
  put("trial/a.js", "x\n");
  for (const command of [
    "rm src/helper.js",
    "rm -r trial",
    "rm src/math.js",
    "rm -r docs README.md",
    "rm -rf node_modules dist build .cache coverage *.log",
    "rm build/a.js",
    "rm ../outside.txt",
    "mv customers.csv notes/",
    "cp -n README.md .env",
    "mv .env .env.old && cp README.md .env",
    "cp src/math.js dist/a.js",
    "cp src/helper.js src/math.js",
    "git clean -fdX dist build",
    "git clean -fdX -e '!.env' -e '!uploads'",
    "cd src && git clean -fdX",
    "git clean -ndX",
  ])
    expect((await run(command)).verdict, command).toBe("allow");
});

it("does not ask about ignored lockfiles, reports and sites, which a tool writes again", async () => {
  const ignored = ["package-lock.json", "composer.lock", "coverage.xml", "_site", "tmp", ".terraform"];
  const { run, put } = await repositoryIn("idle", { files: { ".gitignore": ignored.join("\n") } });
  const made = "package-lock.json composer.lock coverage.xml _site/index.html tmp/cache/a .terraform/providers/a";
  for (const path of made.split(" ")) put(path, "x\n");
  expect((await run("git clean -fdX")).verdict).toBe("allow");
  put("tmp/draft.md", "x\n");
  expect((await run("rm -rf tmp")).verdict).toBe("ask");
});

it("lets the agent delete what it made with no ticket open, ignored or not", async () => {
  const { run, write, put } = await repositoryIn("idle");
  put("mine.md", "x\n");
  await write("scratch.md");
  put("scratch.md", "x\n");
  await write("mine.md");
  await setTimeout(15);
  await run("node set-up.js");
  await setTimeout(15);
  for (const path of [".env", "out.csv"]) put(path, "x\n");
  expect((await run("rm scratch.md .env out.csv")).verdict).toBe("allow");
  expect((await run("rm mine.md")).verdict).toBe("ask");
});
