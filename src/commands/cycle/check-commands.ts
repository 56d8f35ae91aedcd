import { readResult, saveResult } from "../../ledger/results.ts";
import type { TreeId } from "../../util/ids.ts";
import type { Session } from "../session.ts";
import { labOf } from "./lab.ts";
import { comparableLines } from "./old-complaints.ts";

export const CHECKS = ["lint", "typecheck"] as const;
export type CheckName = (typeof CHECKS)[number];

/** `lines` is the output, for comparing with that of another run. `tail` is its end, to be shown. */
export type FailedCheck = { name: string; command: string; tail: string; lines: string[]; isMissing: boolean };

/** Nothing if it passes. Runs on the working files unless `isElsewhere`, and remembers a pass on `tree`. */
export async function runCheck(
  session: Session,
  name: CheckName,
  tree: TreeId,
  { isElsewhere = false } = {},
): Promise<FailedCheck | undefined> {
  const { repo, state, config } = session.workspace;
  const command = config.checks[name];
  if (!command) return undefined;
  const lab = labOf(session);
  const key = () => [command, tree, lab.surroundings()];
  if (state && readResult("doneResult", repo, state.id, key())) return undefined;
  const { exitCode, output, tail } = await lab.check(command, `${name}.log`, isElsewhere ? tree : undefined);
  if (exitCode === 0) {
    if (state) saveResult("doneResult", repo, state.id, key(), "passed");
    return undefined;
  }
  return { name, command, lines: comparableLines(output), isMissing: exitCode === 127, tail };
}
