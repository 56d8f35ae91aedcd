import type { Tracker, TrackerName } from "../../forge/trackers/tracker.ts";
import { PawlError } from "../../util/errors.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Session } from "../session.ts";

export async function openTracker({ repo, config }: Workspace, name: TrackerName): Promise<Tracker> {
  if (name === "beads") return (await import("../../forge/trackers/beads.ts")).onBeads(repo, config.queue?.label);
  return (await import("../../forge/trackers/github.ts")).onGitHubIssues(repo, config.queue?.label);
}

type Tell = (tracker: Tracker, key: string) => Promise<void>;

/** `issue` is a ticket's `tracker`. A tracker that is down holds up no work, so this gives what went wrong. */
export async function tryTracker(
  workspace: Workspace,
  issue: string | undefined,
  tell: Tell,
): Promise<string | undefined> {
  const [, name, key] = issue?.match(/^(github|beads):(.+)$/) ?? [];
  if (!key) return undefined;
  try {
    await tell(await openTracker(workspace, name as TrackerName), key);
    return undefined;
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
    return `${key} was not updated in the tracker: ${error.message}`;
  }
}

/** Passes news of the ticket in force to the tracker that it came from. */
export async function tellTracker({ workspace, say }: Session, tell: Tell, remedy = ""): Promise<void> {
  const failure = await tryTracker(workspace, workspace.state?.definition.tracker, tell);
  if (failure) say(`${failure}${remedy && `\n${remedy}`}`);
}
