import { mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listFolder } from "../../util/files.ts";
import { hasEnded, processNamespace } from "../../util/process/processes.ts";

/** The groups are the process namespace and the id of the Pawl that made the folder. */
const SCRATCH_NAME = /^pawl-run-(\d+)-(\d+)-\w+$/;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Where runners write their events and reports. */
export const resultsFolder = (scratch: string): string => join(scratch, "results");

export const removeScratch = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

/** Makes the temporary folder of one run, and removes those whose Pawl was killed before it could. */
export function makeScratch(): string {
  const namespace = processNamespace();
  for (const name of listFolder(tmpdir())) {
    if (isAbandoned(name, namespace)) removeScratch(join(tmpdir(), name));
  }
  return realpathSync(mkdtempSync(join(tmpdir(), `pawl-run-${namespace}-${process.pid}-`)));
}

function isAbandoned(name: string, ownNamespace: string): boolean {
  const [, namespace, pid] = SCRATCH_NAME.exec(name) ?? [];
  if (!pid) return false;
  const stats = statSync(join(tmpdir(), name), { throwIfNoEntry: false });
  if (!stats) return false;
  const isAnotherUsers = process.getuid && stats.uid !== process.getuid();
  if (isAnotherUsers) return false;
  // A process id means nothing outside its namespace.
  return namespace === ownNamespace ? hasEnded(Number(pid)) : Date.now() - stats.mtimeMs > DAY_MS;
}
