import { count, listSome, shellQuote } from "../base/text.ts";
import type { Repository } from "../git/locate.ts";
import { resolveCommit } from "../git/refs.ts";
import { git, splitNul } from "../git/run.ts";
import { diffTrees, patch } from "../git/trees.ts";
import { findSecrets, secretsInDiff } from "../secrets/scan.ts";
import { ticketIdOn } from "../store/layout.ts";
import { ticketStart } from "../workspace/content.ts";
import { refuse, type Session } from "../workspace/session.ts";
import { forkPoint } from "../workspace/start.ts";
import { readTicketState } from "../workspace/workspace.ts";

/** The commits of `revision` that no remote has, oldest first. `tips` are a remote's, which may not be fetched. */
function unpushed(repo: Repository, revision: string, tips: (string | undefined)[]): string[] {
  const known = tips.flatMap((tip) => (tip && resolveCommit(repo, tip)) || []);
  return git(repo, ["rev-list", "--reverse", revision, "--not", "--remotes", ...known, "--"])
    .split("\n")
    .filter(Boolean);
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

/** Of a merge, only the files that it took from neither parent. */
function ownPatch(repo: Repository, commit: string): string {
  const parent = resolveCommit(repo, `${commit}^`) ?? git(repo, ["mktree"]);
  const own = splitNul(git(repo, ["diff-tree", "-r", "-c", "-z", "--root", "--name-only", "--no-commit-id", commit]));
  const changes = diffTrees(repo, parent, commit).filter(({ path }) => own.includes(path));
  return patch(repo, parent, changes, 0);
}

/** Reads every unpushed commit, since a secret that a later one takes out is still pushed. */
export async function secretsInHistory(
  repo: Repository,
  revision: string,
  tips: (string | undefined)[],
  allowed: { path: string; rule: string }[] = [],
) {
  const found: { commit: string; place: string }[] = [];
  for (const commit of unpushed(repo, revision, tips)) {
    const inFiles = (await secretsInDiff(ownPatch(repo, commit)))
      .filter(({ path, rule }) => !allowed.some((each) => each.path === path && each.rule === rule))
      .map(({ path, line, rule }) => `${path}:${line} (${rule})`);
    const inMessage = await findSecrets(git(repo, ["log", "-1", "--no-show-signature", "--format=%B", commit]), "");
    const places = [...inFiles, ...inMessage.map(({ rule }) => `the message (${rule})`)];
    const short = commit.slice(0, 7);
    found.push(...places.map((place) => ({ commit: short, place: `${place} in ${short}` })));
  }
  return found;
}

export async function requireNoSecretsInHistory(session: Session, tips: (string | undefined)[]): Promise<void> {
  const { workspace } = session;
  const { repo, ticket } = workspace;
  const start = ticketStart(workspace);
  const wasOverridden = ticket.overrides.some(({ rule, used }) => rule === "secret" && used);
  const allowed = wasOverridden ? await secretsInDiff(patch(repo, start, workspace.changes(start, "HEAD"), 0)) : [];
  const found = await secretsInHistory(repo, "HEAD", tips, allowed);
  if (!found[0]) return;
  refuse(
    session,
    "secret-in-history",
    `a secret would be pushed: ${listSome(found.map(({ place }) => place))}.`,
    `ask the person to take it out of the history with \`git rebase -i ${found[0].commit}^\`, or to type /pawl:override if it is no secret.`,
  );
}
