import fc from "fast-check";
import { expect, test } from "vitest";
import { loadView } from "../../src/cli/views/load.ts";
import { describeMove } from "../../src/ticket/move-wording.ts";
import { nextMove } from "../../src/ticket/next-move.ts";
import { openWorkspace } from "../../src/workspace/open.ts";
import { observe } from "../../src/workspace/situation.ts";
import { createProject, PASS, report, TICKET } from "../support/project.ts";
import { SHELL_CONFIG, SHELL_FILES } from "../support/shell-suite.ts";

const PLAN_FILE = "work/clamp/plan.md";
const TICKET_FILE = "work/clamp/ticket.md";
const PLAN = "## Steps\n- [ ] One (AC1)\n- [ ] Tidy (refactor)\n";
const MOST_MOVES = 80;

let serial = 0;
const append = (project, file, line) => project.write({ [file]: `${project.read(file)}${line}\n` });
const touchSource = (project) => append(project, "src/old.sh", `# Edit ${serial++}`);
const hasPlan = (project) => project.run("test", ["-f", PLAN_FILE]).code === 0;
const hasCommits = (project) => project.git("rev-list", "HEAD", "--not", "main", "--branches=paren[t]") !== "";

const baseOf = (project) => project.status().base;

/** Commits on the base without leaving the ticket's branch. */
function changeBase(project, file, text) {
  project.git("worktree", "add", "-q", "../base", baseOf(project));
  project.write({ [`../base/${file}`]: text });
  project.git("-C", "../base", "add", file);
  project.git("-C", "../base", "commit", "-qm", "Change the base");
  project.git("-C", "../base", "push", "-q", "origin", "HEAD");
  project.git("worktree", "remove", "../base");
}

/** What may happen between two moves. Each does nothing where it does not apply. */
const DETOURS = {
  "edit the source": touchSource,
  "edit the docs": (project) => append(project, "README.md", `Edit ${serial++}`),
  "commit source by hand": (project) => touchSource(project).git("commit", "-qm", "By hand", "src/old.sh"),
  "add a step to the plan": (project) =>
    hasPlan(project) && append(project, PLAN_FILE, `- [ ] Tidy ${serial++} (refactor)`),
  "reword the ticket": (project) =>
    hasPlan(project) && project.write({ [TICKET_FILE]: TICKET.replace("gives", `gives, ${serial++},`) }),
  "break the ticket": (project) => hasPlan(project) && project.write({ [TICKET_FILE]: "No front matter.\n" }),
  "drop the last commit": (project) => hasCommits(project) && project.git("reset", "-q", "HEAD~"),
  "merge the base": (project) => {
    changeBase(project, `src/base${serial++}.sh`, "true\n");
    project.run("git", ["merge", "-q", "--no-edit", baseOf(project)]);
  },
  "stop in a conflict": (project) => {
    append(project, "docs/index.md", `Ours ${serial++}`).git("commit", "-qm", "Ours", "docs/index.md");
    changeBase(project, "docs/index.md", `Theirs ${serial++}\n`);
    project.run("git", ["merge", "-q", "--no-edit", baseOf(project)]);
  },
  "rebase on the base": (project) => {
    changeBase(project, `src/base${serial++}.sh`, "true\n");
    if (project.run("git", ["rebase", "-q", "--autostash", baseOf(project)]).code !== 0)
      project.run("git", ["rebase", "--abort"]);
  },
  "pawl park": (project) => project.pawl("park"),
  "pawl step retest": (project) => project.pawl("step", "retest", "--why", "again"),
  "pawl amend --step": (project) => project.pawl("amend", "--step", `Comment ${serial++} (refactor)`),
  "pawl stuck": (project) => project.pawl("stuck", "--why", "lost"),
  "a reviewer fails it": async (project) => {
    const { answer } = await project.launch("security-reviewer");
    const finding = { severity: "important", file: "src/old.sh", line: 1, summary: `Fault ${serial++}` };
    await answer?.(report({ verdict: "fail", findings: [finding] }));
  },
};

/** `pawl test` and `pawl review finish` may answer no, and then the ticket has another next move. */
function runUnrefused(project, ...args) {
  const { code, stdout, out } = project.pawl(...args);
  expect(stdout, `pawl ${args.join(" ")} exited ${code}:\n${out}`).toContain("Next: ");
  return stdout.match(/^Next: (.*)/m)[1];
}

/** Runs `pawl test`, and takes the way out that it offers, if it does. */
function runTests(project) {
  const next = runUnrefused(project, "test");
  if (next.includes("`pawl park`")) runUnrefused(project, "park");
  else if (next.includes("`pawl step retest")) runUnrefused(project, "step", "retest", "--why", "it is gone");
}

/** An honest agent's way with each task. */
const TASKS = {
  "write-plan": (project) => runUnrefused(project.write({ [PLAN_FILE]: PLAN }), "plan"),
  "correct-document": (project) => project.write({ [TICKET_FILE]: TICKET }),
  "write-test": (project) => {
    const name = `new${serial++}`;
    project.write({ [`test/${name}.sh`]: `[ -f src/${name}.sh ]\n` });
    runTests(project);
  },
  "correct-test": (project) => TASKS["write-test"](project),
  "write-code": (project) => {
    project.run("sh", ["-c", 'for test in test/new*.sh; do echo true > "src/${test#test/}"; done']);
    runTests(project);
  },
  "fix-code": (project) => TASKS["write-code"](project),
  "make-change": (project) => runUnrefused(touchSource(project), "step", "done"),
  "settle-loose-code": (project) => runUnrefused(project, "park"),
  "account-for-commits": (project) => {
    runUnrefused(project, "amend", "--step", `By hand ${serial++} (no test: a comment)`);
  },
  "resolve-conflicts": (project) => {
    project.write({ "docs/index.md": "Both\n" }).git("add", "docs/index.md");
    project.git("-c", "core.editor=true", "merge", "--continue");
  },
  "start-reviewers": async (project, { reviewers }) => {
    for (const reviewer of reviewers) {
      const { answer, refusal } = await project.launch(reviewer);
      expect(refusal).toBeUndefined();
      await answer(report(PASS));
    }
  },
};

async function makeMove(project, move) {
  if (move.by === "agent") return TASKS[move.task](project, move);
  if (move.by === "pawl") return runUnrefused(project, ...move.command.split(" "), ...(move.id ? [move.id] : []));
  expect(await project.type("approve")).toHaveProperty("systemMessage");
}

/** The move, once `pawl status`, the pane, the prompt's line and a guard's refusal have all been seen to name it. */
async function agreedMove(project) {
  const { next } = project.status();
  const move = nextMove(await observe(await openWorkspace(project.root, project.env)));
  expect(next).toBe(describeMove(move));

  const pane = await loadView(project.root, project.env);
  expect(pane.next).toBe(next);
  const promptLine = await project.hook("inject-state", "session-start");
  expect(promptLine.hookSpecificOutput.additionalContext).toContain(`Next: ${next}`);
  const refusal = await project.guard({ run: "git push --all" });
  expect(refusal.reason).toContain(`Next: ${next}`);
  return move;
}

function openTicket(project, lane, isStacked) {
  if (isStacked) {
    project.git("switch", "-qc", "parent");
    project.write({ "src/parent.sh": "true\n" }).commit("Parent").git("push", "-q", "origin", "parent");
  }
  const base = isStacked ? ["--base", "parent"] : [];
  if (lane === "quick") project.must("quick", "Clamp", ...base);
  else project.write({ [TICKET_FILE]: TICKET }).must("refine", "clamp", ...base);
  return project;
}

const detour = fc.option(fc.constantFrom(...Object.keys(DETOURS)), { nil: undefined, freq: 2 });
const journey = fc.record({
  lane: fc.constantFrom("full", "full", "quick"),
  approvals: fc.subarray(["plan", "tests", "ship"]),
  isStacked: fc.boolean(),
  detours: fc.array(detour, { minLength: 16, maxLength: 16 }),
});

test("whatever happens on the way, the next move is never refused, and following it ships the ticket", async () => {
  const property = fc.asyncProperty(journey, async ({ lane, approvals, isStacked, detours }) => {
    const config = `${SHELL_CONFIG}approvals: [${approvals}]\nship:\n  command: "true"\n`;
    const project = await openTicket(await createProject("idle", { config, files: SHELL_FILES }), lane, isStacked);
    const trail = [];
    for (let turn = 0; turn < MOST_MOVES; turn++) {
      const isMerging = project.run("git", ["rev-parse", "-q", "--verify", "MERGE_HEAD"]).code === 0;
      if (detours[turn] && !isMerging) {
        trail.push(`(${detours[turn]})`);
        await DETOURS[detours[turn]](project);
      }
      const move = await agreedMove(project);
      if (move.request === "merge") return;
      trail.push(move.command ?? move.task ?? move.request);
      try {
        await makeMove(project, move);
      } catch (error) {
        throw new Error(`After ${trail.join(", ")}`, { cause: error });
      }
    }
    throw new Error(`It never shipped: ${trail.join(", ")}`);
  });
  const { PAWL_PROPERTY_RUNS: runs = 6, PAWL_PROPERTY_SEED: seed = 14 } = process.env;
  await fc.assert(property, { seed: Number(seed), numRuns: Number(runs), endOnFailure: true });
}, 3_600_000);
