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

// With `queue.remote`, each claim is also a commit at refs/pawl/claims/<id> there. Its message is the entry. With
// `queue.backup` its parent is the ticket's branch, which is how a dead machine's commits reach the next.

const CLAIMS = "refs/pawl/claims";

export type PublishedClaim = { commit: string; work: string | undefined; entry: Claim };

async function unreachable(remote: string, failure: string): Promise<Refusal> {
  const reason = `the claims on ${remote} (queue.remote) cannot be reached:\n${await redact(lastLines(failure, 8))}`;
  return new Refusal(reason, "run the command again once git can fetch from it and push to it.");
}

export async function fetchClaims(workspace: Workspace): Promise<void> {
  const remote = workspace.config.queue?.remote;
  const failure = remote && (await fetch(workspace, remote, `+${CLAIMS}/*:${CLAIMS}/*`));
  if (remote && failure) throw await unreachable(remote, failure);
}

/** Anyone who can push may have written it, so only the expected fields are taken, as text. */
function parseEntry(id: TicketId, message: string): Claim | undefined {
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
  return new Map(
    records.flatMap((record) => {
      const [name = "", commit = "", parent, ...message] = record.trimStart().split("\n");
      if (!isTicketId(name)) return [];
      const entry = parseEntry(name, message.join("\n"));
      return entry ? [[name, { commit, work: parent || undefined, entry }] as const] : [];
    }),
  );
}

export const isForeign = ({ repo }: Workspace, published: PublishedClaim | undefined): published is PublishedClaim =>
  published !== undefined && published.entry.holder.clone !== cloneId(repo);

/** The secrets that backing up `work` would send. */
export async function secretsInBackup(workspace: Workspace, id: TicketId, work: string): Promise<string[]> {
  const { scanOutgoing } = await import("../workspace/outgoing.ts");
  const { found } = await scanOutgoing(workspace, work, [readPublished(workspace, id).get(id)?.work]);
  return found.map(placeOf);
}

/** Replaces the remote's claim, provided that it is still as last fetched. False if another clone got there first. */
export async function publishClaim(workspace: Workspace, entry: Claim, work?: string): Promise<boolean> {
  const { repo, config } = workspace;
  const remote = config.queue?.remote;
  if (!remote) return true;
  const ref = `${CLAIMS}/${entry.id}`;
  const expected = resolveCommit(repo, ref) ?? "";
  const earlierWork = readPublished(workspace, entry.id).get(entry.id)?.work;
  const { status, scope, branch, notes } = entry;
  const title = await redact(entry.title);
  const { clone, machine, host, processes, renewedAt, ended } = entry.holder;
  const shared = { status, title, scope, branch, notes, holder: { clone, machine, host, processes, renewedAt, ended } };
  const isBackedUp = work && config.queue?.backup && (await secretsInBackup(workspace, entry.id, work)).length === 0;
  const parent = isBackedUp ? work : earlierWork;
  const commit = git(repo, ["commit-tree", git(repo, ["mktree"]), ...(parent ? ["-p", parent] : [])], {
    input: `Claim ${entry.id}\n\n${JSON.stringify(shared)}\n`,
  });
  // The project's pre-push hook sees every push that carries code.
  const hooks = parent === earlierWork ? ["--no-verify"] : [];
  const lease = `--force-with-lease=${ref}:${expected}`;
  const push = ["push", "--quiet", "--no-follow-tags", ...hooks, lease, "--", remote, `${commit}:${ref}`];
  const failure = await overNetwork(workspace, push);
  if (!failure) return git(repo, ["update-ref", ref, commit]) === "";
  await fetchClaims(workspace);
  if ((resolveCommit(repo, ref) ?? "") !== expected)
    return (
      !isForeign(workspace, readPublished(workspace, entry.id).get(entry.id)) && publishClaim(workspace, entry, work)
    );
  if (parent !== earlierWork) return publishClaim(workspace, entry);
  throw await unreachable(remote, failure);
}
