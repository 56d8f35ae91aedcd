import { baseTips, usualBase } from "../git/base.ts";
import type { BranchWork } from "../git/landed.ts";
import { hasLanded } from "../git/landed.ts";
import type { Repository } from "../git/locate.ts";
import { isAncestor, resolveCommit } from "../git/refs.ts";
import { git, splitNul, tryGit } from "../git/run.ts";
import { ticketIdOn } from "../ledger/layout.ts";
import { readTicketState } from "../ledger/tickets.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import type { TicketState } from "../ticket/state.ts";
import { BadInput, Refusal } from "../util/errors.ts";
import type { CommitId, TicketId } from "../util/ids.ts";
import { isTicketId } from "../util/ids.ts";
import type { Workspace } from "./workspace.ts";

/** One commit that the base stands for: the local branch, or a remote's copy. */
export type BaseTip = {
  commit: CommitId;
  /** The blob of each ticket.md in it. */
  tickets: Map<TicketId, string>;
  /** The tickets whose review.md is in it. */
  reviewed: Set<TicketId>;
};

const BRANCH_REF_PREFIX = /^refs\/(heads|remotes\/[^/]+)\//;

/** A line of `git ls-tree -r` on the folder of tickets. */
const TICKET_DOCUMENT = /^100\d+ blob (?<blob>\w+)\t(?<id>[^/]+)\/(?<name>ticket|review)\.md$/;

export type Base = { name: string; tips: BaseTip[] };

/** `requested` is a branch, here or on a remote, or the id of a ticket. */
export function resolveBase(workspace: Workspace, requested?: string): string {
  const { repo, branch } = workspace;
  if (!resolveCommit(repo, "HEAD"))
    throw new Refusal("this repository has no commits yet.", "run `pawl init --bootstrap`.");
  const base =
    requested === undefined ? (usualBase(workspace.repo, workspace.config) ?? branch) : branchNamed(repo, requested);
  if (base && baseTips(repo, base).length > 0) return base;
  const reason = base ? `the base, ${base}, cannot be found.` : "the base cannot be found.";
  throw new BadInput(reason, `run \`git fetch\`, or set \`git.base\` in ${CONFIG_PATH}.`);
}

/** Any other revision could move with HEAD and hide the work from review, and no pull request can aim at one. */
function branchNamed(repo: Repository, name: string): string {
  const ticket = isTicketId(name) ? readTicketState(repo, name) : undefined;
  const refs = git(repo, ["for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes"]).split("\n");
  const branches = refs.map((ref) => ({ ref, short: ref.replace(BRANCH_REF_PREFIX, "") }));
  const calledBy = (each: string | undefined) =>
    branches.filter(({ ref, short }) => each === short || each === ref || `refs/remotes/${each}` === ref);
  const candidates = [...calledBy(name), ...calledBy(ticket?.branch)];
  const found = candidates.find(({ short }) => short !== "HEAD")?.short;
  if (!found)
    throw new BadInput(`the base, ${name}, is neither a branch nor a ticket.`, "run `git fetch`, or name one that is.");
  const owner = ticketIdOn(repo, found);
  if (owner && readTicketState(repo, owner)?.lane === "spike")
    throw new Refusal(`${found} is a spike, and nothing from a spike can ship.`, "run the command without `--base`.");
  return found;
}

/** A tip that another contains is left out. */
export function readBase(workspace: Workspace): Base {
  const { repo, config } = workspace;
  if (!resolveCommit(repo, "HEAD")) return { name: config.git.base ?? "main", tips: [] };
  const name = resolveBase(workspace);
  const all = baseTips(repo, name);
  const newest = all.filter((tip) => !all.some((other) => other !== tip && isAncestor(repo, tip, other)));
  return { name, tips: newest.map((commit) => readTip(workspace, commit)) };
}

function readTip({ repo, config }: Workspace, commit: CommitId): BaseTip {
  const tip: BaseTip = { commit, tickets: new Map(), reviewed: new Set() };
  const files = tryGit(repo, ["ls-tree", "-r", "-z", `${commit}:${config.paths.work}`]) ?? "";
  for (const line of splitNul(files)) {
    const { blob = "", id = "", name } = line.match(TICKET_DOCUMENT)?.groups ?? {};
    if (!isTicketId(id)) continue;
    if (name === "ticket") tip.tickets.set(id, blob);
    else tip.reviewed.add(id);
  }
  return tip;
}

export const workEndingAt = (workspace: Workspace, tip: string): BranchWork => ({
  tip,
  isMarker: (path) => workspace.kindOf(path) === "own",
});

/** Whether the ticket is in `tip`. Its documents there settle that without git, also where this clone has no work on it. */
export function isMergedIn(
  workspace: Workspace,
  tip: BaseTip,
  id: TicketId,
  state: TicketState | undefined,
  isQuick = state?.lane === "quick",
): boolean {
  // A quick ticket's file reaches the base only with its work, as any ticket's review.md does.
  if (tip.reviewed.has(id) || (isQuick && tip.tickets.has(id))) return true;
  const lastStep = state?.phase === "done" ? state.steps.at(-1)?.done?.commit : undefined;
  if (!state || !lastStep) return false;

  const work = resolveCommit(workspace.repo, `refs/heads/${state.branch}`) ?? lastStep;
  return hasLanded(workspace.repo, workEndingAt(workspace, work), tip.commit);
}
