import type { CommandCall } from "../../commands/table.ts";

/** Stands for text that is only known once the command runs. No shell string can hold it. */
export const UNKNOWN = "\0";
export const isKnown = (text: string): boolean => !text.includes(UNKNOWN);

/** Output as a list, of which nothing counts as known if its first line is not. */
export const linesOf = (text: string): string[] =>
  !text || text.startsWith(UNKNOWN) ? [UNKNOWN] : text.trimEnd().split("\n");

export interface Write {
  kind: "write";
  path: string;
  /** `delete` and `touch` reach everything below a folder, and `sweep` some of it. `restore` puts back what git holds. */
  how: "replace" | "append" | "touch" | "delete" | "restore" | "sweep";
  /** The kinds of file that a sweep is confined to. */
  extensions?: string[];
  /** As much of the written text as can be known. */
  content?: string;
}

/** How git overwrites working files. */
export interface Overwrite {
  /** The revision that they are taken from, if not the index. */
  source?: string | undefined;
  /** What is staged goes too. */
  index: boolean;
  /** A tracked file that the source lacks is deleted. */
  removes: boolean;
}

/** `matched` are those of `paths` that a pattern stood for, and that nobody named. */
type Stage = { kind: "stage"; paths: string[]; matched?: string[]; trackedOnly: boolean; force?: boolean };

/** Everything else happens in the repository that holds `dir`. Branches and revisions are as typed. */
export type Act = { dir: string } & (
  | Stage
  | { kind: "commit"; paths: string[]; all: boolean; amend: boolean }
  /** Commits whose content comes from elsewhere. An empty `from` is the branch's upstream. */
  | { kind: "integrate"; via: "merge" | "rebase" | "replay"; from: string[] }
  | { kind: "switch"; branch: string; create: boolean }
  | { kind: "move-branch"; branch: string; to: string }
  | { kind: "delete-branch"; branch: string; mergedOnly?: boolean }
  | { kind: "push"; remote?: string; refspecs: string[]; every?: "branch" | "tag"; force?: boolean }
  | { kind: "tag"; name: string }
  | { kind: "new-repository" }
  | { kind: "new-worktree"; path: string; branch: string }
  | { kind: "pull-request"; verb: "create" | "merge"; head?: string; base?: string }
  | ({ kind: "pawl" } & CommandCall)
  | { kind: "execute"; path: string }
  /** With `only`, just those files are overwritten, which may hold nothing to lose. */
  | { kind: "discard"; what: string; only?: Overwrite & { pathspecs: string[] } }
  | { kind: Exclude<Concern, "discard">; what: string }
);

export type Concern = "skip-hooks" | "discard" | "hide-changes" | "tamper" | "impersonate" | "unclear" | "past-limit";
export type PawlCall = Extract<Act, { kind: "pawl" }>;

/** `after` holds the `pawl` calls that must have succeeded for this effect to happen. */
export type Effect = (Write | Act) & { after: readonly PawlCall[] };

/** A deletion that keeps no copy. It `takes` a file that the command names, all that is there, or what git ignores there. */
export type Removal =
  | { path: string; takes: "named" | "all" }
  /** `path` is where git runs, with these arguments. Without `folders`, it leaves ignored folders alone. */
  | { path: string; takes: "ignored"; pathspecs: string[]; excludes: string[]; folders: boolean };

export interface CommandEffects {
  effects: Effect[];
  removals?: Removal[];
  /** The command may write files that are not among its effects. */
  opaque: boolean;
  /** Git itself swaps working files (a switch, a stash, a merge), so what changes is nobody's edit. */
  movesTree: boolean;
  /** Part of it is left running, with `&`. */
  detaches?: boolean | undefined;
  /** The folders in which it runs programs. */
  places?: Set<string>;
}

/** All that reading a command needs from outside. Paths are absolute, with forward slashes. */
export interface Host {
  env: Record<string, string | undefined>;
  kindOf(path: string): "file" | "folder" | undefined;
  list(folder: string): string[];
  read(path: string): string | undefined;
  repository(dir: string): { root: string; gitDir: string; commonDir: string; branch?: string } | undefined;
  isRevision(dir: string, name: string): boolean;
  gitAlias(dir: string, name: string): string | undefined;
}

export const LIMITS = { characters: 4_000_000, nesting: 100, commands: 20_000, files: 5_000, path: 4_096 };

export class PastLimit extends Error {}
