import { scanVersions } from "../../git/secrets.ts";
import { changedLines } from "../../git/trees.ts";
import { versionsBetween } from "../../git/versions.ts";
import { readList } from "../../ledger/results.ts";
import { LOCKFILES } from "../../ticket/config/default-paths.ts";
import { matchesAny } from "../../ticket/config/globs.ts";
import { CONFIG_PATH, exclusions } from "../../ticket/config/paths.ts";
import type { Blocker } from "../../ticket/gates.ts";
import { quickSizeBlocker, sizeBlocker } from "../../ticket/gates.ts";
import { addStep } from "../../ticket/move-wording.ts";
import type { ContentId, TreeId } from "../../util/ids.ts";
import { describeUnscanned, placeOf } from "../../util/secrets/report.ts";
import { lastLines, listSome } from "../../util/text.ts";
import { ticketStart } from "../../workspace/content.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { enforce, type Session } from "../session.ts";
import { ensureBaseline } from "./baseline.ts";
import type { CheckName } from "./check-commands.ts";
import { CHECKS, runCheck } from "./check-commands.ts";
import { isOldFailure } from "./old-complaints.ts";

/** The project's checks on the working files, cheapest first. The first to fail refuses. */
export async function requireChecks(session: Session, tree: TreeId): Promise<void> {
  const { workspace } = session;
  const start = ticketStart(workspace);
  const lines = sizeOfChange(workspace, start, tree);
  enforce(session, quickSizeBlocker(workspace.ticket, workspace.config, lines));
  enforce(session, sizeBlocker(workspace.config, lines));
  enforce(session, await secretsBlocker(session, start, tree));
  for (const name of CHECKS) enforce(session, await checkBlocker(session, name, start, tree));
}

/** The changed lines that a reviewer would have to read. */
function sizeOfChange(workspace: Workspace, start: ContentId, tree: TreeId): number {
  const excluded = exclusions(workspace.config);
  const isCounted = (path: string) =>
    !excluded.matches(path) &&
    path !== CONFIG_PATH &&
    workspace.kindOf(path) !== "generated" &&
    !matchesAny(path, LOCKFILES);
  return changedLines(workspace.repo, start, tree)
    .filter(({ path }) => isCounted(path))
    .reduce((sum, { lines }) => sum + lines, 0);
}

async function secretsBlocker(
  { workspace, say }: Session,
  start: ContentId,
  tree: TreeId,
): Promise<Blocker | undefined> {
  const scan = await scanVersions(workspace.repo, versionsBetween(workspace.repo, start, tree));
  const unscanned = describeUnscanned(scan);
  if (unscanned) say(unscanned);
  if (scan.found.length === 0) return undefined;
  return {
    rule: "secret",
    reason: `a secret would be committed: ${listSome(scan.found.map(placeOf))}.`,
    next: "read it from the environment or a git-ignored file instead.",
  };
}

async function checkBlocker(
  session: Session,
  name: CheckName,
  start: ContentId,
  tree: TreeId,
): Promise<Blocker | undefined> {
  const { workspace, command } = session;
  const failure = await runCheck(session, name, tree);
  if (!failure) return undefined;

  await ensureBaseline(session, "checks");
  const { id, baseline, cycle } = workspace.ticket;
  const oldOutput = baseline?.checks[name] && readList(workspace.repo, id, baseline.checks[name]);
  if (oldOutput && isOldFailure(failure, oldOutput, workspace.changes(start, tree))) return undefined;
  return {
    rule: name,
    reason: `${name} failed (\`${failure.command}\`):\n${lastLines(failure.tail, 25)}`,
    next: cycle ? `fix it, run \`pawl test\`, then \`pawl ${command}\`.` : addStep(`Fix ${name}`),
  };
}
