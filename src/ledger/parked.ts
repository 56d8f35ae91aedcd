import type { Repository } from "../git/locate.ts";
import type { TicketState } from "../ticket/state.ts";
import { DamagedState, NewerState } from "../util/errors.ts";
import { listFolder } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import type { Stored } from "./formats.ts";
import { parkedFolder } from "./layout.ts";
import { records } from "./records.ts";
import { readTicketState } from "./tickets.ts";

export const parkedPaths = ({ parked }: TicketState): string[] => [...new Set(parked.flatMap(({ paths }) => paths))];

/** Undefined if the whole copy is gone. */
export function readParkedContents(repo: Repository, id: TicketId, copy: string): Stored<"parkedContents"> | undefined {
  const record = records.parkedContents(repo, id, copy);
  const contents = record.read();
  const hasUnnamedFiles = !contents && listFolder(parkedFolder(repo, id, copy)).length > 0;
  if (hasUnnamedFiles) throw new DamagedState(`${record.file} is missing.`);
  return contents;
}

/** Those of `ids` that have parked work, whether they are open, merged or abandoned. */
export function ticketsWithParkedWork(repo: Repository, ids: TicketId[]): TicketState[] {
  return ids.flatMap((id) => {
    try {
      const state = readTicketState(repo, id);
      return state?.parked.length ? [state] : [];
    } catch (error) {
      if (error instanceof DamagedState || error instanceof NewerState) return [];
      throw error;
    }
  });
}
