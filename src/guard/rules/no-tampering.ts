import type { TicketState } from "../../ticket/state.ts";
import type { Action } from "./action.ts";
import { ask, type Objection } from "./rule.ts";

export function noTampering(action: Action, { state }: { state?: TicketState }): Objection | undefined {
  if (action.kind === "tamper") return ask(`this command ${action.what}`);
  if (action.kind === "hide-changes" && state)
    return ask(`${action.what} would hide changes from the tests' record and the reviewers`);
  if (action.kind !== "write" || action.target !== "controls") return undefined;
  return ask(`${action.path} decides which guards and hooks run, and this would change it`);
}
