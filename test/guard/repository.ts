import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll } from "vitest";
import { locateRepository } from "../../src/git/locate.ts";
import { guard } from "../../src/host/hooks/guard.ts";
import { bindBranch } from "../../src/ledger/layout.ts";
import { logOfTicket } from "../../src/ledger/logs.ts";
import { pinOf } from "../../src/workspace/content.ts";
import { readSettings } from "../../src/workspace/files/read-config.ts";
import { openWorkspace } from "../../src/workspace/open.ts";

const parent = realpathSync(mkdtempSync(join(tmpdir(), "pawl guards é-")));
afterAll(() => rmSync(parent, { recursive: true }));

export const MATH = "export const add = (a, b) => a + b;\n";
const TICKET = {
  title: "Clamp",
  kind: "feature",
  criteria: [{ id: "AC1", text: "Clamps." }],
  scope: [],
  blockedBy: [],
};
const STEP = { title: "Clamp", criteria: ["AC1"], mode: "test-first" };
const ORDER = ["off", "idle", "planned", "needs-test", "red", "green", "reviewing", "done"];

/**
 * A real repository with a remote, in one of the states of fixtures/guards/cases.jsonl. Its events are recorded
 * directly, which is far quicker than running the tests that would earn them. Judged commands are never executed.
 */
export async function repositoryIn(state, { lane = "full", config = "", files = {} } = {}) {
  const home = mkdtempSync(join(parent, "home-"));
  const root = join(home, "app");
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", GIT_EDITOR: "true" };
  const git = (...args) => execFileSync("git", args, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trim();
  const put = (path, text) => {
    mkdirSync(dirname(resolve(root, path)), { recursive: true });
    writeFileSync(resolve(root, path), text);
  };
  const commit = (changes = {}) => {
    for (const [path, text] of Object.entries(changes)) put(path, text);
    git("add", "-A");
    git("commit", "-qm", "change");
  };
  const workspace = () => openWorkspace(root, env);
  async function call(tool_name, tool_input, cwd = root) {
    const answer = (await guard({ tool_name, tool_input }, cwd, env))?.hookSpecificOutput;
    return { verdict: answer?.permissionDecision ?? "allow", reason: answer?.permissionDecisionReason };
  }
  const project = {
    ...{ home, root, env, git, put, commit, workspace, call },
    run: (command, cwd) => call("Bash", { command }, cwd),
    write: (path, content = "new\n") => call("Write", { file_path: resolve(root, path), content }),
  };
  const reaches = (stage) => ORDER.indexOf(state === "stale" ? "green" : state) >= ORDER.indexOf(stage);

  put("../.gitconfig", "[user]\nname = t\nemail = t@example.com\n[init]\ndefaultBranch = main\n");
  put(".gitignore", "node_modules\ndist\n*.log\n.env\n");
  if (reaches("idle")) put(".claude/pawl.yaml", `test:\n  command: node --test\n${config}`);
  git("init", "-q");
  git("init", "-q", "--bare", "../origin.git");
  commit({
    "package.json": "{}\n",
    "src/math.js": MATH,
    "test/math.test.js": "// add\n",
    "README.md": "# add\n",
    "docs/a.md": "a\n",
    ...files,
  });
  git("remote", "add", "origin", "../origin.git");
  git("push", "-qu", "origin", "main");
  if (!reaches("planned")) return project;

  const repo = locateRepository(root, env);
  const start = git("rev-parse", "HEAD");
  const opened = { id: "clamp", lane, branch: "feat/clamp", base: "main", mergeBase: start, ticket: TICKET };
  git("switch", "-qc", "feat/clamp");
  put("work/clamp/ticket.md", "ticket\n");
  put("work/clamp/plan.md", "plan\n");
  logOfTicket(repo, "clamp").append([{ type: "opened", ...opened, settings: await readSettings(repo) }]);
  bindBranch(repo, "feat/clamp", "clamp");
  const ticket = await workspace();
  if (lane === "full") ticket.record({ type: "planned", ticket: TICKET, steps: [STEP] });
  if (reaches("needs-test")) ticket.record({ type: "implementing", start });
  if (reaches("red")) {
    put("test/clamp.test.js", "// clamp\n");
    ticket.record({ type: "red", red: { tree: ticket.fingerprint(), tests: [{ id: "clamp" }], weak: false } });
  }
  if (reaches("green")) {
    put("src/math.js", `${MATH}export const clamp = Math.min;\n`);
    ticket.record({ type: "passed", tree: ticket.fingerprint(), full: true });
  }
  if (state === "stale") put("src/math.js", `${MATH}export const clamp = Math.max;\n`);
  if (reaches("reviewing")) {
    commit();
    ticket.record({ type: "step-done", proof: { commit: git("rev-parse", "HEAD"), by: "test-first" }, fixed: [] });
  }
  if (reaches("done")) ticket.record({ type: "review-waived", pin: pinOf(ticket, ticket.fingerprint()) });
  return project;
}

const shared = new Map();

/** One repository per state, for tests that only ask for verdicts. */
export function sharedRepository(state) {
  if (!shared.has(state)) shared.set(state, repositoryIn(state));
  return shared.get(state);
}
