import { requireMergeBase } from "../../git/base.ts";
import { type Branch, type BranchStep, readBranch } from "../../git/history.ts";
import type { Repository } from "../../git/locate.ts";
import { headCommit } from "../../git/refs.ts";
import type { Lab } from "../../lab/lab.ts";
import { passingIds } from "../../lab/test-run.ts";
import { changesCode, mayLoseTests, proveCommitted, sourceOutsideSteps } from "../../proof/branch.ts";
import { editsBetween } from "../../proof/edits.ts";
import { failed, type ProofResult, prove } from "../../proof/prove.ts";
import { proveTip } from "../../proof/tip.ts";
import { fileOfTypeTest, isTypeTest, typeTests } from "../../proof/type-tests.ts";
import { CONFIG_PATH, isCode } from "../../ticket/config/paths.ts";
import { BadInput } from "../../util/errors.ts";
import type { CommitId } from "../../util/ids.ts";
import { count, listSome } from "../../util/text.ts";
import { contentOf } from "../../workspace/files/changes.ts";
import { criteriaAt, plannedStep, ticketsInFiles } from "../../workspace/files/committed.ts";
import { Workspace } from "../../workspace/workspace.ts";
import { labOf } from "../cycle/lab.ts";
import { sessionFor } from "../session.ts";
import { findBase, findSettings, headBranch, withoutState } from "./setting.ts";

export type VerifyOptions = { base?: string; require?: boolean; test?: string };

type Result = Pick<ProofResult, "result" | "detail" | "output"> & { tests: string[] };

type StepReport = Result &
  Pick<BranchStep, "number" | "commit" | "proof" | "criteria"> & { ticket: string | null; title: string };

/** What `pawl verify --json` prints. */
export type Verification = {
  result: "passed" | "failed" | "skipped";
  /** Why nothing was run. */
  reason?: string;
  base: string;
  commit: CommitId;
  tickets: string[];
  steps: StepReport[];
  tip: Result | null;
  /** Source that changed outside any step. */
  outside: string[];
  /** `tests` went red then green, and still pass at the tip. */
  criteria: { ticket: string; id: string; text: string; proved: boolean; tests: string[] }[];
  notes: string[];
  /** The branch runs its tests in another way than the base, whose way was used. */
  changesTestConfig?: true;
};

type Progress = (text: string) => void;

export const verify = (
  real: Repository,
  options: VerifyOptions,
  progress: Progress = () => {},
): Promise<Verification> => withoutState(real, (repo) => verifyBranch(real, repo, options, progress));

async function verifyBranch(
  real: Repository,
  repo: Repository,
  options: VerifyOptions,
  progress: Progress,
): Promise<Verification> {
  const base = await findBase(real, repo, options.base);
  const { settings, own, note } = await findSettings(real, repo, base, options.test);
  const workspace = new Workspace(repo, headBranch(real), settings ?? { test: {} }, undefined);
  const [commit, start] = [headCommit(repo), requireMergeBase(repo, base)];
  const branch = readBranch(repo, base, commit);
  const named = branch.steps.map(({ ticket }) => ticket ?? "(unnamed)");
  const tickets = [...new Set(named.length > 0 ? named : ticketsInFiles(workspace, workspace.branch, start, commit))];
  const empty = { base, commit, tickets, steps: [], tip: null, outside: [], criteria: [], notes: [] };
  const isRelease = !options.require && workspace.branch && workspace.config.git.protected.includes(workspace.branch);
  if (tickets.length === 0 || (isRelease && workspace.branch !== base && repo.env.GITHUB_HEAD_REF)) {
    const reason =
      tickets.length === 0
        ? `no commit since ${base} belongs to a ticket`
        : `${workspace.branch} is a protected branch`;
    return { result: options.require ? "failed" : "skipped", reason, ...empty };
  }
  if (!settings) {
    throw new BadInput(`there is no ${CONFIG_PATH} on ${base} or the branch.`, 'run `pawl verify --test "<command>"`.');
  }
  const labFor = (chosen: Workspace) => labOf(sessionFor(chosen, "verify"), start);
  const lab = labFor(workspace);
  const ownLab = own && labFor(new Workspace(repo, workspace.branch, { ...settings, test: own.test }, undefined));
  const found = await examine(workspace, { lab, ownLab }, { branch, tickets, start, commit }, progress);
  const isFailed = found.outside.length > 0 || [...found.steps, found.tip].some(({ result }) => result === "failed");
  return {
    result: isFailed ? "failed" : "passed",
    ...empty,
    ...found,
    notes: [...(note ? [note] : []), ...found.notes],
    ...(own && { changesTestConfig: true }),
  };
}

type Range = { branch: Branch; tickets: string[]; start: string; commit: CommitId };

/** `lab` goes by the base's config, and `ownLab` by the branch's where that tests in another way. */
type Labs = { lab: Lab; ownLab: Lab | undefined };

async function examine(workspace: Workspace, labs: Labs, range: Range, progress: Progress) {
  const { branch, tickets, commit } = range;
  const steps: StepReport[] = [];
  for (const step of branch.steps) {
    progress(`Step ${step.number}: ${step.subject}`);
    steps.push(await examineStep(workspace, labs, step));
  }
  progress("The tip");
  const tip = await examineTip(workspace, labs.lab, range, steps);

  const notes = [...tip.notes, ...historyNotes(workspace, branch, commit)];
  const criteria = tickets.flatMap((ticket) => {
    const own = steps.filter((step) => step.ticket === ticket);
    const claimed = [...new Set(own.flatMap((step) => step.criteria))].map((id) => ({ id, text: "" }));
    const written = criteriaAt(workspace, commit, ticket);
    if (!written && claimed.length > 0)
      notes.push(`${ticket} has no readable ticket.md, so its criteria are those that its commits name.`);
    return (written ?? claimed).map(({ id, text }) => {
      const provers = own.filter((step) => step.result === "proved" && step.criteria.includes(id));
      const tests = provers.flatMap((step) => step.tests).filter((test) => tip.passing.has(test));
      const last = written && provers.at(-1);
      const then = last && criteriaAt(workspace, last.commit, ticket)?.find((each) => each.id === id);
      if (then && then.text !== text)
        notes.push(`${id} was reworded after its test was written. It read: ${then.text}`);
      return { ticket, id, text, proved: tests.length > 0, tests: [...new Set(tests)] };
    });
  });
  return {
    steps,
    tip: asResult(tip.outcome),
    outside: sourceOutsideSteps(workspace, branch, commit),
    criteria,
    notes,
  };
}

const asResult = ({ result, detail, tests, output }: ProofResult): Result => ({
  result,
  detail,
  tests: tests.map(({ id }) => id),
  ...(output && { output }),
});

async function examineStep(workspace: Workspace, { lab, ownLab }: Labs, step: BranchStep): Promise<StepReport> {
  const { ticket = null, number, commit, proof, criteria } = step;
  const outcome = await proveCommitted(workspace, step, async (claim, change) => {
    const byBase = await prove(claim, change, lab);
    const byOwn = byBase.result === "failed" && ownLab && (await prove(claim, change, ownLab));
    if (!byOwn || byOwn.result === "failed") return byBase;
    return { ...byOwn, result: "exempt", detail: `only by the branch's own test command: ${byOwn.detail}` };
  });
  const title = plannedStep(workspace, step)?.title ?? step.subject;
  return { ticket, number, title, commit, proof, criteria, ...asResult(outcome) };
}

async function examineTip(workspace: Workspace, lab: Lab, { branch, start, commit }: Range, steps: StepReport[]) {
  if (!changesCode(workspace, start, commit)) {
    const outcome: ProofResult = { result: "exempt", detail: "not run: no code changed", tests: [] };
    return { outcome, notes: [], passing: new Set<string>() };
  }
  const tree = contentOf(workspace, commit);
  const { outcome, run, lost, notes } = await proveTip(contentOf(workspace, start), tree, lab);
  const typeFiles = steps.flatMap(({ tests }) => tests.filter(isTypeTest).map(fileOfTypeTest));
  const types = await typeTests(lab, workspace.config.checks.typecheck, typeFiles, tree);
  const hasNoReason = lost.length > 0 && !mayLoseTests(workspace, branch, commit);
  return {
    outcome: hasNoReason ? failed(`${count(lost.length, "test")} gone or skipped, with no reason given`) : outcome,
    notes: [...notes, ...(lost.length > 0 ? [`Tests removed, renamed or skipped: ${listSome(lost, 20)}`] : [])],
    passing: new Set(passingIds({ ...run, tests: [...run.tests, ...types] })),
  };
}

function historyNotes(workspace: Workspace, { adopted, steps, rest }: Branch, tip: string): string[] {
  const resolved = [...steps, rest].flatMap((each) => each.resolved).filter((path) => isCode(workspace.kindOf(path)));
  const { tests, newTests, expected, support } = editsBetween(workspace, rest.start, tip);
  const late = [...tests, ...newTests, ...expected, ...support];
  return [
    adopted.length > 0 &&
      `Not verified: ${count(adopted.length, "commit")} from before the branch was adopted, up to ${adopted.at(-1)?.id.slice(0, 7)}.`,
    resolved.length > 0 && `Conflicts with the base were resolved by hand in ${listSome([...new Set(resolved)], 20)}.`,
    late.length > 0 && `Changed after the last step: ${listSome(late, 20)}.`,
  ].filter((note) => note !== false);
}
