// The event log stays in its clone, so overrides, pauses and reasons travel with the branch.

import { latestExemptions, sameExemptionKey, unprovable } from "../ticket/exemptions.ts";
import { type RecordEntry, readOwnRecord } from "./branch-record.ts";
import type { Workspace } from "./workspace.ts";

export const exemptionsIn = (record: RecordEntry[]): string[] =>
  latestExemptions(record.flatMap(({ exemptions }) => exemptions));

/** Those that the branch has from other clones. */
export function exemptionsFromElsewhere(workspace: Workspace): string[] {
  const own = new Set(unprovable(workspace.ticket, workspace.worktreeState).map(sameExemptionKey));
  return exemptionsIn(readOwnRecord(workspace)).filter((exemption) => !own.has(sameExemptionKey(exemption)));
}
