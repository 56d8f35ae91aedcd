import { PawlError } from "../base/errors.ts";
import { readResult, saveResult } from "../store/results.ts";
import type { Session } from "../workspace/session.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Tracker, TrackerName } from "./tracker.ts";

export async function openTracker({ repo, config }: Workspace, name: TrackerName): Promise<Tracker> {
  if (name === "beads") return (await import("./beads.ts")).onBeads(repo, config.queue?.label);
  return (await import("./github.ts")).onGitHubIssues(repo, config.queue?.label);
}

/** Passes news of the ticket in force to the tracker that it came from. A tracker that is down holds up no work. */
export async function tellTracker(
  { workspace, say }: Session,
  tell: (tracker: Tracker, key: string) => Promise<void>,
  remedy = "",
): Promise<void> {
  const [, name, key] = workspace.state?.ticket.tracker?.match(/^(github|beads):(.+)$/) ?? [];
  if (!key) return;
  try {
    await tell(await openTracker(workspace, name as TrackerName), key);
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
    say(`${key} was not updated in the tracker: ${error.message}${remedy && `\n${remedy}`}`);
  }
}

/** Once per ticket, however often it is shipped. */
export async function closeInTracker(session: Session, markdown: string): Promise<void> {
  const { repo, ticket } = session.workspace;
  if (readResult(repo, ticket.id, "tracker-closed")) return;
  const close = async (tracker: Tracker, key: string) => {
    if ((await tracker.show(key)).isOpen) await tracker.close(key, markdown);
    saveResult(repo, ticket.id, "tracker-closed", key);
    session.say(`${key} is closed in the tracker.`);
  };
  await tellTracker(session, close, `\`pawl ${session.command}\` tries again.`);
}
