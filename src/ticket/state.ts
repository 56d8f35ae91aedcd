import type { CommitId, ContentId, TicketId, TreeId } from "../util/ids.ts";
import type { Budget, Measure } from "./budget.ts";
import type { Settings } from "./config/schema.ts";
import type { Oversight } from "./oversight.ts";

export type Phase = "idle" | "refined" | "planned" | "implementing" | "reviewing" | "done";
/** `harden` starts with a review of existing files, and its steps are the findings. */
export type Lane = "full" | "quick" | "spike" | "harden";
export type CycleName = "needs-test" | "needs-stub" | "red" | "green";

export type Criterion = { id: string; text: string };

export type TicketDefinition = {
  title: string;
  kind: "feature" | "bug" | "chore";
  criteria: Criterion[];
  scope: string[];
  blockedBy: string[];
  priority?: number | undefined;
  model?: string | undefined;
  /** Where it was pulled from, as `github:owner/repo#12` or `beads:bd-a1`. */
  tracker?: string | undefined;
  budget?: Budget | undefined;
};

type StepMode = "test-first" | "refactor" | "no-test" | "visual" | "quick";

export type Step = {
  title: string;
  criteria: string[];
  mode: StepMode;
  /** The text of `(no test: …)` or `(visual: …)`. */
  why?: string | undefined;
  /** Part of the name of the old failure that is this step's red. */
  fixes?: string | undefined;
  /** The id of the finding that the step answers. */
  finding?: string | undefined;
  done?: Proof | undefined;
  /** The proof that it had until its commit left the branch, in case that comes back. */
  dropped?: Proof | undefined;
};

/** What was known of the tests when a step began, which holds again if its commit is dropped. */
export type TestsAtStart = { knownTests?: string | undefined; oldFailures?: string[] | undefined };

/** `file` is relative to the repository's root. */
export type TestRef = { id: string; file?: string | undefined };

export type Proof = {
  commit: CommitId;
  /** The number in its commit's trailer, where that may differ from its place among the steps. */
  number?: number | undefined;
  atStart?: TestsAtStart | undefined;
  by: StepMode | "covered" | "override";
  /** The tests that went red then green, or that already passed when `covered`. */
  tests: TestRef[];
  /** The runner gave only an exit code. */
  weak: boolean;
  changedAfterRed: string[];
  /** Tests that vanished or became skipped, and the author's reason. */
  lost: string[];
  lostWhy?: string | undefined;
  /** The reason given each time the tests were unfrozen. */
  retests: string[];
  screenshot?: string | undefined;
};

export type Red = { tree: ContentId; tests: TestRef[]; weak: boolean };

export type Cycle = {
  name: CycleName;
  /** The content that the step began with. */
  start: ContentId;
  /** The content on which the tests failed to load. */
  unloadable?: ContentId | undefined;
  /** Kept through a retest, when the cycle is `needs-test` again. */
  red?: Red | undefined;
  /** The content of the step's first red. */
  firstRed?: ContentId | undefined;
  atStart?: TestsAtStart | undefined;
  /** The step was added or changed by hand since the last one closed, so closing it with no change is no slip. */
  isAmended?: boolean | undefined;
  retests: string[];
};

export type Baseline = {
  /** The merge-base when it was taken: it is out of date once that has moved. */
  mergeBase: ContentId;
  source: ContentId;
  /** Ids of tests, and of files that fail to load. */
  failing: string[];
  /** Tests that failed on `source` in the lab, which could not be shown to be true of the working files. */
  unknown?: string[] | undefined;
  /** Per check that already fails, the name of its stored output. */
  checks: Record<string, string>;
  /** The checks have not been run on `source`, since none has needed excusing. */
  lacksChecks?: boolean;
  /** The name of the stored list of tests that passed. */
  passing: string;
  /** Suites that give only an exit code. */
  weakSuites: string[];
};

export type Finding = {
  severity: "important" | "nit";
  summary: string;
  file?: string | undefined;
  line?: number | undefined;
};

export type Verdict = { verdict: "pass" | "fail"; criteria: Record<string, "met" | "unmet">; findings: Finding[] };

export type TrackedFinding = Finding & {
  id: string;
  reviewers: string[];
  round: number;
  status: "open" | "closed" | "raised again" | "dismissed";
  /** The person's reason for dismissing it. */
  why?: string | undefined;
};

/** What reviewers looked at. `diff` identifies the ticket's own change, whatever base it sits on. */
export type Pin = { tree: ContentId; mergeBase: ContentId; diff: string };

export type Round = Pin & {
  number: number;
  reviewers: string[];
  /** When each reviewer was started, per attempt. */
  launches: Record<string, string[]>;
  verdicts: Record<string, Verdict>;
  /** An amendment came while reviewers were at work. */
  isVoid?: boolean | undefined;
};

export type Review = {
  rounds: number;
  failedRounds: number;
  strict: boolean;
  /** From `--loops`. */
  limit?: number | undefined;
  open?: Round | undefined;
  /** The last finished round: the next one reads only what changed since. */
  last?: Round | undefined;
  /** `waived`: the person let it ship with no review. */
  pass?: (Pin & { waived?: boolean | undefined }) | undefined;
  findings: TrackedFinding[];
};

/** Work set aside by `pawl park`, made on top of `from`. `copy` names the folder that holds it; 0.1.0 kept it in `tree`. */
export type Parked = { from: ContentId; paths: string[] } & ({ copy: string } | { tree: TreeId });

export type Stack = {
  /** The branches under the base, nearest first. */
  below: string[];
  /** Where the base left them: until it has moved on from there, it has nothing to merge. */
  root: CommitId;
  /** The last commit that this branch took from a parent that has since merged. */
  inherited?: CommitId | undefined;
};

export type TicketState = Oversight & {
  id: TicketId;
  lane: Lane;
  phase: Phase;
  branch: string;
  base: string;
  stack?: Stack | undefined;
  /** The commit up to which the branch is a colleague's work. */
  adopted?: CommitId | undefined;
  /** The merge-base that `cycle` is in step with. */
  mergeBase: ContentId;
  /** The config that the ticket began with, or that the person accepted since. */
  settings: Settings;
  startedAt: string;
  /** The person's files were noted when it opened. Release 0.1.0 did not do that. */
  notedFiles?: boolean | undefined;
  definition: TicketDefinition;
  /** Criteria as they read before an amendment changed their words. */
  reworded?: Criterion[] | undefined;
  /** Finished steps come first. */
  steps: Step[];
  cycle?: Cycle | undefined;
  baseline?: Baseline | undefined;
  /** The name of the stored list of tests that passed when the step began. */
  knownTests?: string | undefined;
  /** The name of the stored list of other tests that have passed at some time. */
  seenPassing?: string | undefined;
  /** Tests that the full run before review missed, and that no step accounts for. */
  lostBeforeReview?: string[] | undefined;
  /** Recent fingerprints with a passing run. `full` is false for `test.fast`. */
  passes: { tree: TreeId; full: boolean }[];
  /** What the last run printed, if it did not pass. */
  lastFailure?: string | undefined;
  /** Why the agent stopped to ask. */
  waiting?: string | undefined;
  /** Limits over the config's: the ticket's own as it opened, then the person's. Editing the ticket changes nothing. */
  budget?: Budget | undefined;
  /** The limit that was reached. */
  exhausted?: { measure: Measure; what: string } | undefined;
  parked: Parked[];
  review: Review;
  /** `tree` is that of the pass that was shipped, and `left` what Pawl could not do itself. */
  shipped?:
    | { commit: CommitId; url?: string | undefined; tree?: ContentId | undefined; left?: string | undefined }
    | undefined;
};

export const currentStep = (state: TicketState): Step | undefined => state.steps.find((step) => !step.done);

/** Counts from 1. */
export const stepNumber = (state: TicketState): number => finishedSteps(state).length + 1;

export const openFindings = (state: TicketState): TrackedFinding[] =>
  state.review.findings.filter(({ severity, status }) => severity === "important" && status === "open");

/** Some version of the ticket has been shipped, though it may have been reopened since. */
export const wasEverShipped = (state: TicketState): boolean => state.shipped !== undefined;

/** What last passed review is what was shipped. */
export const isShipped = (state: TicketState): state is TicketState & { shipped: object } =>
  state.shipped !== undefined && state.shipped.tree === state.review.pass?.tree;

export const hasPass = (state: TicketState, tree: TreeId, { full } = { full: false }): boolean =>
  state.passes.some((pass) => pass.tree === tree && (pass.full || !full));

/** A step for a finding or a comment answers to no criterion, so going without a test needs nobody's approval. */
export const mayGoUntested = (step: Step): boolean => Boolean(step.finding) || step.criteria.length === 0;

/** A command from `review.external`, as opposed to a subagent. */
export const isExternal = (reviewer: string): boolean => reviewer.startsWith("external");

/** Where the ticket stands, as in "implementing, step 2/5, red". */
export function describePosition(state: TicketState | undefined): string {
  if (!state) return "idle";
  if (state.lane === "spike") return "spike";
  if (!state.cycle) return state.phase;
  return `${state.phase}, step ${stepNumber(state)}/${state.steps.length}, ${state.cycle.name}`;
}

export const isBeforeRed = (state: TicketState | undefined) =>
  state?.cycle?.name === "needs-test" || state?.cycle?.name === "needs-stub";

export const budgetOf = (state: TicketState): Budget => ({ ...state.settings.budget, ...state.budget });

/** What ran out, while that stops the work. A ticket that has passed review has only to be shipped. */
export const exhaustion = (state: TicketState | undefined) =>
  state?.phase === "done" || state?.paused ? undefined : state?.exhausted;

export const finishedSteps = (state: TicketState): Step[] => state.steps.filter((step) => step.done);

/** No step has been opened yet. */
export const isBeforeWork = ({ phase }: TicketState): boolean => phase === "refined" || phase === "planned";

/** Every step is committed. */
export const isAfterWork = ({ phase }: TicketState): boolean => phase === "reviewing" || phase === "done";

/** The step that answers a finding. */
export const stepForFinding = (lane: Lane, { id, summary }: Pick<TrackedFinding, "id" | "summary">): Step => ({
  title: summary,
  criteria: [],
  mode: lane === "quick" ? "quick" : "test-first",
  finding: id,
});
