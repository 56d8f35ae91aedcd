import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { backlog, toRed, toReview, worktree } from "../../backlog/support.ts";
import { ADD, CLAMP, CONFIG, createProject, PASS, report, testFile } from "../../support/project.ts";

const PRIVATE = { "customers.csv": "id\n1\n", "notes.md": "Private.\n", "src/scratch.js": "// mine\n" };
const THOUGHT = { "README.md": "# Math\nHalf a thought\n" };

const committed = (project, tip = "HEAD") =>
  project.git("diff", "--name-only", "main", tip, "--", ":!work").split("\n").filter(Boolean);

const isStored = (project, file) => {
  const env = { ...project.env, GIT_OBJECT_DIRECTORY: project.path(".git/pawl/objects") };
  return project.run("git", ["cat-file", "-e", project.git("hash-object", file)], { env }).code === 0;
};

describe("what was there before the ticket", () => {
  it("is never stored, parked, committed or pushed in the full lane", async () => {
    const project = (await createProject()).write({ ...PRIVATE, ...THOUGHT, "work/clamp/research.md": "Found.\n" });
    project.must("test");
    await project.advance("idle", "green");
    project.must("park");
    expect(project.read("src/scratch.js")).toBe("// mine\n");
    project.must("unpark");
    await project.advance("green", "done");
    project.pawl("push", "--wip");
    await project.type("approve");
    project.must("push", "--wip");

    expect(committed(project, "origin/feat/clamp")).toEqual(["src/math.js", "test/clamp.test.js"]);
    expect(project.git("ls-files", "work")).toContain("work/clamp/research.md");
    for (const [file, text] of Object.entries({ ...PRIVATE, ...THOUGHT })) {
      expect(project.read(file)).toBe(text);
      expect(isStored(project, file), file).toBe(false);
    }
  });

  it("is named by a quick ticket, joins it once staged, and does not stop the next ticket", async () => {
    const project = (await createProject()).write({ ...PRIVATE, "docs/new.md": "New.\n" });
    expect(project.must("quick", "Add a page")).toMatch(/Left alone.*docs\/new\.md.*git add/);
    expect(project.pawl("step", "done").out).toMatch(/nothing has changed.*\nLeft alone/);
    project.git("add", "docs/new.md");
    project.must("step", "done");
    expect(committed(project)).toEqual(["docs/new.md"]);

    project.must("quick", "Another");
    project.write({ "README.md": "# Maths\n" }).must("step", "done");
    expect(committed(project)).toEqual(["README.md"]);
  });

  it("does not include Pawl's config, and stays out when the ticket stops ignoring it", async () => {
    const project = (await createProject("off")).write({ ".env": "KEY=1\n" });
    project.must("init");
    project.must("quick", "Tidy the ignore rules");
    project.write({ ".gitignore": "node_modules\n" }).must("step", "done");
    expect(committed(project)).toEqual([".claude/pawl.yaml", ".gitignore"]);
  });

  it("is named by its folder, which may gain the person's data and the ticket's code", async () => {
    const rows = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`exports/${index}.csv`, `${index}`]));
    const project = (await createProject()).write(rows);
    expect(project.must("quick", "Add an exporter")).toContain("no commit: exports/.");
    project.write({ "exports/later.csv": "1", "exports/run.js": "// new\n" }).must("step", "done");
    expect(committed(project)).toEqual(["exports/run.js"]);
  });

  it("stays out after it is moved, and saved again there", async () => {
    const project = (await createProject()).write({ ...PRIVATE, ".env": "KEY=1\n" });
    project.must("quick", "Tidy");
    renameSync(project.path(".env"), project.path("settings.env"));
    renameSync(project.path("src/scratch.js"), project.path("src/tried.js"));
    project.write(THOUGHT).must("test");
    project.write({ "src/tried.js": "// still mine\n" }).must("step", "done");
    expect(committed(project)).toEqual(["README.md"]);
  });

  it("has tests that neither fail the ticket nor count for it", async () => {
    const project = (await createProject()).write({ "test/mine.test.js": testFile("mine", "assert.fail()") });
    project.must("quick", "Add a clamp");
    expect(project.write({ "src/math.js": CLAMP }).must("step", "done")).toContain("Not counted");
    expect(committed(project)).toEqual(["src/math.js"]);
  });

  it("is told by its date where an older Pawl noted nothing", async () => {
    const project = await (await createProject()).write(PRIVATE).advance("idle", "red");
    const log = project.path(".git/pawl/tickets/clamp/events.jsonl");
    writeFileSync(log, readFileSync(log, "utf8").replace(',"notedFiles":true', ""));
    rmSync(project.path(".git/pawl/desk/persons-files.json"));
    await project.advance("red", "reviewing");
    expect(committed(project)).toEqual(["src/math.js", "test/clamp.test.js"]);
  });

  it("stays out of the ticket that takes over a bootstrap's scaffolding", async () => {
    const project = await createProject("off", { files: { "test/math.test.js": null } });
    project.write({ "customers.csv": "id\n" }).must("init", "--bootstrap", "--test", "node --test");
    project.write({ "test/math.test.js": testFile("adds", "assert.equal(math.add(1, 2), 3)") }).must("test");
    const run = project.status().next.match(/`(.*)`/)[1];
    expect(run).toMatch(/^git add -- \.claude test && git commit/);
    expect((await project.guard({ run })).decision).toBe("allow");
    project.must("quick", "Add the first test");
    project.must("step", "done");
    expect(committed(project)).toEqual([".claude/pawl.yaml", "test/math.test.js"]);
  });

  it("is not swept up by the agent's `git add -A`, or by a git hook", async () => {
    const project = await (await createProject()).write({ ...THOUGHT, "data/a.csv": "1" }).advance("idle", "green");
    const decision = async (run) => (await project.guard({ run })).decision;
    for (const run of ["git add -A", "git add .", "git commit -am x", "git add *", "git add '*.csv'"])
      expect(await decision(run), run).toBe("deny");
    for (const run of ["git add src test", "git add data", "git add README.md", "git add src/*.js"])
      expect(await decision(run), run).toBe("allow");

    project.write({ ".git/hooks/pre-commit": "#!/bin/sh\ngit add -A\n" });
    expect(project.pawl("step", "done").out).toContain("hooks staged README.md, data/a.csv");
    project.write({ ".git/hooks/pre-commit": null }).must("step", "done");
    expect(committed(project)).toEqual(["src/math.js", "test/clamp.test.js"]);
  });
});

describe("what the person adds in mid-ticket", () => {
  const prompt = (project) => project.hook("inject-state", "prompt-submit");

  /** A quick ticket in a conversation. `during` stands for what happens while a call runs. */
  async function atWork(options?) {
    const project = await createProject("idle", options);
    const tick = () => setTimeout(15);
    async function start(tool_name, tool_input, fields = {}) {
      await tick();
      const hook = tool_name === "Bash" ? "guard-bash" : "guard-write";
      await project.hook(hook, "pre-bash", { tool_name, tool_input, ...fields });
      await tick();
      return async (tool_response = "ok") => {
        await project.hook("post-write", "batch-edit", {
          tool_calls: [{ tool_name, tool_input, tool_response }],
          ...fields,
        });
        await tick();
      };
    }
    async function run(command, during = () => {}, response?) {
      const end = await start("Bash", { command });
      during();
      await end(response);
    }
    async function write(file, content) {
      const end = await start("Write", { file_path: project.path(file), content });
      project.write({ [file]: content });
      await end();
    }
    async function finish() {
      await start("Bash", { command: "pawl step done" });
      return project.must("step", "done");
    }
    await run("pawl quick Add", () => project.must("quick", "Add"));
    return { project, start, run, write, finish };
  }

  it("stays out if no tool call wrote it, in mid-turn or between turns", async () => {
    const { project, run, write, finish } = await atWork();
    project.write({ ...PRIVATE, ...THOUGHT });
    await write("docs/new.md", "By the agent.\n");
    await run("cd docs && echo 1 > table.csv", () => project.write({ "docs/table.csv": "1\n" }));
    // A formatter goes over the person's file, too.
    await run("node generate.js", () => project.write({ "schema.sql": "Made.", "notes.md": "Private!\n" }));
    project.write({ "dump.sql": "Private", "schema.sql": null }).write({ "schema.sql": "Saved again." });
    await prompt(project);
    expect(await finish()).toMatch(/Left alone.*customers\.csv.*git add/);
    expect(committed(project)).toEqual(["docs/new.md", "docs/table.csv", "schema.sql"]);
    expect(isStored(project, "customers.csv")).toBe(false);
  });

  it("stays out if it was moved in, or came while the tests ran, though their snapshot is taken", async () => {
    const { project, run, finish } = await atWork();
    project.write({ "../old.js": "// mine\n" });
    await run("node generate.js");
    renameSync(project.path("../old.js"), project.path("src/old.js"));
    await run("pawl test", () => project.write({ "customers.csv": "id\n", "test/__snapshots__/a.snap": "1" }));
    await finish();
    expect(committed(project)).toEqual(["test/__snapshots__/a.snap"]);
  });

  it("is told from what a subagent's script writes, and what one writes in the call that commits", async () => {
    const { project, start, run } = await atWork();
    const end = await start("Bash", { command: "node slow.js" }, { agent_id: "helper" });
    await run("node quick.js");
    project.write({ "slow.csv": "1" });
    await end();
    project.write(PRIVATE);
    await start("Bash", { command: "node last.js && pawl step done" });
    project.write({ "last.csv": "1" }).must("step", "done");
    expect(committed(project)).toEqual(["last.csv", "slow.csv"]);
  });

  it("is told from the code that a background command writes, until the agent stops", async () => {
    const { project, run, finish } = await atWork();
    await run("npm run watch", undefined, "Command running in background with ID: b1.");
    await project.hook("stop-gate", "stop-with-background-shell");
    project.write({ "src/made.js": "", "customers.csv": "id\n" });
    await project.hook("stop-gate", "stop");
    await setTimeout(15);
    project.write({ "src/scratch.js": "" });
    await finish();
    expect(committed(project)).toEqual(["src/made.js"]);
  });

  it("stays out if it came after they interrupted a script", async () => {
    const { project, start, write, finish } = await atWork();
    await start("Bash", { command: "node slow.js" });
    await prompt(project.write({ "customers.csv": "id\n" }));
    await write("docs/new.md", "New.\n");
    await finish();
    expect(committed(project)).toEqual(["docs/new.md"]);
  });

  it("is taken where no hooks run, and every new file is listed", async () => {
    const { project, write, finish } = await atWork();
    await write("docs/new.md", "New.\n");
    await finish();
    const pages = Array.from({ length: 10 }, (_, index) => `docs/${index}.md`);
    project.must("quick", "By hand");
    project.write(Object.fromEntries(pages.map((page) => [page, "New.\n"])));
    expect(project.must("step", "done")).toContain(`New in this commit: ${pages.join(", ")}.`);
  });

  it("stays out if it came while another branch was checked out", async () => {
    const project = await createProject();
    project.must("quick", "Add a page");
    await prompt(project);
    project.git("switch", "-q", "main");
    await prompt(project.write(PRIVATE));
    project.git("switch", "-q", "-");
    await project.guard({ write: "docs/new.md" });
    project.write({ "docs/new.md": "New.\n" }).must("step", "done");
    expect(committed(project)).toEqual(["docs/new.md"]);
  });

  it("stays out after it was stashed for another ticket", async () => {
    const project = (await createProject()).write({ ...PRIVATE, ...THOUGHT });
    project.must("quick", "First");
    const first = project.git("branch", "--show-current");
    project.git("stash", "-qu");
    project.git("switch", "-q", "main");
    project.must("quick", "Hotfix");
    project.git("switch", "-q", first);
    project.git("stash", "pop", "-q");
    project.write({ "docs/new.md": "New.\n" }).must("step", "done");
    expect(committed(project)).toEqual(["docs/new.md"]);
  });
});

describe("earlier edits to prose", () => {
  it("stay the person's while they go on writing, until the ticket edits that file", async () => {
    const project = (await createProject()).write({ ...THOUGHT, "docs/index.md": "# Docs\nDraft\n" });
    project.must("quick", "Fix the docs");
    await project.write({ "README.md": "# Math\nA whole thought\n" }).hook("inject-state", "prompt-submit");
    await project.guard({ write: "docs/index.md" });
    await project.edit({ "docs/index.md": "# The docs\nDraft\n" });
    await project.hook("inject-state", "prompt-submit");
    project.write({ "README.md": "# Math\nTyped while the agent works\n" }).must("step", "done");
    expect(committed(project)).toEqual(["docs/index.md"]);
  });

  it("are not taken in place of a newer file that was left alone", async () => {
    const project = (await createProject()).write(THOUGHT);
    project.must("quick", "Add a Dockerfile");
    project.write({ ".docker/Dockerfile": "FROM node\n" });
    expect(project.pawl("step", "done").out).toMatch(/nothing has changed.*\nLeft alone.*Dockerfile/);
  });

  it("are the change of a quick ticket that makes no other", async () => {
    const project = (await createProject()).write({ ...PRIVATE, "README.md": "# Maths\n" });
    project.must("quick", "Fix a typo");
    expect(project.must("step", "done")).toContain("README.md is the only change");
    expect(committed(project)).toEqual(["README.md"]);
  });
});

describe("a commit that would not pass without one of them", () => {
  const LIMIT = { "src/limit.js": "export const max = 3;\n" };

  it("is refused in the quick lane, by the name of that file alone", async () => {
    const project = (await createProject()).write({ ...PRIVATE, ...LIMIT });
    project.must("quick", "Export the limit");
    const { out } = project.write({ "src/math.js": `${ADD}export * from "./limit.js";\n` }).pawl("step", "done");
    expect(out).toContain("the tests do not pass without src/limit.js,");
    expect(out).toContain("`git add -- src/limit.js`");
    project.git("add", "--", "src/limit.js");
    project.must("step", "done");
    expect(committed(project)).toEqual(["src/limit.js", "src/math.js"]);
  });

  it("is refused in a test-first step, even where the failure does not name the file", async () => {
    const project = await (await createProject()).write({ ...PRIVATE, "max.dat": "3" }).advance("idle", "red");
    const reads = 'import fs from "node:fs";\nexport const clamp = () => (fs.existsSync("max.dat") ? 3 : 0);\n';
    project.write({ "src/math.js": reads + ADD }).must("test");
    expect(project.pawl("step", "done").out).toContain("without max.dat,");
  });

  it("is refused when only a check needs it", async () => {
    const project = await createProject("idle", { config: `${CONFIG}checks:\n  typecheck: cat types.d.ts\n` });
    project.write({ "types.d.ts": "" }).must("quick", "Add a clamp");
    const { out } = project.write({ "src/math.js": CLAMP }).pawl("step", "done");
    expect(out).toContain("typecheck does not pass without types.d.ts");
  });

  it("is not confused with a test that only fails in the lab", async () => {
    const files = { "test/here.test.js": testFile("here", 'assert.ok(!process.cwd().includes("pawl-lab"))') };
    const project = (await createProject("idle", { files })).write(PRIVATE);
    project.must("quick", "Add a clamp");
    project.write({ "src/math.js": CLAMP }).must("step", "done");
    expect(committed(project)).toEqual(["src/math.js"]);
  });
});

describe("another plugin's markers and logs", () => {
  const markers = (text) => ({
    ".claude/.last-run": text,
    ".other/state.json": text,
    "logs/stop.json": text,
    ".claude/sessions/today.md": text,
  });

  it("are not committed and void no review, though new source does", async () => {
    const project = await createProject("red");
    project.write({ ...markers("1"), ".github/workflows/ci.yml": "on: push\n", ".editorconfig": "" });
    await project.advance("red", "reviewing");
    project.must("review", "start");
    project.write({ ...markers("2"), "subagent-finished": "" });
    for (const name of project.status().review.awaiting) await (await project.launch(name)).answer(report(PASS));
    project.must("review", "finish");
    expect(project.status().phase).toBe("done");
    expect(project.write({ "src/late.js": "" }).status().phase).toBe("reviewing");

    project.must("amend", "--step", "Add a module (no test: empty)");
    project.must("step", "done");
    expect(committed(project)).toEqual([
      ".editorconfig",
      ".github/workflows/ci.yml",
      "src/late.js",
      "src/math.js",
      "test/clamp.test.js",
    ]);
  });

  it("do not restart the stop gate's count", async () => {
    const project = await createProject("red");
    await project.edit({ "src/math.js": `${ADD}// thinking\n` });
    const decisions = [];
    for (const stop of ["1", "2", "3", "4"]) {
      project.write({ ...markers(stop), "stops.txt": stop, "session.md": stop });
      decisions.push((await project.hook("stop-gate", "stop"))?.decision);
    }
    expect(decisions).toEqual(["block", "block", "block", undefined]);
  });
});

describe("a claim", () => {
  it("carries the ticket's files to another worktree, and nobody else's", async () => {
    const project = (await backlog({ a: "" })).write({ ...PRIVATE, ...THOUGHT });
    toRed(project, "a").must("release");
    const next = worktree(project, "next").write({ "test/a.test.js": "// mine\n", "key.pem": "mine" });
    expect(next.pawl("claim", "a").out).toContain("not a's: test/a.test.js");
    next.write({ "test/a.test.js": null }).must("claim", "a");

    for (const [file, text] of Object.entries({ ...PRIVATE, ...THOUGHT })) expect(project.read(file)).toBe(text);
    expect(existsSync(next.path("customers.csv"))).toBe(false);
    expect(committed(toReview(next, "a"))).toEqual(["src/a.js", "test/a.test.js"]);
  });

  it("is not needed for the files of a worktree that merely switches to the branch to stay out", async () => {
    const project = await createProject("reviewing");
    project.git("switch", "-q", "main");
    const other = worktree(project, "other").write(PRIVATE);
    other.git("switch", "-q", "feat/clamp");
    await other.review();
    expect(committed(other)).toEqual(["src/math.js", "test/clamp.test.js"]);
  });
});
