import { othersLeases } from "../../git/leases.ts";
import type { Repository } from "../../git/locate.ts";
import { keepNewEvidence } from "../../ledger/evidence.ts";
import { records } from "../../ledger/records.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { sizeOf, snapshotFiles, ticketsDigest } from "./measure.ts";

const GROWTH_BYTES = 4 * 1024 ** 2;
const INTERVAL_MS = 24 * 60 * 60_000;

/** Ends every command. It starts no git unless the evidence is new or a collection is due. */
export async function tidy(workspace: Workspace, isDueNow: boolean): Promise<void> {
  const { repo, state } = workspace;
  try {
    if (state) keepNewEvidence(repo, state);
    if (!isDueNow && !isDue(repo)) return;
    const { collect } = await import("./collect.ts");
    collect(workspace);
  } catch {
    // The command's own result stands. A damaged record or an unwritable disk is for `pawl doctor` to report.
  }
}

function isDue(repo: Repository): boolean {
  const last = records.collection(repo).read();
  if (!last || last.tickets !== ticketsDigest(repo) || Date.now() - last.at > INTERVAL_MS) return true;
  const awaited = last.postponed?.leases ?? [];
  if (awaited.length > 0 && othersLeases(repo).some((lease) => awaited.includes(lease))) return false;
  return sizeOf(snapshotFiles(repo).map(({ file }) => file)) - last.bytes > GROWTH_BYTES;
}
