import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Branch, type BranchStep, readBranch } from "../artifacts/history.ts";
import { BadInput } from "../base/errors.ts";
import { count, listSome } from "../base/text.ts";
import { CONFIG_PATH, isCode } from "../config/paths.ts";
import { editsBetween } from "../cycle/edits.ts";
import type { Repository } from "../git/locate.ts";
import { headCommit, mergeBase } from "../git/refs.ts";
import { sessionFor } from "../workspace/session.ts";
import { Workspace } from "../workspace/workspace.ts";
import { criteriaAt, plannedStep, ticketsInFiles } from "./documents.ts";
import { type Outcome, type Prover, proverFor, proveStep, proveTip } from "./prove.ts";
import { findBase, findSettings, headBranch, withoutState } from "./setting.ts";

export type VerifyOptions = { base?: string; require?: boolean; test?: string };

type StepReport = Outcome &
  Pick<BranchStep, "number" | "commit" | "proof" | "criteria"> & { ticket: string | null; title: string };

/** What `pawl verify --json` prints. */
export type Report = {
  result: "passed" | "failed" | "skipped";
  /** Why nothing was run. */
  reason?: string;
  base: string;
  commit: string;
  tickets: string[];
  steps: StepReport[];
  tip: Outcome | null;
  /** Source that changed outside any step. */
  outside: string[];
  /** `tests` went red then green, and still pass at the tip. */
  criteria: { ticket: string; id: string; text: string; proved: boolean; tests: string[] }[];
  notes: string[];
};

export async function verify(real: Repository, options: VerifyOptions, progress = (_: string) => {}): Promise<Report> {
  const folder = mkdtempSync(join(tmpdir(), "pawl-verify-"));
  try {
    const repo = withoutState(real, folder);
    const base = await findBase(real, repo, options.base);
    const { settings, note } = await findSettings(real, repo, base, options.test);
    const workspace = new Workspace(repo, headBranch(real), settings ?? { test: {} }, undefined);
    const [commit, start] = [headCommit(repo), mergeBase(repo, base) as string];
    const branch = readBranch(repo, base, commit);
    const named = branch.steps.map(({ ticket }) => ticket ?? "(unnamed)");
    const tickets = [...new Set(named.length > 0 ? named : ticketsInFiles(workspace, start, commit))];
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
      throw new BadInput(
        `there is no ${CONFIG_PATH} on ${base} or the branch.`,
        'run `pawl verify --test "<command>"`.',
      );
    }
    const found = await examine(
      proverFor(sessionFor(workspace, "verify")),
      branch,
      { tickets, start, commit },
      progress,
    );
    const isFailed = found.outside.length > 0 || [...found.steps, found.tip].some(({ result }) => result === "failed");
    return {
      result: isFailed ? "failed" : "passed",
      ...empty,
      ...found,
      notes: [...(note ? [note] : []), ...found.notes],
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

type Range = { tickets: string[]; start: string; commit: string };

async function examine(
  prover: Prover,
  branch: Branch,
  { tickets, start, commit }: Range,
  progress: (text: string) => void,
) {
  const { workspace } = prover;
  const steps: StepReport[] = [];
  for (const step of branch.steps) {
    progress(`Step ${step.number}: ${step.subject}`);
    steps.push(await examineStep(prover, step));
  }
  progress("The tip");
  const tip = workspace.changes(start, commit).some(({ kind }) => isCode(kind))
    ? await proveTip(prover, commit, start)
    : {
        outcome: { result: "exempt", detail: "not run: no code changed", tests: [] } as Outcome,
        notes: [],
        passing: new Set(),
      };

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
    tip: tip.outcome,
    outside: editsBetween(workspace, branch.rest.start, commit).source,
    criteria,
    notes,
  };
}

async function examineStep(prover: Prover, step: BranchStep): Promise<StepReport> {
  const { ticket = null, number, commit, proof, criteria } = step;
  const planned = plannedStep(prover.workspace, step);
  const isUnplanned = planned?.mode === "test-first" && !["test-first", "covered", "override"].includes(proof);
  const outcome: Outcome = isUnplanned
    ? { result: "failed", detail: `its commit says ${proof}, but the plan asks for a test`, tests: [] }
    : await proveStep(prover, step, planned?.why);
  return { ticket, number, title: planned?.title ?? step.subject, commit, proof, criteria, ...outcome };
}

function historyNotes(workspace: Workspace, { adopted, steps, rest }: Branch, tip: string): string[] {
  const resolved = [...steps, rest].flatMap((each) => each.resolved).filter((path) => isCode(workspace.kindOf(path)));
  const { tests, newTests, support } = editsBetween(workspace, rest.start, tip);
  const late = [...tests, ...newTests, ...support];
  return [
    adopted.length > 0 &&
      `Not verified: ${count(adopted.length, "commit")} from before the branch was adopted, up to ${adopted.at(-1)?.id.slice(0, 7)}.`,
    resolved.length > 0 && `Conflicts with the base were resolved by hand in ${listSome([...new Set(resolved)], 20)}.`,
    late.length > 0 && `Changed after the last step: ${listSome(late, 20)}.`,
  ].filter((note) => note !== false);
}
