import { type Folder, nearest } from "../../lab/detect/folder.ts";
import { LOCKFILES, type Manager, packageManager } from "../../lab/detect/node.ts";
import { workspaceFolder } from "../../lab/detect/workspace.ts";
import { calls, runIn, type Step, type Use } from "./step.ts";

/** By the lockfile's major version. A later pnpm refuses an earlier one's lockfile. */
const PNPM_VERSIONS: Record<string, string> = { 5: "7", 6: "8", 9: "10" };

export function nodeSteps(use: Use): Step[] {
  const top = workspaceFolder(use.root, use.folder.path);
  const folder = nearest(use.folder, ({ path }) => path === top) ?? use.folder;
  const manager = packageManager(folder);
  // A script may call `bun test` in a project that npm installs.
  const others = (["pnpm", "yarn", "bun"] as const).filter((other) => other !== manager && calls(use, other));
  const programs = [manager, ...others].flatMap((name) => getProgram(name, folder) ?? []).map((run) => ({ run }));
  return folder.has("package.json", "pnpm-workspace.yaml")
    ? [...programs, runIn(folder, install(manager, folder))]
    : programs;
}

function getProgram(manager: Manager, folder: Folder): string | undefined {
  if (manager === "npm") return undefined;
  if (manager === "bun") return "npm install --global bun";
  const isPinned = nearest(folder, (above) => above.read("package.json").includes(`"${manager}@`));
  if (manager === "yarn" || isPinned) return "corepack enable";
  const lockfileVersion = /^lockfileVersion: '?(\d+)/m.exec(folder.read("pnpm-lock.yaml"))?.[1];
  return `npm install --global pnpm@${PNPM_VERSIONS[lockfileVersion ?? ""] ?? "latest"}`;
}

function install(manager: Manager, folder: Folder): string {
  // A lockfile that git ignores is not there in CI.
  const isLocked = LOCKFILES[manager].some((name) => folder.files.includes(name));
  const isBerry =
    manager === "yarn" &&
    (folder.has(".yarnrc.yml") || /^__metadata:|"yarn@[2-9]/m.test(folder.read("yarn.lock", "package.json")));
  if (manager === "npm") return isLocked ? "npm ci" : "npm install --no-package-lock";
  if (isBerry) return `yarn install ${isLocked ? "--immutable" : "--no-immutable"}`;
  return `${manager} install${isLocked ? " --frozen-lockfile" : ""}`;
}
