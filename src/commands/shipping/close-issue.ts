// An issue is done when its work is in the base, which is some time after it ships, and may be never.

import { rmSync } from "node:fs";
import { GITHUB_REFERENCE } from "../../forge/trackers/github.ts";
import { records } from "../../ledger/records.ts";
import { readResult, saveResult } from "../../ledger/results.ts";
import type { TicketId } from "../../util/ids.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Session } from "../session.ts";
import { tellTracker, tryTracker } from "./tell-tracker.ts";

/** Has the issue of the ticket in force closed once its work is seen in the base. */
export function closeOnLanding({ repo, ticket: { id, definition: ticket } }: Workspace, mayBeReopened = true): void {
  if (ticket.tracker) records.openIssue(repo, id).write({ issue: ticket.tracker, mayBeReopened });
}

/** The line with which GitHub closes the issue as it merges the pull request. Elsewhere it could name another issue. */
export function closingLine({ config, ticket: { definition: ticket } }: Workspace): string | undefined {
  const key = ticket.tracker?.match(/^github:(.+)$/)?.[1];
  const { host, repository = "", number } = key?.match(GITHUB_REFERENCE)?.groups ?? {};
  if (!number || (config.ship?.command ?? "gh") !== "gh") return undefined;
  return host ? `Closes https://${host}/${repository}/issues/${number}` : `Closes ${repository}#${number}`;
}

/** Leaves the issue open, and taken, so that it is not offered as ready. Once, however often the ticket is shipped. */
export async function markShipped(session: Session, markdown: string): Promise<void> {
  const { repo, ticket } = session.workspace;
  if (readResult("doneResult", repo, ticket.id, "tracker-told")) return;
  closeOnLanding(session.workspace);
  await tellTracker(
    session,
    async (tracker, key) => {
      const { isOpen, isTaken, isReopened } = await tracker.show(key);
      closeOnLanding(session.workspace, isReopened);
      if (isOpen && !isTaken) await tracker.claim(key);
      if (isOpen) await tracker.comment(key, markdown);
      saveResult("doneResult", repo, ticket.id, "tracker-told", key);
      if (isOpen) session.say(`${key} stays open in the tracker until this is merged.`);
    },
    `\`pawl ${session.command}\` tries again.`,
  );
}

/** For a ticket whose work is in the base. Gives the issue's key if it closed it, or why it could not. */
export async function closeIssue(workspace: Workspace, id: TicketId, markdown: string) {
  const record = records.openIssue(workspace.repo, id);
  const { issue, mayBeReopened } = record.read() ?? {};
  let closed: string | undefined;
  const failure = await tryTracker(workspace, issue, async (tracker, key) => {
    const { isOpen, isReopened } = await tracker.show(key);
    // The merge closed it, and someone has since decided otherwise.
    const isWantedOpen = isReopened && !mayBeReopened;
    if (isOpen && !isWantedOpen) {
      await tracker.close(key, markdown);
      closed = key;
    }
    rmSync(record.file, { force: true });
  });
  return { closed, failure: failure && `${failure}\n\`pawl queue\` tries again.` };
}
