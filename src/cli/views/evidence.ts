import { openFindings, type Proof, type TicketState } from "../../ticket/state.ts";
import { count, oneLine } from "../../util/text.ts";
import { type Line, span } from "./view.ts";

const VERDICT_TONES = { pass: "good", fail: "bad" } as const;

export function describeProof({ by, tests, weak }: Proof): string {
  if (by !== "test-first") return by.replace("-", " ");
  return weak ? "red then green" : `${count(tests.length, "test")} red then green`;
}

function tests({ cycle, lastFailure }: TicketState, stale: boolean): Line[] {
  if (cycle?.name === "red") return (cycle.red?.tests ?? []).map(({ id }) => [span("red ", "bad"), span(oneLine(id))]);
  if (cycle?.name !== "green") return [];
  if (!stale) return [[span("green ", "good"), span("the tests passed on these files")]];
  return [[span("stale ", "warn"), span(lastFailure ? "the last run failed" : "no passing run for these files")]];
}

function verdicts({ review }: TicketState): Line[] {
  const round = review.open ?? review.last;
  if (!round) return [];
  return round.reviewers.map((reviewer) => {
    const { verdict } = round.verdicts[reviewer] ?? {};
    const word = verdict ? span(`${verdict} `, VERDICT_TONES[verdict]) : span("awaited ", "dim");
    return [word, span(`${oneLine(reviewer)}, round ${round.number}`)];
  });
}

export const evidenceOf = (state: TicketState, stale: boolean): Line[] => [
  ...tests(state, stale),
  ...verdicts(state),
  ...openFindings(state).map(({ id, summary }) => [span("open ", "bad"), span(`${id} ${oneLine(summary)}`)]),
  ...state.overrides.map(({ action }) => [span("override ", "warn"), span(oneLine(action))]),
  ...(state.shipped?.url ? [[span("shipped ", "good"), span(oneLine(state.shipped.url))]] : []),
];
