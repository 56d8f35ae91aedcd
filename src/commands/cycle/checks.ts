import { scanVersions } from "../../git/secrets.ts";
import { changedLines } from "../../git/trees.ts";
import { versionsBetween } from "../../git/versions.ts";
import { readList } from "../../ledger/results.ts";
import { LOCKFILES } from "../../ticket/config/default-paths.ts";
import { CONFIG_PATH, exclusions, matchesAny } from "../../ticket/config/paths.ts";
import { addStep } from "../../ticket/move-wording.ts";
import type { TreeId } from "../../util/ids.ts";
import { describeUnscanned, placeOf } from "../../util/secrets/report.ts";
import { lastLines, listSome } from "../../util/text.ts";
import { ticketStart } from "../../workspace/content.ts";
import type { FileChange } from "../../workspace/files/changes.ts";
import { refuseUnlessOverridden, requireApprovalEvenFromPerson, type Session } from "../session.ts";
import { ensureBaseline } from "./baseline.ts";
import { CHECKS, type FailedCheck, runCheck } from "./check-commands.ts";

/** The project's checks on the working files, cheapest first. The first to fail refuses. */
export async function requireChecks(session: Session, tree: TreeId): Promise<void> {
  const { workspace } = session;
  const start = ticketStart(workspace);
  requireSize(session, start, tree);
  await requireNoSecrets(session, start, tree);
  for (const name of CHECKS) {
    const failure = await runCheck(session, name, tree);
    if (!failure) continue;
    await ensureBaseline(session, "checks");
    const { id, baseline } = workspace.ticket;
    const before = baseline?.checks[name] && readList(workspace.repo, id, baseline.checks[name]);
    if (before && isOldFailure(failure, before, workspace.changes(start, tree))) continue;
    const reason = `${name} failed (\`${failure.command}\`):\n${lastLines(failure.tail, 25)}`;
    refuseUnlessOverridden(
      session,
      name,
      reason,
      workspace.ticket.cycle ? `fix it, run \`pawl test\`, then \`pawl ${session.command}\`.` : addStep(`Fix ${name}`),
    );
  }
}

function requireSize(session: Session, start: string, tree: TreeId): void {
  const { workspace } = session;
  const { lane, id } = workspace.ticket;
  const { limits } = workspace.config;
  const excluded = exclusions(workspace.config);
  const isCounted = (path: string) =>
    !excluded.matches(path) &&
    path !== CONFIG_PATH &&
    workspace.kindOf(path) !== "generated" &&
    !matchesAny(path, LOCKFILES);
  const size = changedLines(workspace.repo, start, tree).reduce(
    (sum, { path, lines }) => sum + (isCounted(path) ? lines : 0),
    0,
  );
  if (lane === "quick" && size > limits.quickLines) {
    const next = `make it a full ticket, which keeps the work: add acceptance criteria to ${workspace.documentPath("ticket.md")} and run \`pawl refine ${id}\`.`;
    refuseUnlessOverridden(
      session,
      "quick-size",
      `${size} lines changed, and the quick lane takes ${limits.quickLines} (limits.quickLines).`,
      next,
    );
  }
  if (size <= limits.diffLines) return;
  const allowance = Math.ceil(size / limits.diffLines) * limits.diffLines;
  const reason = `the ticket changes ${size} lines, and a reviewable one at most ${limits.diffLines} (limits.diffLines).`;
  const next = "move part of the work to another ticket, or ask the person to type /pawl:approve.";
  requireApprovalEvenFromPerson(
    session,
    { subject: `size:${allowance}`, what: `a diff of up to ${allowance} lines` },
    reason,
    next,
  );
}

async function requireNoSecrets(session: Session, start: string, tree: TreeId): Promise<void> {
  const { workspace } = session;
  const scan = await scanVersions(workspace.repo, versionsBetween(workspace.repo, start, tree));
  const unscanned = describeUnscanned(scan);
  if (unscanned) session.say(unscanned);
  if (scan.found.length === 0) return;
  const places = listSome(scan.found.map(placeOf));
  refuseUnlessOverridden(
    session,
    "secret",
    `a secret would be committed: ${places}.`,
    "read it from the environment or a git-ignored file instead.",
  );
}

/** A check that already failed blocks only on a new complaint about a file that the ticket changed, or on more type errors. */
export function isOldFailure({ name, lines }: FailedCheck, before: string[], changes: FileChange[]): boolean {
  // A changed signature breaks its callers, in files that the ticket never touched.
  const places = (output: string[]) => output.filter((line) => /\.[a-z]+[:(]0/i.test(line)).length;
  if (name === "typecheck" && places(lines) > places(before)) return false;
  const changed = changes.map(({ path }) => path.slice(path.lastIndexOf("/") + 1));
  // Some tools name the file once, above its complaints, so a block that starts with a changed file counts whole.
  const complaints = (output: string[]) =>
    output
      .join("\n")
      .split(/\n\s*\n/)
      .flatMap((block) => {
        const [first = "", ...rest] = block.trim().split("\n");
        const isHeaded = changed.some((file) => first.endsWith(file));
        return [first, ...rest].filter((line) => isHeaded || changed.some((file) => line.includes(file)));
      });
  const old = complaints(before);
  return complaints(lines).every((line) => old.includes(line) && old.splice(old.indexOf(line), 1));
}
