import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/locate.ts";
import { digest } from "../util/digest.ts";
import { listFolder, readNote, writeNote } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import { ticketFolder } from "./layout.ts";
import { DamagedState } from "./log.ts";

const RESULTS_KEPT = 100;

/** Lists too long for an event, which holds their name instead. */
export function saveList(repo: Repository, id: TicketId, list: string[]): string {
  const name = digest(list);
  writeNote(ticketFolder(repo, id, "lists", name), list);
  return name;
}

/** A list is named by its content, so one that was emptied or cut short is never taken for a short one. */
export function readList(repo: Repository, id: TicketId, name: string | undefined): string[] {
  if (!name) return [];
  const file = ticketFolder(repo, id, "lists", name);
  const list = readNote<string[]>(file);
  if (list && digest(list) === name) return list;
  throw new DamagedState(`${file} is missing or damaged.`, "run `pawl doctor --repair`.");
}

/** Keeps the latest results in `folder`. `key` holds everything that a result depends on. */
export function saveCached(folder: string, key: unknown, result: unknown): void {
  writeNote(join(folder, digest(key)), { at: Date.now(), result });
  const files = listFolder(folder).map((name) => join(folder, name));
  if (files.length <= RESULTS_KEPT) return;
  const age = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const file of files.sort((a, b) => age(b) - age(a)).slice(RESULTS_KEPT)) rmSync(file, { force: true });
}

export const readCached = <T>(folder: string, key: unknown) =>
  readNote<{ at: number; result: T }>(join(folder, digest(key)));

/** What a command gave on some content of a ticket's. */
export const saveResult = (repo: Repository, id: TicketId, key: unknown, result: unknown): void =>
  saveCached(ticketFolder(repo, id, "results"), key, result);

export const readResult = <T>(repo: Repository, id: TicketId, key: unknown) =>
  readCached<T>(ticketFolder(repo, id, "results"), key);
