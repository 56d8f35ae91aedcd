import type { TreeId } from "../util/ids.ts";

/** What the person has allowed, or been asked to. Kept per ticket, and per worktree for work outside any ticket. */
export type Oversight = {
  paused: boolean;
  pauses: { from: string; until?: string | undefined; why: string }[];
  lastRefusal?: Refused | undefined;
  overrides: (Refused & { why: string; used: boolean })[];
  request?: ApprovalRequest | undefined;
  approvals: ApprovalRequest[];
};

/** `key` identifies the action, so that an override opens that one and no other. `action` is for people. */
type Refused = { key: string; rule: string; action: string };

export type ApprovalRequest = {
  /** Identifies exactly what is approved. */
  subject: string;
  /** The same, in words for a person. */
  what: string;
  /** The command that it held up, and the working files at that time. */
  command?: string | undefined;
  tree?: TreeId | undefined;
};

export type OversightEvent =
  | { type: "paused"; why: string }
  | { type: "resumed" }
  | { type: "repaired" }
  | ({ type: "refused" } & Refused)
  | ({ type: "overridden"; why: string } & Refused)
  | { type: "override-used"; key: string }
  | ({ type: "approval-requested" } & ApprovalRequest)
  | ({ type: "approved" } & ApprovalRequest);

export const NO_OVERSIGHT: Oversight = { paused: false, pauses: [], overrides: [], approvals: [] };

export const isApproved = (state: Oversight, subject: string): boolean =>
  state.approvals.some((approval) => approval.subject === subject);

export const hasOverride = (state: Oversight, key: string): boolean =>
  state.overrides.some((override) => override.key === key && !override.used);

export function foldOversight<State extends Oversight>(state: State, event: OversightEvent & { at: string }): State {
  switch (event.type) {
    case "paused":
      return { ...state, paused: true, pauses: [...state.pauses, { from: event.at, why: event.why }] };
    case "resumed":
      return { ...state, paused: false, pauses: state.pauses.map((pause) => ({ until: event.at, ...pause })) };
    case "repaired":
      return {
        ...foldOversight(state, { type: "resumed", at: event.at }),
        overrides: state.overrides.map((each) => ({ ...each, used: true })),
      };
    case "refused":
      return { ...state, lastRefusal: { key: event.key, rule: event.rule, action: event.action } };
    case "overridden": {
      const { key, rule, action, why } = event;
      return {
        ...state,
        lastRefusal: undefined,
        overrides: [...state.overrides, { key, rule, action, why, used: false }],
      };
    }
    case "override-used": {
      const first = state.overrides.findIndex(({ key, used }) => key === event.key && !used);
      return {
        ...state,
        overrides: state.overrides.map((each, at) => (at === first ? { ...each, used: true } : each)),
      };
    }
    case "approval-requested": {
      const { subject, what, command, tree } = event;
      return { ...state, request: { subject, what, command, tree } };
    }
    case "approved": {
      const approvals = [...state.approvals, { subject: event.subject, what: event.what }];
      return { ...state, approvals, request: state.request?.subject === event.subject ? undefined : state.request };
    }
    default:
      throw new Error(`unknown event ${JSON.stringify(event satisfies never)}`);
  }
}
