import { join } from "node:path";
import { baseTips, forkPoint, newestTip, requireMergeBase, usualBase } from "../../git/base.ts";
import { isAncestor } from "../../git/refs.ts";
import { git } from "../../git/run.ts";
import { readFromTree } from "../../git/trees.ts";
import { NAMES_A_TICKET, readTicketClaim } from "../../ticket/trailers.ts";
import { BadInput } from "../../util/errors.ts";
import { listFolder } from "../../util/files.ts";
import type { TicketId } from "../../util/ids.ts";
import { isTicketId } from "../../util/ids.ts";
import { resolveBase } from "../../workspace/base.ts";
import { requireWorkspace } from "../../workspace/open.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { requirePhase, type Session } from "../session.ts";
import { canAdopt } from "./branch.ts";

const BEFORE_BRANCH_NAME = /^refs\/(heads|remotes\/[^/]+)\//;

/** The ticket and base that the newest of Pawl's commits in `revision` names, leaving out what has merged. */
export function lastClaim(workspace: Workspace, revision = "HEAD") {
  const { repo } = workspace;
  const usual = usualBase(repo, workspace.config);
  const merged = usual ? baseTips(repo, usual) : [];
  const log = ["log", "-1", "--first-parent", "--no-show-signature", "--format=%B", `--grep=${NAMES_A_TICKET}`];
  const message = git(repo, [...log, revision, "--not", ...merged, "--"]);
  const { id, base } = readTicketClaim(message);
  const tip = base && newestTip(repo, base);
  const isOpen = tip && (workspace.isProtected(base) || !merged.some((each) => isAncestor(repo, tip, each)));
  return { id, base: isOpen ? base : undefined };
}

/** The branch, here or on a remote, that holds the work on `id`. The current one is preferred, then the newest. */
function branchOfTicket(workspace: Workspace, id: TicketId): string {
  const { repo, branch } = workspace;
  const list = ["for-each-ref", "--sort=-committerdate", "--format=%(refname)", "refs/heads", "refs/remotes"];
  const branches = git(repo, list)
    .split("\n")
    .map((ref) => ({ ref, name: ref.replace(BEFORE_BRANCH_NAME, "") }))
    .filter(({ name }) => name && name !== "HEAD" && !workspace.isProtected(name))
    .sort((a, b) => Number(b.name === branch) - Number(a.name === branch));
  const hasTicket = (ref: string) => readFromTree(repo, ref, workspace.documentPath("ticket.md", id));
  const found =
    branches.find(({ ref }) => lastClaim(workspace, ref).id === id) ??
    branches.find(({ ref, name }) => name === branch || (name.includes(id) && hasTicket(ref)));
  if (found) return found.name;
  throw new BadInput(
    `no branch holds work on ${id}.`,
    `run \`git fetch\` and try again, or start it with \`pawl refine ${id}\`.`,
  );
}

/** Before Pawl's first commit, the branch's name is all there is to go by. The longest id in it wins. */
function ticketInBranchName({ repo, config, branch }: Workspace): TicketId | undefined {
  const ids = listFolder(join(repo.root, config.paths.work)).filter(isTicketId);
  return ids.filter((id) => branch?.includes(id)).sort((one, other) => other.length - one.length)[0];
}

/** Switches to the branch of `wanted`, or else takes the current one, and says whose it is. */
export async function findTicket(session: Session, wanted: TicketId | undefined, givenBase: string | undefined) {
  if (wanted && wanted !== session.workspace.state?.id) {
    git(session.workspace.repo, ["switch", "--quiet", branchOfTicket(session.workspace, wanted)]);
    session.workspace = await requireWorkspace(session.workspace.repo.root, session.workspace.repo.env);
  }
  const { workspace } = session;
  const { repo, state, branch } = workspace;
  if (state && (wanted ?? state.id) === state.id) {
    requirePhase(session, "refined", "planned", "implementing", "reviewing", "done");
    return { id: state.id, base: state.base, fork: forkPoint(repo, state) };
  }
  const last = lastClaim(workspace);
  // A ticket that is stacked on another and has no commit yet ends in its parent's.
  const claim = (wanted ?? last.id) === last.id ? last : { id: wanted, base: undefined };
  const base = resolveBase(workspace, givenBase ?? claim.base);
  const fork = requireMergeBase(repo, base);
  const id = wanted ?? claim.id ?? ticketInBranchName(workspace);
  if (id && canAdopt(workspace, base)) return { id, base, fork };
  throw new BadInput(
    `${branch ?? "this detached HEAD"} holds no ticket to attach.`,
    "run `git fetch`, then `pawl attach <id>`, which switches to that ticket's branch.",
  );
}
