import { join } from "node:path";
import { locateRepository } from "../../git/locate.ts";
import type { Lab } from "../../lab/lab.ts";
import { openLab } from "../../lab/open.ts";
import { workerNumber } from "../../ledger/worker-number.ts";
import { scratchFile } from "../../workspace/activity.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Session } from "../session.ts";

const labs = new WeakMap<Workspace, Lab>();

/** The worktree's lab, which a command opens once. `start` is where the work began, by default the ticket's base. */
export function labOf({ workspace, say, showProgress }: Session, start = workspace.state?.mergeBase): Lab {
  const { repo, config } = workspace;
  // `pawl verify` keeps its own state elsewhere, and still calibrates against this worktree's runs.
  const own = locateRepository(repo.root, repo.env) ?? repo;
  const lab =
    labs.get(workspace) ??
    openLab({
      repo,
      config,
      work: workspace.work,
      start,
      records: join(own.gitDir, "pawl", "runs"),
      logFile: (name) => scratchFile(workspace, name),
      isSetUp: config.queue?.setup !== undefined && workerNumber(own) !== undefined,
      say,
      onOutput: showProgress,
    });
  labs.set(workspace, lab);
  return lab;
}
