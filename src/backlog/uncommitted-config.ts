import type { Repository } from "../git/locate.ts";
import { tryGit } from "../git/run.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";

/** A worktree has the committed config, so a budget that was only just written down would hold no worker. */
export function uncommittedConfig(repo: Repository): { reason: string; next: string } | undefined {
  if (!tryGit(repo, ["diff", "--name-only", "--diff-filter=M", "HEAD", "--", CONFIG_PATH])) return undefined;
  return {
    reason: `${CONFIG_PATH} has uncommitted changes, which the workers would not see.`,
    next: `commit it on the base branch: \`git commit -m "Configure Pawl" ${CONFIG_PATH}\`.`,
  };
}
