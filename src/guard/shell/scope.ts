import type { Act, CommandEffects, Host, PawlCall, Removal, Write } from "./effects.ts";
import type { SyntaxNode } from "./syntax.ts";

/** Output is worked out only if something reads it, since that may mean searching the disk. */
export type LazyText = () => string;

/** The `pawl` calls sure to have succeeded at some point of a command; `null` where that point is never reached. */
export type PassedCalls = readonly PawlCall[] | null;

/** What has passed if a piece of shell succeeds, what has if it fails, and what it prints. */
export interface Result {
  ifOk: PassedCalls;
  ifFailed: PassedCalls;
  stdout: LazyText;
}

export type MovedWork = "stashed" | "unstashed" | "unstaged";

/** What one command line has done so far, shared by all its subshells. */
export interface SharedState extends CommandEffects {
  /** The whole command line, as it was typed. */
  text: string;
  host: Host;
  /** The text of each file that the command has written. */
  written: Map<string, string>;
  /** The folders that the command has made. */
  folders: Set<string>;
  /** Git settings that the command has made, by their key in lower case. */
  settings: Map<string, string>;
  /** What `FETCH_HEAD` stands for in each folder where the command has fetched. */
  fetched: Map<string, string[]>;
  places: Set<string>;
  removals: Removal[];
  /** The folders whose names a pattern or a program has listed. */
  listed: Set<string>;
  /** What the command has last done with the uncommitted work of each worktree. */
  movedWork: Map<string, MovedWork>;
  /** The scripts on disk that are being looked into, outermost first. */
  scriptsBeingScanned: string[];
  /** The syntax that is being walked, outermost first. */
  enclosing: SyntaxNode[];
  /** Consulted before the tables, by a reader that has other questions than the guard's. */
  lookUp?: LookUp | undefined;
  /** Syntax holds commands, and commands hold more syntax. Both come back in here, so that no file imports itself. */
  walk(node: SyntaxNode, scope: Scope): Result;
  invoke(argv: string[], scope: Scope): Result;
  /** These two count towards `LIMITS`. */
  commands: number;
  depth: number;
}

/** Gives the row for a program. `word` is its name as it was typed. */
export type LookUp = (name: string, word: string) => Program | undefined;

/** What a subshell gets a copy of. */
export interface Scope {
  shared: SharedState;
  cwd: string;
  /** Where the shell still is if the last `cd`, to a folder that is not there, fails. */
  cwdIfCdFails?: string;
  /** The stack of `pushd`. */
  pushed: string[];
  variables: Map<string, string[]>;
  functions: Map<string, SyntaxNode>;
  stdin: LazyText;
  /** The `pawl` calls that must have succeeded for the shell to get here. */
  passed: readonly PawlCall[];
  errexit: boolean;
  /** Inside a condition or an `&&` list, where `set -e` has no effect. */
  isInCondition: boolean;
  pipefail: boolean;
}

export const fork = (scope: Scope): Scope => ({
  ...scope,
  pushed: [...scope.pushed],
  variables: new Map(scope.variables),
  functions: new Map(scope.functions),
});

export function variable(scope: Scope, name: string): string[] | undefined {
  if (name === "PWD") return [scope.cwd];
  const inherited = scope.shared.host.env[name];
  return scope.variables.get(name) ?? (inherited === undefined ? undefined : [inherited]);
}

/** An act whose `dir` may be left out, and is then the current folder. */
type WithOptionalDir<T> = T extends unknown ? Omit<T, "dir"> & { dir?: string } : never;

/** One program being run, as the tables in programs/ and git/ see it. */
export interface Call {
  name: string;
  args: string[];
  scope: Scope;
  emit(act: WithOptionalDir<Act>): void;
  write(path: string, how: Write["how"], content?: string): void;
  /** Deletes for good, unlike a move. */
  remove(path: string): void;
  /** Changes files in a folder without saying which. */
  sweep(folder: string, extensions?: string[]): void;
  /** Notes that the program may write files besides those that are reported. */
  opaque(): void;
  /** Runs another program in a child process. */
  spawn(argv: string[], change?: Partial<Scope>): Result;
  /** Runs shell text in `scope`. */
  script(text: string, scope: Scope): Result;
}

// biome-ignore lint/suspicious/noConfusingVoidType: most programs have nothing to return
export type Program = (call: Call) => Partial<Result> | void;

/** Builds a table from rows whose key is several names, separated by spaces. */
export const byName = <T>(rows: Record<string, T>): Map<string, T> =>
  new Map(Object.entries(rows).flatMap(([names, row]) => names.split(/\s+/).map((name) => [name, row] as const)));
