import { listSome, oneLine, WORD_JOINER } from "../util/text.ts";
import { currentStep, type Proof, type Step, type TicketState } from "./state.ts";
import type { WorktreeState } from "./worktree-state.ts";

/** Any other kind of step is exempt from showing a test. */
export const restsOnTests = (by: Proof["by"]): boolean => by === "test-first" || by === "covered";

export function describeProof({ done, why }: Step): string {
  switch (done?.by) {
    case undefined:
      return "not done";
    case "test-first":
      return done.weak ? "red then green, by exit code only" : "red then green";
    case "covered":
      return "its test already passed";
    case "refactor":
      return "refactor, with no new test";
    case "no-test":
      return `no test: ${why}`;
    case "visual":
      return `shown by a screenshot: ${why}`;
    case "quick":
      return "quick lane, with no red";
    case "override":
      return "closed by the person's override";
  }
}

const retested = (why: string) => `tests rewritten after red: ${why}`;

/** Leaves out the step's proof, and the files that changed after red, which `pawl attach` works out again. */
function reasonsOn({ done }: Step): string[] {
  if (!done) return [];
  const reason = done.lostWhy ? ` (reason: ${done.lostWhy})` : "";
  const lost = `tests removed or skipped: ${listSome(done.lost, 50)}${reason}`;
  return [...done.retests.map(retested), ...(done.lost.length > 0 ? [lost] : [])];
}

function notesOn(step: Step): string[] {
  const { done } = step;
  if (!done) return [];
  const changed = step.mode === "test-first" ? "changed after red" : "tests or support files changed";
  return [
    ...(done.by === "test-first" && !done.weak ? [] : [describeProof(step)]),
    ...reasonsOn(step),
    ...(done.changedAfterRed.length > 0 ? [`${changed}: ${listSome(done.changedAfterRed, 50)}`] : []),
  ];
}

const perStep = ({ steps }: TicketState, notes: (step: Step) => string[]) =>
  steps.flatMap((step, index) => notes(step).map((note) => `Step ${index + 1} (${step.title}): ${note}`));

const rewordings = ({ reworded = [] }: TicketState) =>
  reworded.map(({ id, text }) => `${id} was reworded during the work. It said: ${text}`);

const overridden = (overrides: TicketState["overrides"]) =>
  overrides.map(({ action, rule, why }) => `Override of ${rule} for ${action}: ${why}`);

function paused(state: TicketState, worktreeState: WorktreeState): string[] {
  const reachingTicket = worktreeState.pauses.filter(({ until }) => !until || until > state.startedAt);
  return [...reachingTicket, ...state.pauses].map(({ from, until, why }) => {
    const period = until ? `from ${from} until ${until}` : `from ${from}`;
    return why ? `Paused ${period}: ${why}` : `Paused ${period}`;
  });
}

const approved = (approvals: TicketState["approvals"]) => approvals.map(({ what }) => `The person approved ${what}`);

/** The exemptions that no other clone could work out. An override counts once given, as this commit may be its use. */
export function unprovable(state: TicketState, worktreeState: WorktreeState): string[] {
  const reasons = (step: Step) =>
    step === currentStep(state) ? (state.cycle?.retests ?? []).map(retested) : reasonsOn(step);
  const all = [
    ...perStep(state, reasons),
    ...rewordings(state),
    ...overridden(state.overrides),
    ...paused(state, worktreeState),
    ...approved(state.approvals.filter(({ subject }) => subject === "repair")),
  ];
  // As they read back from a trailer.
  return all.map((exemption) => oneLine(exemption.replaceAll(WORD_JOINER, "")));
}

const END_OF_PAUSE = /(?<=^Paused from \S+) until \S+Z/;

/** A pause is still the same one once it has ended. */
export const sameExemptionKey = (exemption: string): string => exemption.replace(END_OF_PAUSE, "");

/** Each exemption once, and each pause with its end if that is known. */
export function latestExemptions(all: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const exemption of all) {
    const key = sameExemptionKey(exemption);
    if (!byKey.has(key) || exemption !== key) byKey.set(key, exemption);
  }
  return [...byKey.values()];
}

/** Why tests may be gone, if a step that needed a reason gave one, or the person allowed it. */
export function reasonForLostTests({ steps, overrides }: TicketState): string | undefined {
  const explained = steps.find(({ done }) => done && restsOnTests(done.by) && done.lost.length > 0 && done.lostWhy);
  return explained?.done?.lostWhy ?? overrides.find(({ rule }) => rule === "lost-tests")?.why;
}

/** Every departure from the plain path, as plain text, for the reviewers and the pull request. */
export function exemptions(state: TicketState, worktreeState: WorktreeState): string[] {
  const round = state.review.open ?? state.review.last;
  const oldFailures = state.baseline?.failing ?? [];
  return [
    ...perStep(state, notesOn),
    ...rewordings(state),
    ...(state.lostBeforeReview?.length ? [`Tests removed or skipped: ${listSome(state.lostBeforeReview, 50)}`] : []),
    ...(oldFailures.length > 0 ? [`Already failing before this ticket: ${listSome(oldFailures, 20)}`] : []),
    ...Object.keys(state.baseline?.checks ?? {}).map((name) => `The ${name} check already failed before this ticket`),
    ...overridden(state.overrides.filter(({ used }) => used)),
    ...paused(state, worktreeState),
    ...approved(state.approvals),
    ...state.review.findings
      .filter(({ status }) => status === "dismissed")
      .map(({ id, summary, why }) => `The person dismissed ${id} (${summary}): ${why}`),
    ...Object.entries(round?.launches ?? {})
      .filter(([, attempts]) => attempts.length > 1)
      .map(([reviewer, attempts]) => `${reviewer} was started ${attempts.length} times`),
  ];
}
