// What a branch's commits have to show. `pawl review start` refuses what `pawl verify` would fail.

import type { Branch, BranchStep } from "../git/history.ts";
import { isCode } from "../ticket/config/paths.ts";
import { changesBetween } from "../workspace/files/changes.ts";
import { documentAt, plannedStep } from "../workspace/files/committed.ts";
import type { Project } from "../workspace/files/project.ts";
import { type Change, readChange } from "./change.ts";
import { editsBetween } from "./edits.ts";
import { mayBeRead } from "./prose.ts";
import { type ClaimedProof, failed, type ProofResult } from "./prove.ts";

export type Prover = (claim: ClaimedProof, change: Change) => Promise<ProofResult>;

/** The plan says what a step must show, so a trailer cannot exempt it. */
export async function proveCommitted(project: Project, step: BranchStep, prover: Prover): Promise<ProofResult> {
  const planned = plannedStep(project, step);
  if (planned?.mode === "test-first" && !["test-first", "covered", "override"].includes(step.proof))
    return failed(`its commit says ${step.proof}, but the plan asks for a test`);
  return prover({ by: step.proof, why: planned?.why }, readChange(project, step.start, step.commit));
}

export const sourceOutsideSteps = (project: Project, { rest }: Branch, tip = "HEAD"): string[] =>
  editsBetween(project, rest.start, tip).source;

/** A branch that changes nothing that a test could see needs no run. */
export function changesCode(project: Project, base: string, tree: string): boolean {
  const changes = changesBetween(project, base, tree);
  if (changes.some(({ kind }) => isCode(kind))) return true;
  const prose = changes.flatMap(({ kind, path }) => (kind === "free" ? path : []));
  return mayBeRead(project, tree, prose);
}

/** Whether some step gives a reason for tests to be gone, or is of a kind that needs none. */
export function mayLoseTests(project: Project, { steps }: Branch, tip = "HEAD"): boolean {
  // Commits of format 1 have no trailer for the reason.
  const hasWrittenReason = ({ ticket }: BranchStep) =>
    /tests removed or skipped|lost-tests/.test(documentAt(project, tip, ticket, "exemptions.md") ?? "");
  return steps.some(
    (step) => step.removed || !["test-first", "covered"].includes(step.proof) || hasWrittenReason(step),
  );
}
