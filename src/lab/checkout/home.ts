import { existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Repository } from "../../git/locate.ts";
import { digest } from "../../util/digest.ts";
import { listFolder, readIfPresent } from "../../util/files.ts";
import { privateFolder } from "../private-folder.ts";
import { remove } from "./remove.ts";
import { renewIfOld } from "./renew.ts";

const DAYS_KEPT = 7;
const OWNER = "worktree";

/**
 * Outside the repository, since tools search upwards for dependencies and workspaces, and some skip any path with
 * `.git` in it. Closed to other users, since it holds copies of ignored files.
 */
const allHomes = ({ env }: Repository) => privateFolder(realpathSync(env.TMPDIR || tmpdir()), "pawl-lab");

/** The folder for this worktree's private checkout and notes. */
export function labHome(repo: Repository): string {
  const home = join(allHomes(repo), digest(repo.root).slice(0, 12));
  renewIfOld(home, join(home, OWNER));
  writeFileSync(join(home, OWNER), repo.root);
  return home;
}

/** Removes the labs of worktrees that are gone, and those that have not been used for a week. */
export function removeUnusedLabs(repo: Repository): void {
  const homes = allHomes(repo);
  for (const home of listFolder(homes).map((name) => join(homes, name))) {
    const worktree = readIfPresent(join(home, OWNER));
    const lastUse = statSync(worktree ? join(home, OWNER) : home, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const isUnused = Date.now() - lastUse > DAYS_KEPT * 86_400_000;
    try {
      if (isUnused || (worktree && !existsSync(worktree))) remove(home);
    } catch {
      // Another process is removing it too, or a container left files there. Neither concerns this run.
    }
  }
}
