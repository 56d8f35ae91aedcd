import type { CommandCall } from "../../commands/table.ts";
import type { PathKind } from "../../ticket/config/paths.ts";
import type { Scan } from "../../util/secrets/report.ts";
import type { Concern, Write } from "../shell/effects.ts";

/** An Edit and a `sed -i` are the same action, so each rule exists once. Paths are relative to the repository. */
export type Action =
  | WriteAction
  | CommitAction
  | PushAction
  | { kind: "move-branch"; branch: string; to: string }
  | { kind: "delete-branch"; branch: string; mergedOnly?: boolean; remote?: boolean }
  | { kind: "merge-pull-request" }
  /** `files` are those in it that Pawl leaves alone. */
  | { kind: "stage-folder"; files(): string[] }
  | ({ kind: "pawl" } & CommandCall)
  | { kind: Concern | "delete-only-copies" | "run-hook" | "run-program"; what: string };

export interface WriteAction {
  kind: "write";
  path: string;
  /** `controls` are the files that decide which guards and hooks run. */
  target: PathKind | "controls";
  how: Write["how"];
  /** No file is there yet. */
  creates?: boolean;
  /** The new text, as far as it is known. */
  content: string;
  /** The whole file before and after, where that can be known. */
  texts(): { before: string; after: string } | undefined;
  /** What a `pawl` command earlier in the same call will have unlocked. */
  unlocked?: "tests" | "all";
}

export interface CommitAction {
  kind: "commit";
  /** `replay` is a cherry-pick, a revert, a patch or plumbing. */
  via: "commit" | "amend" | "merge" | "rebase" | "replay";
  /** What is merged or rebased onto. Empty for the branch's upstream. */
  from: string[];
  /** The files that it would change, where that can be known. */
  files(): string[] | undefined;
  secrets?(): Promise<Scan>;
  /** Code that the same call writes before committing. */
  written(): string | undefined;
  /** It only happens if a full `pawl test` in the same call passes. */
  afterTests: boolean;
}

export interface PushAction {
  kind: "push";
  via: "branch" | "tag" | "every-branch" | "pull-request";
  source: string;
  target: string;
  force: boolean;
  /** Commits that the same call makes first. */
  pending: CommitAction[];
  /** In the commits that exist already, and that no remote has. */
  secrets(): Promise<Scan>;
}

function describePush({ via, source, target, force }: PushAction): string {
  if (via === "pull-request") return `open a pull request for ${source}`;
  if (via === "every-branch") return "push every branch";
  const verb = force ? "force-push" : "push";
  return source === target ? `${verb} ${source}` : `${verb} ${source} to ${target}`;
}

export function describe(action: Action, branch = "a detached HEAD"): string {
  switch (action.kind) {
    case "write":
      return `${action.how === "delete" || action.how === "restore" ? action.how : "write"} ${action.path}`;
    case "commit":
      if (action.via === "merge") return `merge ${action.from.join(", ") || "its upstream"} into ${branch}`;
      return action.via === "rebase" ? `rebase ${branch}` : `commit on ${branch}`;
    case "push":
      return describePush(action);
    case "move-branch":
      return `move ${action.branch}`;
    case "delete-branch":
      return `delete the branch ${action.branch}`;
    case "merge-pull-request":
      return "merge a pull request";
    case "stage-folder":
      return "stage a whole folder";
    case "delete-only-copies":
      return `delete the only copy of ${action.what}`;
    case "pawl":
      return `pawl ${action.name}`;
    default:
      return `${action.kind} (${action.what})`;
  }
}
