import { resolveCommit } from "../git/refs.ts";
import { git, splitNul } from "../git/run.ts";
import { type Claim, cloneId } from "../ledger/claims.ts";
import { formatOf } from "../ledger/formats.ts";
import { Refusal } from "../util/errors.ts";
import type { TicketId } from "../util/ids.ts";
import { isTicketId } from "../util/ids.ts";
import { placeOf } from "../util/secrets/report.ts";
import { redact } from "../util/secrets/scan.ts";
import { lastLines, oneLine } from "../util/text.ts";
import { fetch, overNetwork } from "../workspace/network.ts";
import type { Workspace } from "../workspace/workspace.ts";

// With `queue.remote`, each claim is also a commit at refs/pawl/claims/<id> there. Its message is the claim. With
// `queue.backup` its parent is the ticket's branch, which is how a dead machine's commits reach the next.

const CLAIMS = "refs/pawl/claims";

export type PublishedClaim = { commit: string; work: string | undefined; claim: Claim };

async function unreachable(remote: string, failure: string): Promise<Refusal> {
  const reason = `the claims on ${remote} (queue.remote) cannot be reached:\n${await redact(lastLines(failure, 8))}`;
  return new Refusal(reason, "run the command again once git can fetch from it and push to it.");
}

export async function fetchClaims(workspace: Workspace): Promise<void> {
  const remote = workspace.config.queue?.remote;
  if (!remote) return;
  const failure = await fetch(workspace, remote, `+${CLAIMS}/*:${CLAIMS}/*`);
  if (failure) throw await unreachable(remote, failure);
}

/** Anyone who can push may have written it, so only the expected fields are taken, as text. */
function parseClaim(id: TicketId, message: string): Claim | undefined {
  const published = formatOf("publishedClaim").parseForeign(message);
  if (!published) return undefined;
  const { status, title, scope, branch, holder, notes } = published;
  return {
    id,
    status,
    title: oneLine(title),
    scope: scope.map(oneLine),
    branch: oneLine(branch),
    holder: { ...holder, host: oneLine(holder.host) },
    notes,
    version: 0,
    notesShown: 0,
    carried: {},
    worktrees: [],
  };
}

/** The remote's claims as last fetched, or only that on `id`. */
export function readPublished({ repo, config }: Workspace, id = ""): Map<TicketId, PublishedClaim> {
  if (!config.queue?.remote) return new Map();
  const format = "--format=%(refname:lstrip=3)%0a%(objectname)%0a%(parent)%0a%(contents:body)%00";
  const records = splitNul(git(repo, ["for-each-ref", format, `${CLAIMS}/${id}`]));
  const published = new Map<TicketId, PublishedClaim>();
  for (const record of records) {
    const [name = "", commit = "", parent, ...message] = record.trimStart().split("\n");
    if (!isTicketId(name)) continue;
    const claim = parseClaim(name, message.join("\n"));
    if (claim) published.set(name, { commit, work: parent || undefined, claim });
  }
  return published;
}

export const publishedClaimOn = (workspace: Workspace, id: TicketId): PublishedClaim | undefined =>
  readPublished(workspace, id).get(id);

export const isForeign = ({ repo }: Workspace, published: PublishedClaim | undefined): published is PublishedClaim =>
  published !== undefined && published.claim.holder.clone !== cloneId(repo);

/** The remote's claim on `id` as last fetched, if another clone made it. */
export function foreignClaim(workspace: Workspace, id: TicketId): Claim | undefined {
  const published = publishedClaimOn(workspace, id);
  return isForeign(workspace, published) ? published.claim : undefined;
}

/** The secrets that backing up `work` would send. */
export async function secretsInBackup(workspace: Workspace, id: TicketId, work: string): Promise<string[]> {
  const { scanOutgoing } = await import("../workspace/outgoing.ts");
  const { found } = await scanOutgoing(workspace, work, [publishedClaimOn(workspace, id)?.work]);
  return found.map(placeOf);
}

/** Paths and the client's ids stay on this machine. */
async function commitMessage({ id, status, title, scope, branch, notes, holder }: Claim): Promise<string> {
  const { clone, machine, host, processes, renewedAt, ended } = holder;
  const sharedHolder = { clone, machine, host, processes, renewedAt, ended };
  const shared = { status, title: await redact(title), scope, branch, notes, holder: sharedHolder };
  return `Claim ${id}\n\n${JSON.stringify(shared)}\n`;
}

async function mayBackUp(workspace: Workspace, id: TicketId, work: string | undefined): Promise<boolean> {
  if (!work || !workspace.config.queue?.backup) return false;
  const secrets = await secretsInBackup(workspace, id, work);
  return secrets.length === 0;
}

/** Replaces the remote's claim, provided that it is still as last fetched. False if another clone got there first. */
export async function publishClaim(workspace: Workspace, claim: Claim, work?: string): Promise<boolean> {
  const { repo, config } = workspace;
  const remote = config.queue?.remote;
  if (!remote) return true;
  const ref = `${CLAIMS}/${claim.id}`;
  const expected = resolveCommit(repo, ref);
  const earlierWork = publishedClaimOn(workspace, claim.id)?.work;
  const parent = (await mayBackUp(workspace, claim.id, work)) ? work : earlierWork;
  const carriesCode = parent !== earlierWork;
  const emptyTree = git(repo, ["mktree"]);
  const parents = parent ? ["-p", parent] : [];
  const commit = git(repo, ["commit-tree", emptyTree, ...parents], { input: await commitMessage(claim) });

  // The project's pre-push hook sees every push that carries code.
  const hooks = carriesCode ? [] : ["--no-verify"];
  const lease = `--force-with-lease=${ref}:${expected ?? ""}`;
  const push = ["push", "--quiet", "--no-follow-tags", ...hooks, lease, "--", remote, `${commit}:${ref}`];
  const failure = await overNetwork(workspace, push);
  if (!failure) {
    git(repo, ["update-ref", ref, commit]);
    return true;
  }

  await fetchClaims(workspace);
  const hasMoved = resolveCommit(repo, ref) !== expected;
  if (hasMoved && foreignClaim(workspace, claim.id)) return false;
  if (hasMoved) return publishClaim(workspace, claim, work);
  // The hook may have refused the code, and the claim can go without it.
  if (carriesCode) return publishClaim(workspace, claim);
  throw await unreachable(remote, failure);
}
