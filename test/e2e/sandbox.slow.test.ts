import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { backlog, card, step, work, worktree } from "../backlog/support.ts";
import { agent, bash, named } from "../support/client/index.mjs";
import { needs } from "../support/needs.ts";
import { createProject, PLAN, Project, TICKET, testFile } from "../support/project.ts";
import { clampAndReview, expectRefusal, put, REVIEWERS, useInstalledPawl, verdicts } from "./support.ts";

const converse = useInstalledPawl();

/** The client's arguments for a sandbox that no command may leave. */
function sandbox(more = {}) {
  needs("bwrap --ro-bind / / --unshare-net true && socat -V");
  const settings = { enabled: true, failIfUnavailable: true, allowUnsandboxedCommands: false, ...more };
  return ["--settings", JSON.stringify({ sandbox: settings })];
}

const committed = (project) => project.git("diff", "--name-only", "main", "HEAD", "--", ":!work").split("\n");

test("a whole ticket runs in the sandbox, and the lab proves it again there", async () => {
  const files = {
    "node_modules/one/index.js": "module.exports = 1;\n",
    "test/one.test.js": testFile("has its dependency", "assert.equal(one, 1)").replace(/^/, 'import one from "one";\n'),
  };
  const project = await createProject("idle", { files });
  const script = [
    named("doctor", bash("test -c .bashrc && pawl doctor")),
    put(project, "work/clamp/ticket.md", TICKET),
    bash("pawl refine clamp"),
    put(project, "work/clamp/plan.md", PLAN),
    bash("pawl plan && pawl implement"),
    ...clampAndReview(project),
    named("verify", bash("pawl verify")),
  ];
  const run = await converse(project, script, { args: sandbox(), agents: verdicts() });
  expect(run.named.doctor.text).toContain("✓ sandbox: on");
  expect(run.named.verify.text).toContain("1 step, 1 proved");
  expect(project.status().phase).toBe("done");
  expect(committed(project)).toEqual(["src/math.js", "test/clamp.test.js"]);
});

test("Pawl, left outside the sandbox, commits none of the placeholders of a command that is inside", async () => {
  const project = await createProject("green");
  const script = [
    bash("until git diff --quiet HEAD; do sleep 1; done", { run_in_background: true }),
    bash("true"),
    () => void expect(existsSync(project.path(".bashrc"))).toBe(true),
    bash("pawl step done"),
  ];
  await converse(project, script, { args: sandbox({ excludedCommands: ["pawl *"] }) });
  expect(committed(project)).toEqual(["src/math.js", "test/clamp.test.js"]);
});

test("a worker takes over another's work in the sandbox, and the person merges it", async () => {
  const project = await backlog({ a: "" });
  const dispatch = (worker, ...after) =>
    converse(project, [agent("pawl:worker"), ...after], {
      args: sandbox(),
      agents: { ...verdicts(), "pawl:worker": worker },
    });
  await dispatch(function* () {
    yield* work("a", "red");
    yield bash("pawl stuck --why 'Out of ideas'");
  });
  const first = new Project(card(project, "a").worktree, project.env);
  project.must("release", "a");
  const heir = function* () {
    const { text } = yield named("claim", bash("pawl claim a"));
    yield* step(text.match(/ in (.*)\. PAWL_WORKER/)[1], "a", { from: "red" });
  };
  const lookCloser = () => named("test", bash(`(cd '${card(project, "a").worktree}' && pawl test --fresh)`));
  const run = await dispatch(heir, lookCloser);
  expect(run.named.claim.text).toContain("Took over the branch");
  expect(run.named.test.text).toContain("2 passed");
  expect(first.git("status", "--short", "--branch")).toBe("## HEAD (no branch)");

  await converse(project, [], { prompt: "/pawl:accept a --merge", args: sandbox() });
  expect(card(project, "a").status).toBe("merged");
  expect(existsSync(first.root)).toBe(false);
});

test("a worker that starts in a worktree of its own finishes, though the main checkout is closed to it", async () => {
  const project = await backlog({ a: "" });
  const options = { args: sandbox(), agents: verdicts() };
  const { results } = await converse(worktree(project, "one"), () => work("a"), options);
  expect(results.at(-1).isError, results.at(-1).text).toBe(false);
  await project.type("accept", "a --merge");
  expect(card(project, "a").status).toBe("merged");
});

test("from a subfolder, Pawl and doctor name the remedy, and it works", async () => {
  const project = await createProject("green");
  const cwd = project.path("src");
  const closed = await converse(project, [bash("pawl step done"), bash("pawl doctor")], { cwd, args: sandbox() });
  expectRefusal(closed.results[0], /sandbox/, `/add-dir ${project.root}`);
  expectRefusal(closed.results[1], /✗ sandbox/, `/add-dir ${project.root}`);

  const script = [bash("pawl step done && pawl review start"), REVIEWERS, bash("pawl review finish")];
  await converse(project, script, { cwd, args: [...sandbox(), "--add-dir", project.root], agents: verdicts() });
  expect(project.status().phase).toBe("done");
  expect(committed(project)).toEqual(["src/math.js", "test/clamp.test.js"]);
});
