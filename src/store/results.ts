import { rmSync, statSync } from "node:fs";
import { digest } from "../base/digest.ts";
import { listFolder, readNote, writeNote } from "../base/files.ts";
import type { Repository } from "../git/locate.ts";
import { ticketFolder } from "./layout.ts";

const RESULTS_KEPT = 100;

/** Lists too long for an event, which holds their name instead. */
export function saveList(repo: Repository, id: string, list: string[]): string {
  const name = digest(list);
  writeNote(ticketFolder(repo, id, "lists", name), list);
  return name;
}

export const readList = (repo: Repository, id: string, name: string | undefined): string[] =>
  (name ? readNote<string[]>(ticketFolder(repo, id, "lists", name)) : undefined) ?? [];

/** What a command gave on some content. `key` holds everything that the result depends on. */
export function saveResult(repo: Repository, id: string, key: unknown, result: unknown): void {
  const file = (name: string) => ticketFolder(repo, id, "results", name);
  writeNote(file(digest(key)), { at: Date.now(), result });
  const names = listFolder(file(""));
  if (names.length <= RESULTS_KEPT) return;
  const age = (name: string) => statSync(file(name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const name of names.sort((a, b) => age(b) - age(a)).slice(RESULTS_KEPT)) rmSync(file(name), { force: true });
}

export const readResult = <T>(repo: Repository, id: string, key: unknown) =>
  readNote<{ at: number; result: T }>(ticketFolder(repo, id, "results", digest(key)));
