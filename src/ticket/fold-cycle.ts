import type { ContentId } from "../util/ids.ts";
import type { CycleEvent } from "./events.ts";
import type { Step } from "./state.ts";
import { type Baseline, type Cycle, currentStep, isBeforeRed, type TicketState } from "./state.ts";

const PASSES_KEPT = 200;

export const oldFailuresNamed = (state: TicketState, name: string): string[] =>
  state.baseline?.failing.filter((id) => id.includes(name)) ?? [];

export function openNextStep(state: TicketState, start: ContentId): TicketState {
  const step = currentStep(state);
  if (!step) return { ...state, phase: "reviewing", cycle: undefined };
  return { ...state, phase: "implementing", cycle: firstCycleOf(step, state, start), lastFailure: undefined };
}

/** A step with no test of its own starts green, and one that fixes old failures starts red. */
function firstCycleOf(step: Step, state: TicketState, start: ContentId): Cycle {
  const atStart = { knownTests: state.knownTests, oldFailures: state.baseline?.failing };
  const common = { start, atStart, retests: [] };
  if (step.mode !== "test-first") return { name: "green", ...common };

  const tests = step.fixes ? oldFailuresNamed(state, step.fixes).map((id) => ({ id })) : [];
  if (tests.length === 0) return { name: "needs-test", ...common };
  const red = { tree: start, tests, weak: Boolean(state.baseline?.weakSuites.length) };
  return { name: "red", ...common, red, firstRed: start };
}

const withoutFailures = (baseline: Baseline | undefined, fixed: string[]): Baseline | undefined =>
  baseline && { ...baseline, failing: baseline.failing.filter((id) => !fixed.includes(id)) };

export function foldCycle(state: TicketState, event: CycleEvent): TicketState {
  const { cycle } = state;
  switch (event.type) {
    case "baseline":
      return { ...state, baseline: event.baseline, knownTests: event.knownTests };
    case "implementing":
      return state.phase === "planned" ? openNextStep(state, event.start) : state;
    case "unloadable":
      if (!cycle || !isBeforeRed(state)) return state;
      return { ...state, cycle: { ...cycle, name: "needs-stub", unloadable: event.tree } };
    case "red":
      if (!cycle || cycle.name === "green") return state;
      return { ...state, cycle: { ...cycle, name: "red", red: event.red, firstRed: cycle.firstRed ?? event.red.tree } };
    case "red-withdrawn": {
      if (!cycle?.red) return state;
      const { start, atStart, retests } = cycle;
      return { ...state, cycle: { name: "needs-test", start, atStart, retests } };
    }
    case "passed": {
      const same = state.passes.find(({ tree }) => tree === event.tree);
      const pass = { tree: event.tree, full: event.full || Boolean(same?.full) };
      const passes = [...state.passes.filter((each) => each !== same), pass].slice(-PASSES_KEPT);
      const moved = cycle?.name === "red" ? { ...cycle, name: "green" as const } : cycle;
      return { ...state, passes, cycle: moved, lastFailure: undefined, waiting: undefined };
    }
    case "failed": {
      const passes = state.passes.filter(({ tree }) => tree !== event.tree);
      return { ...state, passes, lastFailure: event.output, waiting: undefined };
    }
    case "retest":
      if (!cycle?.red) return state;
      return { ...state, cycle: { ...cycle, name: "needs-test", retests: [...cycle.retests, event.why] } };
    case "seen-passing":
      return { ...state, seenPassing: event.list, baseline: withoutFailures(state.baseline, event.fixed) };
    case "lists-lost":
      return { ...state, baseline: undefined, knownTests: undefined, seenPassing: undefined, passes: [] };
    case "collected": {
      const steps = state.steps.map((step) => ({ ...step, done: step.done && { ...step.done, atStart: undefined } }));
      return { ...state, steps, baseline: undefined, knownTests: undefined, seenPassing: undefined };
    }
    case "tests-lost":
      return { ...state, lostBeforeReview: event.tests };
    case "step-done": {
      const step = currentStep(state);
      const { by, commit } = event.proof;
      const needsGreen = by !== "covered" && by !== "override";
      if (!cycle || (needsGreen && cycle.name !== "green")) return state;
      const done = { ...event.proof, atStart: cycle.atStart };
      const steps = state.steps.map((each) => (each === step ? { ...each, done, dropped: undefined } : each));
      const baseline = withoutFailures(state.baseline, event.fixed);
      const knownTests = event.knownTests ?? state.knownTests;
      return openNextStep({ ...state, steps, baseline, knownTests, waiting: undefined }, commit);
    }
    case "base-moved": {
      const red = cycle?.red && { ...cycle.red, tree: event.red ?? cycle.red.tree };
      const moved = cycle && { ...cycle, start: event.start ?? cycle.start, red };
      return { ...state, mergeBase: event.mergeBase, cycle: moved };
    }
  }
}
