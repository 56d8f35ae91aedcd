// What a branch's commits have to show. `pawl review start` refuses what `pawl verify` would fail.

import type { Branch, BranchStep } from "../git/history.ts";
import { isCode } from "../ticket/config/paths.ts";
import { readOldExemptions } from "../ticket/documents/migration.ts";
import { restsOnTests } from "../ticket/exemptions.ts";
import { givesReasonForLostTests } from "../ticket/trailers.ts";
import { changesBetween } from "../workspace/files/changes.ts";
import { documentAt, plannedStep } from "../workspace/files/committed.ts";
import type { Project } from "../workspace/files/project.ts";
import { type Change, readChange } from "./change.ts";
import { mayBeRead } from "./prose.ts";
import { type ClaimedProof, failed, type ProofResult } from "./prove.ts";

export type Prover = (claim: ClaimedProof, change: Change) => Promise<ProofResult>;

/** The plan says what a step must show, so a trailer cannot exempt it. */
export async function proveCommitted(project: Project, step: BranchStep, prover: Prover): Promise<ProofResult> {
  const planned = plannedStep(project, step);
  if (planned?.mode === "test-first" && !restsOnTests(step.proof) && step.proof !== "override")
    return failed(`its commit says ${step.proof}, but the plan asks for a test`);
  return prover({ by: step.proof, why: planned?.why }, readChange(project, step.start, step.commit));
}

/** A branch that changes nothing that a test could see needs no run. */
export function changesCode(project: Project, base: string, tree: string): boolean {
  const changes = changesBetween(project, base, tree);
  if (changes.some(({ kind }) => isCode(kind))) return true;
  const prose = changes.flatMap(({ kind, path }) => (kind === "free" ? path : []));
  return mayBeRead(project, tree, prose);
}

/** Whether some commit gives a reason for tests to be gone, or some step is of a kind that needs none. */
export function mayLoseTests(project: Project, { steps, rest }: Branch, tip = "HEAD"): boolean {
  const messages = [...steps, rest].flatMap(({ commits }) => commits).map(({ message }) => message);
  if (messages.some(givesReasonForLostTests) || steps.some(({ proof }) => !restsOnTests(proof))) return true;
  const oldExemptions = steps.map(({ ticket }) => documentAt(project, tip, ticket, "exemptions.md") ?? "");
  return oldExemptions.some((text) => readOldExemptions(text).reasonForLostTests);
}
