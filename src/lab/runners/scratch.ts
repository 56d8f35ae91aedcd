import { mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listFolder } from "../../base/files.ts";
import { hasEnded, processNamespace } from "../../base/processes.ts";

const NAME = /^pawl-run-(\d+)-(\d+)-\w+$/;
const DAY_MS = 24 * 60 * 60 * 1000;

export const removeScratch = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

/** Makes the temporary folder of one run, and removes those whose Pawl was killed before it could. */
export function makeScratch(): string {
  const namespace = processNamespace();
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
