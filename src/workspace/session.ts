import { Refusal } from "../base/errors.ts";
import { operationInProgress } from "../git/refs.ts";
import { askForApproval, finishOperation, nextStep } from "../workflow/next.ts";
import { hasOverride, isApproved, type Request } from "../workflow/oversight.ts";
import type { Phase, TicketState } from "../workflow/state.ts";
import type { Workspace } from "./workspace.ts";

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
export function refuse(session: Session, rule: string, reason: string, next: string): void {
  const { workspace, command } = session;
  const key = `${command}:${rule}`;
  if (hasOverride(workspace.oversight, key)) {
    session.overridden.add(key);
    return;
  }
  workspace.recordOversight({ type: "refused", key, rule, action: `pawl ${command}` });
  throw new Refusal(reason, next);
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

export function requestApproval(workspace: Workspace, request: Request | undefined): void {
  if (!request || workspace.oversight.request?.subject === request.subject) return;
  workspace.recordOversight({ type: "approval-requested", ...request });
}

/** Goes on only with the person's approval of `request`, given earlier or by running the command themselves. */
export function needPerson(session: Session, request: Request | undefined, reason?: string, next?: string): void {
  const { workspace } = session;
  if (!request || isApproved(workspace.oversight, request.subject)) return;
  if (session.isPerson) {
    workspace.recordOversight({ type: "approved", ...request });
    return;
  }
  requestApproval(workspace, { ...request, command: `pawl ${session.command}` });
  const why = reason ?? `the person has yet to approve ${request.what}.`;
  refuse(session, `approval-${request.subject.split(":")[0]}`, why, next ?? askForApproval(request.what));
}

/** For what a command finds as it runs: having started it is no approval of something that nobody had seen. */
export const needPersonToSee = (session: Session, request: Request, reason: string, next: string): void =>
  needPerson({ ...session, isPerson: false }, request, reason, next);

export function requirePhase({ workspace, command }: Session, ...phases: Phase[]): TicketState {
  const state = workspace.ticket;
  if (state.lane === "spike") throw new Refusal(`\`pawl ${command}\` does not apply to a spike.`, nextStep(state));
  if (!phases.includes(state.phase)) {
    throw new Refusal(`\`pawl ${command}\` is for ${phases.join(" or ")} (phase: ${state.phase}).`, nextStep(state));
  }
  const operation = operationInProgress(workspace.repo);
  if (operation) {
    throw new Refusal(`a ${operation} is in progress (phase: ${state.phase}).`, finishOperation(operation));
  }
  return state;
}
