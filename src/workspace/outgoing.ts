import { forkPoint } from "../git/base.ts";
import type { Repository } from "../git/locate.ts";
import { resolveCommit } from "../git/refs.ts";
import { git } from "../git/run.ts";
import { scanCommits, scanVersions } from "../git/secrets.ts";
import { versionsBetween } from "../git/versions.ts";
import type { Found, Scan } from "../util/secrets/report.ts";
import { ticketStart } from "./content.ts";
import type { Workspace } from "./workspace.ts";

const listCommits = (repo: Repository, range: string[]): string[] =>
  git(repo, ["rev-list", "--reverse", ...range, "--"])
    .split("\n")
    .filter(Boolean);

/** The commits of `revision` that no remote has, oldest first. `tips` are a remote's, which may not be fetched. */
export function unpushed(repo: Repository, revision: string, tips: (string | undefined)[]): string[] {
  const known = tips.flatMap((tip) => (tip && resolveCommit(repo, tip)) || []);
  return listCommits(repo, [revision, "--not", "--remotes", ...known]);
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
  return scanCommits(
    workspace.repo,
    listCommits(workspace.repo, [`${forkPoint(workspace.repo, workspace.ticket)}..HEAD`]),
  );
}
