import { lstatSync } from "node:fs";
import { storedLfsFiles } from "../../git/lfs.ts";
import type { Repository } from "../../git/locate.ts";
import { storedFiles } from "../../git/own-objects.ts";
import { stateFolder } from "../../ledger/layout.ts";
import { digest } from "../../util/digest.ts";
import { listFolder, readNote, writeNote } from "../../util/files.ts";

/** What the last collection found. */
export type Collection = {
  /** When it began, by the disk's clock. */
  at: number;
  /** Changes when a ticket is opened or abandoned. */
  tickets: string;
  /** The size of the snapshots that were needed. */
  bytes: number;
  /** What it found unneeded, and left because the processes with these leases were at work. */
  postponed?: { files: string[]; leases: string[] } | undefined;
};

const BLOCK_BYTES = 4096;

const noteFile = (repo: Repository): string => stateFolder(repo, "collection.json");

export const readCollection = (repo: Repository) => readNote<Collection>(noteFile(repo));

export const saveCollection = (repo: Repository, collection: Collection): void => writeNote(noteFile(repo), collection);

export const ticketsDigest = (repo: Repository): string => digest(listFolder(stateFolder(repo, "branches")));

export const snapshotFiles = (repo: Repository) => [...storedFiles(repo), ...storedLfsFiles(repo)];

/** The room that `files` take on the disk. */
export const sizeOf = (files: string[]): number =>
  files.reduce((sum, file) => sum + Math.max(BLOCK_BYTES, lstatSync(file, { throwIfNoEntry: false })?.size ?? 0), 0);
