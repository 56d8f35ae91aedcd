import type { Repository } from "../../git/locate.ts";
import { branchExists } from "../../git/refs.ts";
import { tryGit } from "../../git/run.ts";
import { readFromTree } from "../../git/trees.ts";
import { storedTicketIds } from "../../ledger/layout.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { CONFIG_PATH } from "../../ticket/config/paths.ts";
import { wasEverShipped } from "../../ticket/state.ts";

/**
 * The config reaches the base with the first pull request. Until that is merged, the next ticket needs the same text,
 * or it would lose the person's settings and conflict with the first.
 */
export function unmergedConfig(repo: Repository): string | undefined {
  if (tryGit(repo, ["rev-list", "-1", "HEAD", "--", CONFIG_PATH])) return undefined;
  return storedTicketIds(repo)
    .flatMap((id) => readTicketState(repo, id) ?? [])
    .filter((state) => wasEverShipped(state) && branchExists(repo, state.branch))
    .sort((one, other) => other.startedAt.localeCompare(one.startedAt))
    .map(({ branch }) => readFromTree(repo, `refs/heads/${branch}`, CONFIG_PATH)?.toString())
    .find(Boolean);
}
