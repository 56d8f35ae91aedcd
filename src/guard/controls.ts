import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Repository } from "../git/locate.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import { destinationOf, kindOf, read, within } from "./disk.ts";

// The files that decide which guards and hooks run. Names are compared without case, as some disks do.

const IN_REPOSITORY =
  /^\.claude\/pawl\.yaml$|(^|\/)\.claude\/settings(\.local)?\.json$|^\.(husky|githooks|lefthook)\/|^(\.pre-commit-config|\.?lefthook(-local)?|\.overcommit)\.ya?ml$|^\.git\/(hooks(\/|$)|refs\/|info\/exclude$|(.*\/)?(config(\.worktree)?|HEAD|packed-refs)$)/i;

/** Worth checking by name when a folder is deleted, since git may not list them. */
export const UNLISTED = [
  CONFIG_PATH,
  ".claude/settings.json",
  ".claude/settings.local.json",
  ".git/pawl",
  ".git/hooks",
];

export function isControlInside(repo: Repository, path: string): boolean {
  if (IN_REPOSITORY.test(path)) return true;
  const hooks = read(join(repo.commonDir, "config"))?.match(/^\s*hookspath\s*=\s*"?(.+?)"?\s*$/im)?.[1];
  return hooks !== undefined && within(resolve(repo.root, hooks), join(repo.root, path)) !== undefined;
}

/** The user's settings, and the installed plugin. */
export function outsideControls(env: NodeJS.ProcessEnv): (path: string, deletes: boolean) => boolean {
  const home = env.HOME ?? homedir();
  const config = env.CLAUDE_CONFIG_DIR ?? join(home, ".claude");
  const plugin = env.CLAUDE_PLUGIN_ROOT;
  const controls = [
    ...["settings.json", "settings.local.json", "plugins", ".claude.json"].map((name) => join(config, name)),
    ...[".claude/settings.json", ".claude.json"].map((name) => join(home, name)),
    ...(plugin ? ["hooks", "dist", "bin"].map((name) => join(plugin, name)) : []),
  ].map((control) => destinationOf(control));
  return (path, deletes) =>
    basename(path) === "managed-settings.json" ||
    controls.some((control) => within(control, path) !== undefined || (deletes && within(path, control) !== undefined));
}

/** The launcher and the hook bundle of any copy of Pawl. */
export function isHookEntry(path: string, isKnown: boolean): boolean {
  if (!/[\\/](hooks[\\/]launch\.sh|dist[\\/](hook|resident)[\w-]*\.cjs)$/.test(path)) return false;
  return !isKnown || kindOf(join(dirname(path), "../bin/pawl")) === "file";
}
