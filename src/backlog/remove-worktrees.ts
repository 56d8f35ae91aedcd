import { existsSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Session } from "../commands/session.ts";
import { mainCheckout, type Repository } from "../git/locate.ts";
import { currentBranch, isAncestor } from "../git/refs.ts";
import { tryGit } from "../git/run.ts";
import { slowGit } from "../git/slow.ts";
import { readStatus } from "../git/status.ts";
import { listWorktrees } from "../git/worktrees.ts";
import { isSubagentWorktreeName, WORKTREES_FOLDER } from "../host/conventions/folders.ts";
import { readClaim } from "../ledger/claims.ts";
import { records } from "../ledger/records.ts";
import type { TicketId } from "../util/ids.ts";
import { listSome, shellQuote } from "../util/text.ts";
import { onlyCopies } from "../workspace/only-copies.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Call before a claim moves in. A worker makes its worktree with `git worktree add --detach`, and claims at once. */
export function noteIfMadeForClaim(repo: Repository): void {
  if (repo.gitDir === repo.commonDir || currentBranch(repo) !== undefined) return;
  const moves = tryGit(repo, ["reflog", "--format=%gs", "HEAD"]) ?? "";
  const hasNeverMoved = moves.split("\n").every((move) => move === "" || move === "reset: moving to HEAD");
  if (hasNeverMoved) records.madeForClaim(repo).write(true);
}

/** Claude Code names a subagent's worktree, and `pawl run` and `pawl accept` name theirs. */
function isMadeForWorker(place: Repository, id: TicketId): boolean {
  const name = basename(place.root);
  const isInUsualFolder = dirname(place.root) === join(mainCheckout(place), WORKTREES_FOLDER);
  const hasWorkersName = isSubagentWorktreeName(name) || name === `run-${id}` || name === `accept-${id}`;
  return (isInUsualFolder && hasWorkersName) || existsSync(records.madeForClaim(place).file);
}

/** Only worktrees that were made for this ticket's workers, and only while nothing would be lost with them. */
export async function removeWorktrees({ workspace: here, say }: Session, { ticket, config }: Workspace): Promise<void> {
  const used = readClaim(here.repo, ticket.id)?.worktrees ?? [];
  const all = listWorktrees(here.repo);
  const main = all.find(({ gitDir, commonDir }) => gitDir === commonDir);

  function reasonToKeep(place: Repository): string | undefined {
    if (place.root === here.repo.root) return "this command runs in it";
    if (!isMadeForWorker(place, ticket.id)) return "neither Pawl nor a worker made it";
    if (all.some((other) => other.root.startsWith(place.root + sep))) return "another worktree is inside it";
    if (!isAncestor(place, "HEAD", `refs/heads/${ticket.branch}`)) return "it has commits of its own";
    const dirty = readStatus(place).files.map(({ path }) => path);
    if (dirty.length > 0) return `it has uncommitted files: ${listSome(dirty)}`;
    const lost = onlyCopies({ repo: place, config }, main);
    if (lost.length === 0) return undefined;
    const remove = `git worktree remove --force ${shellQuote(place.root)}`;
    return `it has the only copy of ${listSome(lost)}. If that can go, run \`${remove}\``;
  }

  for (const place of all.filter((each) => each !== main)) {
    const { root } = place;
    const branch = currentBranch(place);
    const wasLeftDetached = branch === undefined && used.includes(root);
    if (branch !== ticket.branch && !wasLeftDetached) continue;
    const whyKept = reasonToKeep(place) ?? (await tryToRemove(here.repo, root));
    say(whyKept === undefined ? `Removed the worktree ${root}.` : `Kept the worktree ${root}: ${whyKept}.`);
  }
}

/** Gives git's complaint, if it fails. */
async function tryToRemove(repo: Repository, root: string): Promise<string | undefined> {
  // Git refuses any worktree with a submodule or a cache in it unless forced. One `--force` still respects a lock.
  const { ok, output } = await slowGit(repo, ["worktree", "remove", "--force", root]);
  return ok ? undefined : output.split("\n")[0];
}
