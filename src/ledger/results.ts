import { rmSync, statSync } from "node:fs";
import type { Repository } from "../git/locate.ts";
import { digest } from "../util/digest.ts";
import { DamagedState } from "../util/errors.ts";
import { pathsIn } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import type { Stored } from "./formats.ts";
import { ticketFolder } from "./layout.ts";
import type { ResultSchema } from "./records.ts";
import { records } from "./records.ts";

const RESULTS_KEPT = 100;

/** Lists too long for an event, which holds their name instead. */
export function saveList(repo: Repository, id: TicketId, list: string[]): string {
  const name = digest(list);
  records.list(repo, id, name).write(list);
  return name;
}

/** A list is named by its content, so one that was emptied or cut short is never taken for a short one. */
export function readList(repo: Repository, id: TicketId, name: string | undefined): string[] {
  if (!name) return [];
  const record = records.list(repo, id, name);
  const list = record.read();
  if (list && digest(list) === name) return list;
  throw new DamagedState(`${record.file} is missing or damaged.`);
}

type Result<Schema extends ResultSchema> = Stored<Schema>["result"];

/** Keeps the latest results in `folder`. `key` holds everything that a result depends on. */
export function saveCached<Schema extends ResultSchema>(
  schema: Schema,
  folder: string,
  key: unknown,
  result: Result<Schema>,
): void {
  records.result(schema, folder, key).write({ at: Date.now(), result } as Stored<Schema>);
  removeOldest(pathsIn(folder));
}

function removeOldest(files: string[]): void {
  if (files.length <= RESULTS_KEPT) return;
  const writtenAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const newestFirst = files.toSorted((one, other) => writtenAt(other) - writtenAt(one));
  for (const file of newestFirst.slice(RESULTS_KEPT)) rmSync(file, { force: true });
}

export const readCached = <Schema extends ResultSchema>(schema: Schema, folder: string, key: unknown) =>
  records.result(schema, folder, key).read();

/** What a command gave on some content of a ticket's. */
export const saveResult = <Schema extends ResultSchema>(
  schema: Schema,
  repo: Repository,
  id: TicketId,
  key: unknown,
  result: Result<Schema>,
): void => saveCached(schema, ticketFolder(repo, id, "results"), key, result);

export const readResult = <Schema extends ResultSchema>(schema: Schema, repo: Repository, id: TicketId, key: unknown) =>
  readCached(schema, ticketFolder(repo, id, "results"), key);
