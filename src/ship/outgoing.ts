import { count, shellQuote } from "../base/text.ts";
import type { Repository } from "../git/locate.ts";
import { resolveCommit } from "../git/refs.ts";
import { git } from "../git/run.ts";
import { scanCommits, scanVersions } from "../git/secrets.ts";
import { versionsBetween } from "../git/versions.ts";
import { describeOutgoing, describeUnscanned, type Found, type Scan } from "../secrets/report.ts";
import { ticketIdOn } from "../store/layout.ts";
import { ticketStart } from "../workspace/content.ts";
import { refuse, type Session } from "../workspace/session.ts";
import { forkPoint } from "../workspace/start.ts";
import { readTicketState, type Workspace } from "../workspace/workspace.ts";

const listCommits = (repo: Repository, range: string[]): string[] =>
  git(repo, ["rev-list", "--reverse", ...range, "--"])
    .split("\n")
    .filter(Boolean);

/** The commits of `revision` that no remote has, oldest first. `tips` are a remote's, which may not be fetched. */
function unpushed(repo: Repository, revision: string, tips: (string | undefined)[]): string[] {
  const known = tips.flatMap((tip) => (tip && resolveCommit(repo, tip)) || []);
  return listCommits(repo, [revision, "--not", "--remotes", ...known]);
}

/** A push carries the base's own unpushed commits with it, and no review of this ticket has read those. */
export function checkBaseCommits(session: Session, base: string, tips: (string | undefined)[]): void {
  const { workspace, say } = session;
  const carried = unpushed(workspace.repo, forkPoint(workspace), tips);
  if (carried.length === 0) return;
  const id = ticketIdOn(workspace.repo, base);
  const below = id ? readTicketState(workspace.repo, id) : undefined;
  const commits = count(carried.length, "unpushed commit");
  if (!below || below.phase === "idle") {
    say(`${base} has ${commits}, which will show in the pull request.`);
    return;
  }
  refuse(
    session,
    "unshipped-base",
    `this would also push ${commits} of ${id}, on which this ticket is stacked.`,
    `run \`git switch ${shellQuote(base)}\` and ship ${id} first.`,
  );
}

/** The secrets in the unpushed commits of `revision`, less those that the person has let this ticket commit. */
export async function scanOutgoing(workspace: Workspace, revision: string, tips: (string | undefined)[] = []) {
  const { repo, state } = workspace;
  const scan = await scanCommits(repo, unpushed(repo, revision, tips));
  if (scan.found.length === 0 || !state?.overrides.some(({ rule, used }) => rule === "secret" && used)) return scan;
  const allowed = await scanVersions(repo, versionsBetween(repo, ticketStart(workspace, state.branch), state.branch));
  const isAllowed = ({ path, rule }: Found) => allowed.found.some((each) => each.path === path && each.rule === rule);
  return { ...scan, found: scan.found.filter((secret) => !isAllowed(secret)) };
}

/** Every commit of the pull request, also one that was pushed while the guards were off. */
export function scanProposed(workspace: Workspace): Promise<Scan> {
  return scanCommits(workspace.repo, listCommits(workspace.repo, [`${forkPoint(workspace)}..HEAD`]));
}

export async function requireNoSecretsInHistory(session: Session, tips: (string | undefined)[]): Promise<void> {
  const scan = await scanOutgoing(session.workspace, "HEAD", tips);
  const unscanned = describeUnscanned(scan);
  if (unscanned) session.say(unscanned);
  const objection = describeOutgoing(scan);
  if (objection) refuse(session, "secret-in-history", `${objection.reason}.`, objection.next);
}
