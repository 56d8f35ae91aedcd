import fc from "fast-check";
import { expect, test } from "vitest";
import { foldTicket } from "../../src/ticket/fold.ts";
import { describeMove } from "../../src/ticket/move-wording.ts";
import { nextMove } from "../../src/ticket/next-move.ts";
import { currentStep, openFindings } from "../../src/ticket/state.ts";
import { situationOf } from "../support/situation.ts";

const REVIEWERS = ["code-reviewer", "security-reviewer"];
const ticket = { title: "T", kind: "feature", criteria: [{ id: "AC1", text: "x" }], scope: [], blockedBy: [] };
const step = (title, mode = "test-first") => ({ title, mode, criteria: mode === "refactor" ? [] : ["AC1"] });
const opened = {
  type: "opened",
  id: "t",
  lane: "full",
  branch: "b",
  base: "main",
  mergeBase: "m",
  settings: { test: {} },
  ticket,
};
const PASS = { verdict: "pass", criteria: { AC1: "met" }, findings: [] };
const FAIL = {
  verdict: "fail",
  criteria: {},
  findings: [{ severity: "important", summary: "Bad", file: "a", line: 1 }],
};

const fold = (state, event) => foldTicket(state, { v: 1, at: "2027-01-01T00:00:00Z", ...event });
const done = (state) => ({
  type: "step-done",
  fixed: [],
  proof: { commit: "c", by: currentStep(state)?.mode, tests: [] },
});
const started = (tree) => ({
  type: "review-started",
  pin: { tree, mergeBase: "m", diff: tree },
  reviewers: REVIEWERS,
  strict: false,
});
const inRound = (state, type, reviewer, verdict) => ({ type, round: state.review.rounds + 1, reviewer, verdict });

/** The event that follows the `Next:` line, for an agent whose work is sound. */
function dueEvent(state) {
  const { open } = state.review;
  if (Object.values(open?.verdicts ?? {}).includes(FAIL)) return { type: "review-finished", start: "c" };
  if (state.phase === "refined") return { type: "planned", ticket, steps: [step("a"), step("b", "refactor")] };
  if (state.phase === "planned") return { type: "implementing", start: "c" };
  if (state.cycle?.name === "green") return done(state);
  if (state.cycle?.name === "red") return { type: "passed", tree: "1", full: true };
  if (state.cycle) return { type: "red", red: { tree: "0", tests: [] } };
  if (!open || open.isVoid) return started("1");
  const reviewer = REVIEWERS.find((name) => !open.verdicts[name]);
  if (!reviewer) return { type: "review-finished", start: "c" };
  return inRound(state, open.launches[reviewer] ? "verdict" : "reviewer-launched", reviewer, PASS);
}

const MOVES = [
  ...[
    { type: "planned", ticket, steps: [step("a")] },
    { type: "amended", ticket, steps: [step("a"), step("c")], start: "c" },
    { type: "amended", ticket, steps: [step("a")], start: "c" },
    { type: "implementing", start: "c" },
    { type: "unloadable", tree: "0" },
    { type: "red", red: { tree: "0", tests: [] } },
    { type: "red-withdrawn" },
    { type: "retest", why: "x" },
    { type: "passed", tree: "1", full: true },
    { type: "failed", tree: "1", output: "x" },
    { type: "base-moved", mergeBase: "n" },
    { type: "review-finished", start: "c" },
    { type: "paused", why: "" },
    started("1"),
    started("2"),
  ].map((event) => () => event),
  done,
  ...REVIEWERS.flatMap((reviewer) => [
    (state) => inRound(state, "reviewer-launched", reviewer),
    (state) => inRound(state, "verdict", reviewer, PASS),
    (state) => inRound(state, "verdict", reviewer, FAIL),
  ]),
];

// Half the moves are the due one, or few sequences would get as far as review.
const sequences = fc.array(fc.oneof(fc.constant(dueEvent), fc.constantFrom(...MOVES)), { maxLength: 80, size: "max" });
const SETTINGS = { seed: 20270102, numRuns: 1500 };

test("done is never reached without red then green for each step, and a pass from each reviewer for the pinned files", () => {
  let reached = 0;
  const property = fc.property(sequences, (moves) => {
    let state = fold(undefined, opened);
    let [sinceStep, sinceRound] = [[], []];
    for (const move of moves) {
      const [before, event] = [state, move(state)];
      state = fold(state, event);
      sinceStep.push(event.type);
      if (state.review.open !== before.review.open && event.type === "review-started") sinceRound = [];
      sinceRound.push(event);
      if (state.steps.filter((each) => each.done).length > before.steps.filter((each) => each.done).length) {
        if (currentStep(before).mode === "test-first")
          expect(sinceStep.join(" ")).toMatch(/\bred .*passed.* step-done$/);
        sinceStep = [];
      }
      if (state.phase !== "done" || before.phase === "done") continue;
      reached++;
      expect([currentStep(state), openFindings(state), state.review.pass.tree]).toEqual([
        undefined,
        [],
        sinceRound[0].pin.tree,
      ]);
      for (const name of REVIEWERS) {
        const heard = sinceRound.filter(({ reviewer }) => reviewer === name);
        const verdicts = heard
          .slice(heard.findIndex(({ type }) => type === "reviewer-launched"))
          .filter(({ type }) => type === "verdict");
        expect(new Set(verdicts.map(({ verdict }) => verdict))).toEqual(new Set([PASS]));
      }
    }
  });
  fc.assert(property, SETTINGS);
  expect(reached).toBeGreaterThan(100);
});

test("every state names a next step, and following those steps reaches done", () => {
  const property = fc.property(sequences, (moves) => {
    let state = moves.reduce((current, move) => fold(current, move(current)), fold(undefined, opened));
    for (let turns = 0; state.phase !== "done" && turns < 60; turns++) {
      expect(describeMove(nextMove(situationOf(state)))).toMatch(/`pawl \w|\/pawl:\w/);
      state = fold(state, dueEvent(state));
    }
    expect(state.phase).toBe("done");
  });
  fc.assert(property, SETTINGS);
});
