// What the hooks have seen of the agent's tool calls in a worktree: the files that they named, and when commands ran
// that can write files unseen. A file's own dates then say whether one of those can have made it.

import { appendFileSync, lstatSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../../git/locate.ts";
import { worktreeFolder } from "../../ledger/layout.ts";
import { records } from "../../ledger/records.ts";
import { ifWritable } from "../../util/failure.ts";
import { readIfPresent, unlessAbsent, writeAtomically } from "../../util/files.ts";

/**
 * What a command is taken to have written while it ran. A script may write `anything`. A test run or a server lasts
 * long and has no reason to leave data or notes, so it only answers for `code`, tests and snapshots among it.
 */
export type Reach = "anything" | "code";

/** `made` were not there before. */
export type NamedFiles = { made: string[]; edited: string[] };

type JournalEvent =
  | ({ type: "call"; actor: string; reach?: Reach | undefined } & Partial<NamedFiles>)
  /** The actor's calls have returned. One that `goesOn` is in the background, and no hook preceded an `unannounced` one. */
  | { type: "batch"; actor: string; goesOn?: boolean; unannounced?: boolean }
  | { type: "prompt"; actor: string }
  /** Nothing of the actor's is running any more. Without one, nothing of anybody's. */
  | { type: "stop"; actor?: string | undefined }
  /** Files that were found to be the work's, and stay so whoever saves them next. */
  | ({ type: "kept" } & NamedFiles);

type JournalEntry = JournalEvent & { at: number };
type CommandPeriod = { from: number; to: number; reach: Reach };

export type AgentsWrites = {
  /** Since when every call is known. Undefined where no hooks have run during this work. */
  watchedSince: number | undefined;
  made: Set<string>;
  edited: Set<string>;
  periods: CommandPeriod[];
};

const LARGEST_IDLE_BYTES = 512 * 1024;

export function addToJournal(repo: Repository, event: JournalEvent): void {
  const { file, format } = records.agentsWrites(repo);
  ifWritable(() => {
    mkdirSync(worktreeFolder(repo), { recursive: true });
    // The time is read from the disk, whose clock dates the files and need not agree with this process's.
    appendFileSync(file, "\n");
    const entry = { ...event, at: statSync(file).mtimeMs };
    appendFileSync(file, `${format.stringify(entry)}\n`);
  });
}

function readEntries(repo: Repository): JournalEntry[] {
  const { file, format } = records.agentsWrites(repo);
  const lines = readIfPresent(file)?.split("\n") ?? [];
  return lines.filter(Boolean).flatMap((line) => format.parse(line) ?? []);
}

/** Forgets all but `kept` and the calls that have yet to return, one of which may be beginning the work. */
export function restartJournal(repo: Repository, kept: NamedFiles): void {
  const { file, format } = records.agentsWrites(repo);
  const entries = readEntries(repo);
  const lastEnd = new Map<string | undefined, number>();
  for (const [index, entry] of entries.entries())
    if (entry.type !== "call" && entry.type !== "kept") lastEnd.set(entry.actor, index);
  const hasEnded = (actor: string | undefined, index: number) => index < (lastEnd.get(actor) ?? 0);
  const running = entries.filter(
    (entry, index) => entry.type === "call" && !hasEnded(entry.actor, index) && !hasEnded(undefined, index),
  );
  const first: JournalEntry = { type: "kept", ...kept, at: 0 };
  const lines = [first, ...running].map((entry) => `${format.stringify(entry)}\n`);
  writeAtomically(file, lines.join(""));
}

/** Work restarts the journal. This bounds it where none begins. */
export function trimJournal(repo: Repository): void {
  const size = statSync(records.agentsWrites(repo).file, { throwIfNoEntry: false })?.size ?? 0;
  if (size > LARGEST_IDLE_BYTES) restartJournal(repo, { made: [], edited: [] });
}

export function readAgentsWrites(repo: Repository): AgentsWrites {
  const entries = readEntries(repo);
  const named = entries.filter((entry) => entry.type === "call" || entry.type === "kept");
  return {
    ...timelineOf(entries),
    made: new Set(named.flatMap(({ made = [] }) => made)),
    edited: new Set(named.flatMap(({ edited = [] }) => edited)),
  };
}

/** A command that has not been seen to end. */
type Running = { actor: string; period: CommandPeriod; reachIfItReturns: Reach; isBackground: boolean };

function timelineOf(entries: JournalEntry[]): Pick<AgentsWrites, "watchedSince" | "periods"> {
  const periods: CommandPeriod[] = [];
  const running = new Set<Running>();
  let watchedSince: number | undefined;
  let previous = 0;

  const start = (actor: string, from: number, reach: Reach, isBackground: boolean) => {
    const period = { from, to: Number.POSITIVE_INFINITY, reach };
    periods.push(period);
    running.add({ actor, period, reachIfItReturns: reach, isBackground });
  };
  const end = (command: Running, at: number, reach: Reach) => {
    command.period.to = at;
    command.period.reach = reach;
    running.delete(command);
  };
  const awaitedBy = (actor: string) => [...running].filter((each) => each.actor === actor && !each.isBackground);

  for (const entry of entries) {
    switch (entry.type) {
      case "call":
        if (entry.reach) start(entry.actor, entry.at, entry.reach, false);
        break;
      case "batch":
        for (const command of awaitedBy(entry.actor)) {
          end(command, entry.at, command.reachIfItReturns);
          watchedSince ??= entry.at;
        }
        if (entry.goesOn) start(entry.actor, entry.at, "code", true);
        if (entry.unannounced) periods.push({ from: previous, to: entry.at, reach: "code" });
        break;
      case "prompt":
        // An interrupted command has no hook at its end, so it may have stopped long ago.
        for (const { period } of running) period.reach = "code";
        for (const command of awaitedBy(entry.actor)) end(command, entry.at, "code");
        watchedSince ??= entry.at;
        break;
      case "stop":
        for (const command of running)
          if (!entry.actor || entry.actor === command.actor) end(command, entry.at, "code");
        break;
      case "kept":
        continue;
    }
    previous = entry.at;
  }
  return { watchedSince, periods };
}

/** When a file came to be, and when it was last changed or moved. Undefined if it is absent. */
export function datesOf(repo: Repository, path: string): { born: number; changed: number } | undefined {
  const stats = unlessAbsent(() => lstatSync(join(repo.root, path)));
  return stats && { born: stats.birthtimeMs || stats.ctimeMs, changed: stats.ctimeMs };
}

/** The widest reach of the commands that were running at `time`. */
export function reachAt({ periods }: AgentsWrites, time: number): Reach | undefined {
  // No command starts within a tick of its hook, unless the disk keeps whole seconds.
  const isAfter = (from: number) => time > from || (time === from && time % 1000 === 0);
  const during = periods.filter(({ from, to }) => isAfter(from) && time <= to);
  return during.some(({ reach }) => reach === "anything") ? "anything" : during[0]?.reach;
}

/** A call named the file as it made it, or it was born while a script ran. */
export function isMadeByAgent(repo: Repository, writes: AgentsWrites, path: string): boolean {
  return writes.made.has(path) || reachAt(writes, datesOf(repo, path)?.born ?? 0) === "anything";
}
