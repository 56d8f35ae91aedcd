import { describeOperation, operationInProgress } from "../git/refs.ts";
import type { Blocker } from "../ticket/gates.ts";
import { phaseBlocker } from "../ticket/gates.ts";
import type { Next } from "../ticket/move-wording.ts";
import { askForApproval, NEXT_MOVE } from "../ticket/move-wording.ts";
import { type ApprovalRequest, hasOverride, isApproved } from "../ticket/oversight.ts";
import type { Phase, TicketState } from "../ticket/state.ts";
import { Refusal } from "../util/errors.ts";
import { redact } from "../util/secrets/scan.ts";
import { oneLine } from "../util/text.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** One `pawl` command at work. */
export type Session = {
  workspace: Workspace;
  /** The command's name, such as "step done". */
  command: string;
  /** The person ran it: at a terminal, or by typing its slash command. */
  isPerson: boolean;
  say: (text: string) => void;
  /** Set where a person is watching. */
  showProgress?: ((output: string) => void) | undefined;
  /** Keys of the overrides that let it this far. They are spent only if it succeeds. */
  overridden: Set<string>;
};

/** A session in which nobody is listening, and nobody is the person. */
export const sessionFor = (workspace: Workspace, command: string): Session => ({
  workspace,
  command,
  isPerson: false,
  say: () => {},
  overridden: new Set(),
});

/** Refuses, unless the person has overridden this very refusal. */
export function refuseUnlessOverridden(session: Session, rule: string, reason: string, next: Next = NEXT_MOVE): void {
  const { workspace, command } = session;
  const key = `${command}:${rule}`;
  if (hasOverride(workspace.oversight, key)) {
    session.overridden.add(key);
    return;
  }
  workspace.recordOversight({ type: "refused", key, rule, action: `pawl ${command}` });
  throw new OutOfTurn(workspace, reason, next);
}

/** For what only the person may do. `typed` is how they do it in Claude Code, less the `/pawl:`. */
export function requirePerson({ isPerson }: Session, what: string, typed: string): void {
  if (isPerson) return;
  throw new Refusal(
    `only the person can ${what}.`,
    `ask them to type \`/pawl:${typed}\`, or to run this in a terminal.`,
  );
}

export const wasOverridden = ({ overridden, command }: Session, rule: string): boolean =>
  overridden.has(`${command}:${rule}`);

export function spendOverrides({ workspace, overridden }: Session): void {
  for (const key of overridden) workspace.recordOversight({ type: "override-used", key });
  overridden.clear();
}

export function requestApproval(workspace: Workspace, request: ApprovalRequest | undefined): void {
  const pending = workspace.oversight.request;
  if (!request || (pending?.subject === request.subject && pending.tree === request.tree)) return;
  workspace.recordOversight({ type: "approval-requested", ...request });
}

/** Goes on only with the person's approval of `request`, given earlier or by running the command themselves. */
export function requireApproval(
  session: Session,
  request: ApprovalRequest | undefined,
  reason?: string,
  next?: Next,
): void {
  const { workspace } = session;
  if (!request || isApproved(workspace.oversight, request.subject)) return;
  if (session.isPerson) {
    workspace.recordOversight({ type: "approved", ...request });
    return;
  }
  requestApproval(workspace, { ...request, command: `pawl ${session.command}`, tree: workspace.fingerprint() });
  const why = reason ?? `the person has yet to approve ${request.what}.`;
  refuseUnlessOverridden(
    session,
    `approval-${request.subject.split(":")[0]}`,
    why,
    next ?? askForApproval(request.what),
  );
}

/** Refuses if there is a `blocker`, unless the person has overridden or approved just that. */
export function enforce(session: Session, blocker: Blocker | undefined): void {
  if (!blocker) return;
  const { reason, next, rule, approval } = blocker;
  // It was found as the command ran, so having started the command is no approval of it.
  if (approval) requireApproval({ ...session, isPerson: false }, approval, reason, next);
  else if (rule) refuseUnlessOverridden(session, rule, reason, next);
  else throw new OutOfTurn(session.workspace, reason, next);
}

export function requirePhase(session: Session, ...phases: Phase[]): TicketState {
  const { workspace, command } = session;
  const state = workspace.ticket;
  enforce(session, phaseBlocker(state, command, phases));
  const operation = operationInProgress(workspace.repo);
  if (operation) throw new OutOfTurn(workspace, `${describeOperation(operation)} (phase: ${state.phase}).`);
  return state;
}

/** What a command gives back. What it has to tell on the way goes through `say`. */
export type Report = {
  /** Where it is not the ticket's next move. */
  next?: Next | undefined;
  /** It ran to its end, and the answer is no: the exit code is 1. */
  failed?: boolean;
  /** Printed in place of the next step. */
  json?: unknown;
};

// biome-ignore lint/suspicious/noConfusingVoidType: most commands have nothing to add to the next move
export type OptionalReport = Report | void;

/** For the commands that work without a config or readable state. */
export type Caller = Pick<Session, "isPerson" | "say" | "showProgress"> & { cwd: string; env: NodeJS.ProcessEnv };

/** With no ticket to ask, such a command words its own next step. Without one, none is printed. */
export type CallerReport = Report & { next?: string | undefined };

/** The person's own words, as they may be logged and put in a pull request. */
export const loggedReason = (why: string): Promise<string> => redact(oneLine(why));
