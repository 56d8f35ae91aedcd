import { requireMergeBase } from "../../git/base.ts";
import { type Branch, type BranchStep, readBranch } from "../../git/history.ts";
import type { Repository } from "../../git/locate.ts";
import { headCommit } from "../../git/refs.ts";
import type { Lab } from "../../lab/lab.ts";
import { passingIds } from "../../lab/test-run.ts";
import { changesCode, mayLoseTests, proveCommitted } from "../../proof/branch.ts";
import { editsBetween } from "../../proof/edits.ts";
import { sourceOutsideSteps } from "../../proof/outside-steps.ts";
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
import { findBase, findSettings, headBranch, NO_SETTINGS, withoutState } from "./setting.ts";
import {
  type CriterionReport,
  type ProofReport,
  type StepReport,
  type TicketName,
  UNNAMED,
  type Verification,
} from "./verification.ts";

export type VerifyOptions = { base?: string; require?: boolean; test?: string };

type ShowProgress = (text: string) => void;

export const verify = (
  real: Repository,
  options: VerifyOptions,
  showProgress: ShowProgress = () => {},
): Promise<Verification> => withoutState(real, (repo) => verifyBranch(real, repo, options, showProgress));

/** `real` is the repository as it is, and `repo` the same with an empty state. */
async function verifyBranch(
  real: Repository,
  repo: Repository,
  options: VerifyOptions,
  showProgress: ShowProgress,
): Promise<Verification> {
  const base = await findBase(real, repo, options.base);
  const { settings, own, note } = await findSettings(real, repo, base, options.test);
  const workspace = new Workspace(repo, headBranch(real), settings ?? NO_SETTINGS, undefined);
  const commit = headCommit(repo);
  const start = requireMergeBase(repo, base);
  const branch = readBranch(repo, base, commit);
  const named = branch.steps.map(({ ticket }): TicketName => ticket ?? UNNAMED);
  const tickets = [...new Set(named.length > 0 ? named : ticketsInFiles(workspace, workspace.branch, start, commit))];
  const empty = { base, commit, tickets, steps: [], tip: null, outside: [], criteria: [], notes: [] };
  const reason = reasonToRunNothing(workspace, base, tickets, options);
  if (reason) return { result: options.require ? "failed" : "skipped", reason, ...empty };
  if (!settings) {
    throw new BadInput(`there is no ${CONFIG_PATH} on ${base} or the branch.`, 'run `pawl verify --test "<command>"`.');
  }
  const labFor = (chosen: Workspace) => labOf(sessionFor(chosen, "verify"), start);
  const lab = labFor(workspace);
  const ownLab = own && labFor(new Workspace(repo, workspace.branch, { ...settings, test: own.test }, undefined));
  const found = await examine(workspace, { lab, ownLab }, { branch, tickets, start, commit }, showProgress);
  const isFailed = found.outside.length > 0 || [...found.steps, found.tip].some(({ result }) => result === "failed");
  return {
    result: isFailed ? "failed" : "passed",
    ...empty,
    ...found,
    notes: note ? [note, ...found.notes] : found.notes,
    ...(own && { changesTestConfig: true }),
  };
}

function reasonToRunNothing(
  workspace: Workspace,
  base: string,
  tickets: TicketName[],
  options: VerifyOptions,
): string | undefined {
  const { repo, branch, config } = workspace;
  if (tickets.length === 0) return `no commit since ${base} belongs to a ticket`;
  // Such as a pull request from develop to main, whose tickets were each verified on their way in.
  const isRelease = repo.env.GITHUB_HEAD_REF && branch && branch !== base && config.git.protected.includes(branch);
  return isRelease && !options.require ? `${branch} is a protected branch` : undefined;
}

/** `start` is where the branch left its base, and `commit` is its tip. */
type BranchToVerify = { branch: Branch; tickets: TicketName[]; start: CommitId; commit: CommitId };

/** `lab` goes by the base's config, and `ownLab` by the branch's where that tests in another way. */
type Labs = { lab: Lab; ownLab: Lab | undefined };

async function examine(workspace: Workspace, labs: Labs, toVerify: BranchToVerify, showProgress: ShowProgress) {
  const { branch, tickets, commit } = toVerify;
  const steps: StepReport[] = [];
  for (const step of branch.steps) {
    showProgress(`Step ${step.number}: ${step.subject}`);
    steps.push(await examineStep(workspace, labs, step));
  }
  showProgress("The tip");
  const tip = await examineTip(workspace, labs.lab, toVerify, steps);
  const byTicket = tickets.map((ticket) => examineCriteria(workspace, ticket, steps, { commit, passing: tip.passing }));
  return {
    steps,
    tip: reportOf(tip.outcome),
    outside: sourceOutsideSteps(workspace, branch, commit),
    criteria: byTicket.flatMap(({ criteria }) => criteria),
    notes: [...tip.notes, ...historyNotes(workspace, branch, commit), ...byTicket.flatMap(({ notes }) => notes)],
  };
}

function examineCriteria(
  workspace: Workspace,
  ticket: TicketName,
  allSteps: StepReport[],
  tip: { commit: CommitId; passing: Set<string> },
) {
  const steps = allSteps.filter((step) => step.ticket === ticket);
  const claimed = [...new Set(steps.flatMap((step) => step.criteria))].map((id) => ({ id, text: "" }));
  const written = criteriaAt(workspace, tip.commit, ticket);
  const criteria: CriterionReport[] = [];
  const notes: string[] = [];
  if (!written && claimed.length > 0) {
    notes.push(`${ticket} has no readable ticket.md, so its criteria are those that its commits name.`);
  }
  for (const { id, text } of written ?? claimed) {
    const proving = steps.filter((step) => step.result === "proved" && step.criteria.includes(id));
    const tests = proving.flatMap((step) => step.tests).filter((test) => tip.passing.has(test));
    criteria.push({ ticket, id, text, proved: tests.length > 0, tests: [...new Set(tests)] });

    const lastProof = proving.at(-1);
    if (!written || !lastProof) continue;
    const asTested = criteriaAt(workspace, lastProof.commit, ticket)?.find((each) => each.id === id);
    if (asTested && asTested.text !== text) {
      notes.push(`${id} was reworded after its test was written. It read: ${asTested.text}`);
    }
  }
  return { criteria, notes };
}

const reportOf = ({ result, detail, tests, output }: ProofResult): ProofReport => ({
  result,
  detail,
  tests: tests.map(({ id }) => id),
  ...(output && { output }),
});

async function examineStep(workspace: Workspace, { lab, ownLab }: Labs, step: BranchStep): Promise<StepReport> {
  const { ticket = null, number, commit, proof, criteria } = step;
  const outcome = await proveCommitted(workspace, step, async (claim, change) => {
    const byBase = await prove(claim, change, lab);
    if (byBase.result !== "failed" || !ownLab) return byBase;
    const byOwn = await prove(claim, change, ownLab);
    if (byOwn.result === "failed") return byBase;
    return { ...byOwn, result: "exempt", detail: `only by the branch's own test command: ${byOwn.detail}` };
  });
  const title = plannedStep(workspace, step)?.title ?? step.subject;
  return { ticket, number, title, commit, proof, criteria, ...reportOf(outcome) };
}

async function examineTip(
  workspace: Workspace,
  lab: Lab,
  { branch, start, commit }: BranchToVerify,
  steps: StepReport[],
) {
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
  const notes: string[] = [];
  const lastAdopted = adopted.at(-1)?.id.slice(0, 7);
  if (lastAdopted) {
    notes.push(
      `Not verified: ${count(adopted.length, "commit")} from before the branch was adopted, up to ${lastAdopted}.`,
    );
  }
  if (resolved.length > 0) {
    notes.push(`Conflicts with the base were resolved by hand in ${listSome([...new Set(resolved)], 20)}.`);
  }
  if (late.length > 0) notes.push(`Changed after the last step: ${listSome(late, 20)}.`);
  return notes;
}
