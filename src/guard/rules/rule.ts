import type { Config } from "../../ticket/config/config.ts";
import type { PathKind } from "../../ticket/config/paths.ts";
import type { Next } from "../../ticket/move-wording.ts";
import type { TicketState } from "../../ticket/state.ts";
import type { ContentId } from "../../util/ids.ts";
import type { Action } from "./action.ts";

/** A read-only view of one worktree. The methods may start git, so a rule calls them last. */
export interface RuleFacts {
  branch: string | undefined;
  state: TicketState | undefined;
  config: Config;
  paused: boolean;
  /** The actor is Pawl's test-writer agent. */
  isTestWriter?: boolean | undefined;
  bootstrap: boolean;
  /** The client is a worker of `pawl run`. */
  unattended: boolean;
  /** A subagent has finished the ticket, and the person has yet to accept it. */
  awaitsPerson(): boolean;
  kindOf(path: string): PathKind;
  isProtected(branch: string): boolean;
  isIgnored(path: string): boolean;
  isTracked(path: string): boolean;
  isConflicted(path: string): boolean;
  /** A file's text in a commit or fingerprint. */
  textIn(tree: string, path: string): string | undefined;
  /** Lines of source changed since `tree`, if `path` held `text`. */
  sourceLinesWith(tree: ContentId, path: string, text: string): number;
  /** A merge, rebase, cherry-pick or revert has stopped halfway. */
  isMidOperation(): boolean;
  hasPassingRun(): boolean;
  hasCommittedTests(): boolean;
  /** The working files, or `revision`, are those whose passing run ended a bootstrap. */
  isScaffold(revision?: string): boolean;
  /** The ticket is stacked on commits that no remote has. */
  hasUnpushedParent(): boolean;
  /** The branch that a revision names, and whether it is a remote's copy. */
  branchOf(revision: string): { name: string; remote: boolean };
  /** The files changed by commits that no protected branch on a remote has. */
  outgoing(revision: string): string[];
  /** Pushing `revision` to `target` would bring it only what other protected branches hold. */
  isRelease(revision: string, target: string): boolean;
  standing(revision: string): "unreviewed" | "reviewed" | "rebased" | "changed";
}

export type Objection = { decision: "deny" | "ask"; reason: string; next: Next };

/** `undefined` leaves the action to the next rule. */
export type Ruling = Objection | { decision: "allow" } | undefined;

export type Rule = (action: Action, facts: RuleFacts) => Ruling | Promise<Ruling>;

export const ALLOW = { decision: "allow" } as const;

export const deny = (reason: string, next: Next): Objection => ({ decision: "deny", reason, next });

export const ask = (reason: string, next = "carry on without it"): Objection => ({
  decision: "ask",
  reason,
  next: `the person decides. Without their yes, ${next}.`,
});
