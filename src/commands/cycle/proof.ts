import { readFileSync } from "node:fs";
import type { TestRun } from "../../lab/test-run.ts";
import { editsBetween } from "../../proof/edits.ts";
import { lostTests, mayBeRenamed } from "../../proof/judge.ts";
import { type Cycle, type Proof, type Step, stepNumber, type TestRef } from "../../ticket/state.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import { unlessAbsent } from "../../util/files.ts";
import type { TreeId } from "../../util/ids.ts";
import { listSome, oneLine } from "../../util/text.ts";
import { writeTicketDocument } from "../../workspace/documents.ts";
import { OutOfTurn } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { refuseUnlessOverridden, type Session, wasOverridden } from "../session.ts";
import { usesFastSuite } from "./assess.ts";
import { factsFor } from "./assessment.ts";
import { PARK } from "./earn-red.ts";

export type DoneOptions = { message?: string; covered?: boolean; removed?: string; screenshot?: string };

const IMAGE_SIGNATURES = { png: "\x89PNG\r\n", jpg: "\xff\xd8\xff", gif: "GIF8", webp: "RIFF" };
const MOST_TESTS_NAMED = 50;

export function requireCoverable(workspace: Workspace, cycle: Cycle, tree: TreeId): void {
  const edits = editsBetween(workspace, cycle.start, tree);
  if (cycle.name === "red" || cycle.name === "green")
    throw new OutOfTurn(workspace, `\`--covered\` is for a step that never went red.`);
  if (edits.source.length > 0)
    throw new Refusal(`\`--covered\` needs unchanged source, and ${listSome(edits.source)} changed.`, PARK);
  if (edits.tests.length + edits.newTests.length + edits.expected.length === 0)
    throw new OutOfTurn(workspace, "`--covered` needs a new or changed test.");
}

/** Copies the image beside the ticket, where the reviewers and the pull request find it. */
export function keepScreenshot(workspace: Workspace, step: Step, file: string | undefined): string | undefined {
  if (!file && step.mode !== "visual") return undefined;
  if (!file)
    throw new Refusal(
      `this step is proved by a screenshot of: ${step.why}.`,
      "run `pawl step done --screenshot <image>`.",
    );
  const image = unlessAbsent(() => readFileSync(file));
  const start = image?.subarray(0, 8).toString("latin1");
  const [extension] = Object.entries(IMAGE_SIGNATURES).find(([, signature]) => start?.startsWith(signature)) ?? [];
  if (!image || !extension)
    throw new BadInput(
      `${file} is not a PNG, JPEG, GIF or WebP image.`,
      "take the screenshot again, and give its path.",
    );
  const name = `screenshots/step-${stepNumber(workspace.ticket)}.${extension}`;
  writeTicketDocument(workspace, name, image);
  return workspace.documentPath(name);
}

/** What the step proved, and all that reviewers should know about how. `run` is absent when no code changed. */
export function proofOf(
  session: Session,
  step: Step,
  tree: TreeId,
  run: TestRun | undefined,
  tests: TestRef[],
  options: DoneOptions,
): Omit<Proof, "commit"> {
  const { workspace } = session;
  const cycle = workspace.ticket.cycle as Cycle;
  const facts = run && factsFor(workspace, run, tree);
  const lost = facts && !usesFastSuite(workspace) ? lostTests(facts) : [];
  const isExplained = options.removed || (step.mode !== "test-first" && (step.why || (facts && mayBeRenamed(facts))));
  if (lost.length > 0 && !isExplained) {
    const reason = `these tests passed when the step began, and are now gone or skipped: ${listSome(lost)}.`;
    refuseUnlessOverridden(
      session,
      "lost-tests",
      reason,
      'bring them back, or run `pawl step done --removed "<reason>"`. The reviewers are told.',
    );
  }

  // With no red, every change to an existing test is one that reviewers should see.
  const firstRed = cycle.retests.length === 0 ? cycle.red?.tree : cycle.firstRed;
  const since = firstRed ?? (step.mode === "test-first" ? tree : cycle.start);
  const changedAfterRed = workspace
    .changes(since, tree)
    .filter(({ kind }) => kind !== "source" && kind !== "free")
    .map(({ path }) => path);
  const lostWhy = wasOverridden(session, "lost-tests") ? "the person's override" : step.why;
  return {
    number: stepNumber(workspace.ticket),
    by: wasOverridden(session, "evidence") ? "override" : options.covered ? "covered" : step.mode,
    tests: tests.slice(0, MOST_TESTS_NAMED),
    weak: Boolean(run?.weakSuites.length),
    changedAfterRed: [...new Set([...changedAfterRed, ...editsBetween(workspace, since, tree).tests])],
    lost,
    lostWhy: options.removed ? oneLine(options.removed) : lostWhy,
    retests: cycle.retests,
  };
}
