import { baseTips, isAncestor, resolveCommit } from "../git/refs.ts";
import { splitNul, tryGit } from "../git/run.ts";
import { resolveBase } from "../tickets/branch.ts";
import type { TicketState } from "../workflow/state.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** One commit that the base stands for: the local branch, or a remote's copy. */
export type BaseTip = { commit: string; tickets: Map<string, string>; reviewed: Set<string> };

export type Base = { name: string; tips: BaseTip[] };

/** Newest first. */
export function readBase(workspace: Workspace): Base {
  const { repo, config } = workspace;
  if (!resolveCommit(repo, "HEAD")) return { name: config.git.base ?? "main", tips: [] };
  const name = resolveBase(workspace);
  const all = baseTips(repo, name);
  const newest = all.filter((tip) => !all.some((other) => other !== tip && isAncestor(repo, tip, other)));
  const tips = newest.map((commit) => {
    const tip: BaseTip = { commit, tickets: new Map(), reviewed: new Set() };
    const files = tryGit(repo, ["ls-tree", "-r", "-z", `${commit}:${config.paths.work}`]) ?? "";
    for (const line of splitNul(files)) {
      const [, object = "", id = "", file] = line.match(/^100\d+ blob (\w+)\t([^/]+)\/(ticket|review)\.md$/) ?? [];
      if (file === "ticket") tip.tickets.set(id, object);
      if (file === "review") tip.reviewed.add(id);
    }
    return tip;
  });
  return { name, tips };
}

const MOST_TRIED = 20;

/**
 * Whether the ticket's work is in `tip`. Its review.md gets there only with its branch, whether by merge, squash or
 * rebase. Where there is none, the work is there if merging it again would change nothing.
 */
export function hasLanded(workspace: Workspace, tip: BaseTip, id: string, state: TicketState | undefined): boolean {
  if (tip.reviewed.has(id)) return true;
  if (state?.lane === "quick" && tip.tickets.has(id)) return true;
  const last = state?.phase === "done" ? state.steps.at(-1)?.done?.commit : undefined;
  if (!state || !last) return false;
  const { repo } = workspace;
  const work = resolveCommit(repo, `refs/heads/${state.branch}`) ?? last;
  if (isAncestor(repo, work, tip.commit)) return true;
  // Later commits may have changed it again, so each commit that touches its files is a candidate.
  const paths = splitNul(tryGit(repo, ["diff", "--name-only", "-z", `${tip.commit}...${work}`]) ?? "");
  const touching = [
    "log",
    "--no-show-signature",
    "--first-parent",
    "--reverse",
    "--format=%H %T",
    `${work}..${tip.commit}`,
  ];
  // The work of a deleted branch may have been pruned.
  const log = tryGit(repo, [...touching, "--", ...paths.slice(0, MOST_TRIED).map((path) => `:(literal)${path}`)]) ?? "";
  const candidates = log
    .split("\n")
    .filter(Boolean)
    .slice(0, MOST_TRIED)
    .map((line) => line.split(" "));
  return candidates.some(([commit = "", tree]) => tryGit(repo, ["merge-tree", "--write-tree", commit, work]) === tree);
}
