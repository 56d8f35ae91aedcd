import { lstatSync } from "node:fs";
import { storedLfsFiles } from "../../git/lfs.ts";
import type { Repository } from "../../git/locate.ts";
import { storedFiles } from "../../git/own-objects.ts";
import { stateFolder } from "../../ledger/layout.ts";
import { digest } from "../../util/digest.ts";
import { listFolder } from "../../util/files.ts";

const BLOCK_BYTES = 4096;

export const ticketsDigest = (repo: Repository): string => digest(listFolder(stateFolder(repo, "branches")));

export const snapshotFiles = (repo: Repository) => [...storedFiles(repo), ...storedLfsFiles(repo)];

/** The room that `files` take on the disk. */
export const sizeOf = (files: string[]): number =>
  files.reduce((sum, file) => sum + Math.max(BLOCK_BYTES, lstatSync(file, { throwIfNoEntry: false })?.size ?? 0), 0);
