// The states that logs fold to, and the parts of them that events carry. Their types say what each field means.
import * as z from "zod/mini";
import { configSchema } from "../../ticket/config/schema.ts";
import type { Baseline, Cycle, Proof, Review, Step, TicketDefinition, TicketState } from "../../ticket/state.ts";
import type { WorktreeState } from "../../ticket/worktree-state.ts";
import {
  commitId,
  contentId,
  optionalBoolean,
  optionalNumber,
  optionalString,
  recordOf,
  schemaOf,
  strings,
  ticketId,
  treeId,
} from "../../util/schemas.ts";

export const lane = z.enum(["full", "quick", "spike", "harden"]);
export const measure = z.enum(["tokens", "minutes", "toolCalls"]);
export const budget = z.object({ tokens: optionalNumber, minutes: optionalNumber, toolCalls: optionalNumber });

const criteria = z.array(z.object({ id: z.string(), text: z.string() }));

export const definitionSummary = z.object({
  title: z.string(),
  kind: z.enum(["feature", "bug", "chore"]),
  scope: strings,
  blockedBy: strings,
  priority: optionalNumber,
  model: optionalString,
  tracker: optionalString,
  budget: z.optional(budget),
});

export const definition = schemaOf<TicketDefinition>()(z.extend(definitionSummary, { criteria }));

const STEP_MODES = ["test-first", "refactor", "no-test", "visual", "quick"] as const;
export const testRefs = z.array(z.object({ id: z.string(), file: optionalString }));
const testsAtStart = z.object({ knownTests: optionalString, oldFailures: z.optional(strings) });

export const proof = schemaOf<Proof>()(
  z.object({
    commit: commitId,
    number: optionalNumber,
    atStart: z.optional(testsAtStart),
    by: z.enum([...STEP_MODES, "covered", "override"]),
    tests: testRefs,
    weak: z.boolean(),
    changedAfterRed: strings,
    lost: strings,
    lostWhy: optionalString,
    retests: strings,
    screenshot: optionalString,
  }),
);

const step = schemaOf<Step>()(
  z.object({
    title: z.string(),
    criteria: strings,
    mode: z.enum(STEP_MODES),
    why: optionalString,
    fixes: optionalString,
    finding: optionalString,
    done: z.optional(proof),
    dropped: z.optional(proof),
  }),
);
export const steps = z.array(step);

export const red = z.object({ tree: contentId, tests: testRefs, weak: z.boolean() });

const cycle = schemaOf<Cycle>()(
  z.object({
    name: z.enum(["needs-test", "needs-stub", "red", "green"]),
    start: contentId,
    unloadable: z.optional(contentId),
    red: z.optional(red),
    firstRed: z.optional(contentId),
    atStart: z.optional(testsAtStart),
    isAmended: optionalBoolean,
    retests: strings,
  }),
);

export const baseline = schemaOf<Baseline>()(
  z.object({
    mergeBase: contentId,
    source: contentId,
    failing: strings,
    unknown: z.optional(strings),
    checks: recordOf(z.string()),
    lacksChecks: optionalBoolean,
    passing: z.string(),
    weakSuites: strings,
  }),
);

const finding = z.object({
  severity: z.enum(["important", "nit"]),
  summary: z.string(),
  file: optionalString,
  line: optionalNumber,
});

const trackedFinding = z.extend(finding, {
  id: z.string(),
  reviewers: strings,
  round: z.number(),
  status: z.enum(["open", "closed", "raised again", "dismissed"]),
  why: optionalString,
});

export const verdict = z.object({
  verdict: z.enum(["pass", "fail"]),
  criteria: recordOf(z.enum(["met", "unmet"])),
  findings: z.array(finding),
});

export const pin = z.object({ tree: contentId, mergeBase: contentId, diff: z.string() });

const round = z.extend(pin, {
  number: z.number(),
  reviewers: strings,
  launches: recordOf(strings),
  verdicts: recordOf(verdict),
  isVoid: optionalBoolean,
});

export const review = schemaOf<Review>()(
  z.object({
    rounds: z.number(),
    failedRounds: z.number(),
    strict: z.boolean(),
    limit: optionalNumber,
    open: z.optional(round),
    last: z.optional(round),
    pass: z.optional(z.extend(pin, { waived: optionalBoolean })),
    findings: z.array(trackedFinding),
  }),
);

export const parked = z.array(
  z.union([
    z.object({ from: contentId, paths: strings, copy: z.string() }),
    z.object({ from: contentId, paths: strings, tree: treeId }),
  ]),
);

export const stack = z.object({ below: strings, root: commitId, inherited: z.optional(commitId) });

export const refused = z.object({ key: z.string(), rule: z.string(), action: z.string() });
export const approvalRequest = z.object({
  subject: z.string(),
  what: z.string(),
  command: optionalString,
  tree: z.optional(treeId),
});

const oversight = z.object({
  paused: z.boolean(),
  pauses: z.array(z.object({ from: z.string(), until: optionalString, why: z.string() })),
  lastRefusal: z.optional(refused),
  overrides: z.array(z.extend(refused, { why: z.string(), used: z.boolean() })),
  request: z.optional(approvalRequest),
  approvals: z.array(approvalRequest),
});

export const ticketState = schemaOf<TicketState>()(
  z.extend(oversight, {
    id: ticketId,
    lane,
    phase: z.enum(["idle", "refined", "planned", "implementing", "reviewing", "done"]),
    branch: z.string(),
    base: z.string(),
    stack: z.optional(stack),
    adopted: z.optional(commitId),
    mergeBase: contentId,
    settings: configSchema,
    startedAt: z.string(),
    notedFiles: optionalBoolean,
    definition,
    reworded: z.optional(criteria),
    steps,
    cycle: z.optional(cycle),
    baseline: z.optional(baseline),
    knownTests: optionalString,
    seenPassing: optionalString,
    lostBeforeReview: z.optional(strings),
    passes: z.array(z.object({ tree: treeId, full: z.boolean() })),
    lastFailure: optionalString,
    waiting: optionalString,
    budget: z.optional(budget),
    exhausted: z.optional(z.object({ measure, what: z.string() })),
    parked,
    review,
    shipped: z.optional(
      z.object({ commit: commitId, url: optionalString, tree: z.optional(contentId), left: optionalString }),
    ),
  }),
);

export const worktreeState = schemaOf<WorktreeState>()(
  z.extend(oversight, { bootstrap: z.boolean(), bootstraps: z.number(), scaffold: z.optional(treeId) }),
);
