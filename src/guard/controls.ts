// The files that decide which guards and hooks run. Names are compared without case, as some disks do.

import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Repository } from "../git/locate.ts";
import { isSettingsFile, SETTINGS_FILES } from "../host/conventions/folders.ts";
import { isManagedSettings, userSettingsPaths } from "../host/conventions/user-settings.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import { contains, destinationOf, kindOf, read } from "./disk.ts";
import { isKnown } from "./shell/effects.ts";

const HOOK_MANAGER_FOLDER = /^\.(husky|githooks|lefthook)\//i;
const HOOK_MANAGER_CONFIG = /^(\.pre-commit-config|\.?lefthook(-local)?|\.overcommit)\.ya?ml$/i;
const GIT_CONTROL = /^\.git\/(hooks(\/|$)|refs\/|info\/exclude$|(.*\/)?(config(\.worktree)?|HEAD|packed-refs)$)/i;
const HOOKS_PATH_SETTING = /^\s*hookspath\s*=\s*"?(.+?)"?\s*$/im;
const LAUNCHER_OR_HOOK_BUNDLE = /[\\/](hooks[\\/]launch\.sh|dist[\\/](hook|resident)[\w-]*\.cjs)$/;

/** Worth checking by name when a folder is deleted, since git may not list them. */
export const UNLISTED_CONTROLS = [CONFIG_PATH, ...SETTINGS_FILES, ".git/pawl", ".git/hooks"];

export function isControlInside(repo: Repository, path: string): boolean {
  if (path.toLowerCase() === CONFIG_PATH || isSettingsFile(path)) return true;
  if (HOOK_MANAGER_FOLDER.test(path) || HOOK_MANAGER_CONFIG.test(path) || GIT_CONTROL.test(path)) return true;
  const hooks = read(join(repo.commonDir, "config"))?.match(HOOKS_PATH_SETTING)?.[1];
  return hooks !== undefined && contains(resolve(repo.root, hooks), join(repo.root, path));
}

/** The real paths of the user's settings, and of the installed plugin. */
export const controlsOutside = (env: NodeJS.ProcessEnv): string[] =>
  userSettingsPaths(env.HOME ?? homedir(), env).map((path) => destinationOf(path));

export function reachesControl(controls: string[], path: string, deletes: boolean): boolean {
  if (isManagedSettings(path)) return true;
  return controls.some((control) => contains(control, path) || (deletes && contains(path, control)));
}

/** The launcher and the hook bundle of any copy of Pawl. */
export function isHookEntry(path: string): boolean {
  if (!LAUNCHER_OR_HOOK_BUNDLE.test(path)) return false;
  return !isKnown(path) || kindOf(join(dirname(path), "../bin/pawl")) === "file";
}
