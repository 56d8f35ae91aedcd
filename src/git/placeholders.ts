import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isSandboxPlaceholder } from "../host/conventions/placeholders.ts";
import { unlessAbsent } from "../util/files.ts";
import type { Repository } from "./locate.ts";

/** Whether an untracked path is only there for the client's sandbox. */
export function isPlaceholder(repo: Repository, path: string): boolean {
  const stats = unlessAbsent(() => lstatSync(join(repo.root, path)));
  return isSandboxPlaceholder(path, stats);
}
