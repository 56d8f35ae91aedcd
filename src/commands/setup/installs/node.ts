import { type Folder, nearest } from "../../../lab/detect/folder.ts";
import { LOCKFILES, type PackageManager, packageManager } from "../../../lab/detect/package-manager.ts";
import { workspaceFolder } from "../../../lab/detect/workspace.ts";
import { type CommandsInFolder, calls, runIn, type WorkflowStep } from "./step.ts";

/** By the lockfile's major version. A later pnpm refuses an earlier one's lockfile. */
const PNPM_VERSIONS: Record<string, string> = { 5: "7", 6: "8", 9: "10" };

export function nodeSteps(used: CommandsInFolder): WorkflowStep[] {
  const top = workspaceFolder(used.root, used.folder.path);
  const folder = nearest(used.folder, ({ path }) => path === top) ?? used.folder;
  const manager = packageManager(folder);
  // A script may call `bun test` in a project that npm installs.
  const others = (["pnpm", "yarn", "bun"] as const).filter((other) => other !== manager && calls(used, other));
  const managers = [manager, ...others].flatMap((name) => installManager(name, folder) ?? []).map((run) => ({ run }));
  if (!folder.has("package.json", "pnpm-workspace.yaml")) return managers;
  return [...managers, runIn(folder, installPackages(manager, folder))];
}

function installManager(manager: PackageManager, folder: Folder): string | undefined {
  if (manager === "npm") return undefined;
  if (manager === "bun") return "npm install --global bun";
  const isPinned = nearest(folder, (above) => above.read("package.json").includes(`"${manager}@`));
  if (manager === "yarn" || isPinned) return "corepack enable";
  const lockfileVersion = /^lockfileVersion: '?(\d+)/m.exec(folder.read("pnpm-lock.yaml"))?.[1];
  return `npm install --global pnpm@${PNPM_VERSIONS[lockfileVersion ?? ""] ?? "latest"}`;
}

function installPackages(manager: PackageManager, folder: Folder): string {
  // A lockfile that git ignores is not there in CI.
  const isLocked = LOCKFILES[manager].some((name) => folder.files.includes(name));
  if (manager === "npm") return isLocked ? "npm ci" : "npm install --no-package-lock";
  if (manager === "yarn" && isModernYarn(folder)) return `yarn install ${isLocked ? "--immutable" : "--no-immutable"}`;
  return `${manager} install${isLocked ? " --frozen-lockfile" : ""}`;
}

/** Yarn 2 or later. */
const isModernYarn = (folder: Folder): boolean =>
  folder.has(".yarnrc.yml") || /^__metadata:|"yarn@[2-9]/m.test(folder.read("yarn.lock", "package.json"));
