import { mkdtempSync, readlinkSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode } from "../../base/errors.ts";
import { listFolder, unlessAbsent } from "../../base/files.ts";

const NAME = /^pawl-run-(\d+)-(\d+)-\w+$/;
const DAY_MS = 24 * 60 * 60 * 1000;

export const removeScratch = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

/** Makes the temporary folder of one run, and removes those whose Pawl was killed before it could. */
export function makeScratch(): string {
  // Sandboxes share a temporary folder but not their process ids.
  const namespace = unlessAbsent(() => readlinkSync("/proc/self/ns/pid"))?.replace(/\D/g, "") ?? "0";
  for (const name of listFolder(tmpdir())) {
    const [, itsNamespace, owner] = NAME.exec(name) ?? [];
    const folder = join(tmpdir(), name);
    const stats = owner && statSync(folder, { throwIfNoEntry: false });
    if (!stats || stats.uid !== (process.getuid?.() ?? stats.uid)) continue;
    const isAbandoned = itsNamespace === namespace ? hasEnded(Number(owner)) : Date.now() - stats.mtimeMs > DAY_MS;
    if (isAbandoned) removeScratch(folder);
  }
  return realpathSync(mkdtempSync(join(tmpdir(), `pawl-run-${namespace}-${process.pid}-`)));
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}
