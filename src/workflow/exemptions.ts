import { listSome } from "../base/text.ts";
import type { Desk } from "./desk.ts";
import type { Step, TicketState } from "./state.ts";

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

function notesOn(step: Step): string[] {
  const { done } = step;
  if (!done) return [];
  const lost = `tests removed or skipped: ${listSome(done.lost, 50)}${done.lostWhy ? ` (reason: ${done.lostWhy})` : ""}`;
  return [
    ...(done.by === "test-first" && !done.weak ? [] : [describeProof(step)]),
    ...done.retests.map((why) => `tests rewritten after red: ${why}`),
    ...(done.changedAfterRed.length > 0 ? [`changed after red: ${listSome(done.changedAfterRed, 50)}`] : []),
    ...(done.lost.length > 0 ? [lost] : []),
  ];
}

/** Every departure from the plain path, as plain text, for the reviewers and the pull request. */
export function exemptions(state: TicketState, desk: Desk): string[] {
  const deskPauses = desk.pauses.filter(({ until }) => !until || until > state.startedAt);
  const round = state.review.open ?? state.review.last;
  const oldFailures = state.baseline?.failing ?? [];
  return [
    ...state.steps.flatMap((step, index) => notesOn(step).map((note) => `Step ${index + 1} (${step.title}): ${note}`)),
    ...(state.reworded ?? []).map(({ id, text }) => `${id} was reworded during the work. It said: ${text}`),
    ...(state.lostBeforeReview?.length ? [`Tests removed or skipped: ${listSome(state.lostBeforeReview, 50)}`] : []),
    ...(oldFailures.length > 0 ? [`Already failing before this ticket: ${listSome(oldFailures, 20)}`] : []),
    ...Object.keys(state.baseline?.checks ?? {}).map((name) => `The ${name} check already failed before this ticket`),
    ...state.overrides
      .filter(({ used }) => used)
      .map(({ action, rule, why }) => `Override of ${rule} for ${action}: ${why}`),
    ...[...deskPauses, ...state.pauses].map(
      ({ from, until, why }) => `Paused from ${from}${until ? ` until ${until}` : ""}${why ? `: ${why}` : ""}`,
    ),
    ...state.approvals.map(({ what }) => `The person approved ${what}`),
    ...state.review.findings
      .filter(({ status }) => status === "dismissed")
      .map(({ id, summary, why }) => `The person dismissed ${id} (${summary}): ${why}`),
    ...Object.entries(round?.launches ?? {})
      .filter(([, attempts]) => attempts.length > 1)
      .map(([reviewer, attempts]) => `${reviewer} was started ${attempts.length} times`),
  ];
}
