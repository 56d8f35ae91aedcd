import type { Folder } from "./folder.ts";
import { parseManifest } from "./manifests.ts";

/** How each package manager starts a program that the project has installed. */
export const EXEC = { npm: "npx --no-install", pnpm: "pnpm exec", yarn: "yarn run", bun: "bun run" };
export type PackageManager = keyof typeof EXEC;

export const LOCKFILES: Record<PackageManager, string[]> = {
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};

const isPackageManager = (name = ""): name is PackageManager => Object.hasOwn(EXEC, name);

/** The one that `folder`, or the nearest folder above it, names or has a lockfile of. */
export function packageManager(folder: Folder | undefined): PackageManager {
  if (!folder) return "npm";
  const named = parseManifest(folder.read("package.json"))?.packageManager?.split("@")[0];
  const found = named ?? Object.entries(LOCKFILES).find(([, names]) => folder.has(...names))?.[0];
  return isPackageManager(found) ? found : packageManager(folder.parent);
}
