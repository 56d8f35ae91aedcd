import type { Stats } from "node:fs";

const HIDDEN = /(^|\/)\./;
const WRITABLE = 0o222;

/**
 * Whether an untracked path is only there for Claude Code's sandbox, which mounts /dev/null over settings such as
 * `.bashrc` and `.mcp.json` so that no command can create them. Inside the sandbox each is a device. Outside, it is an
 * empty read-only file for as long as any sandboxed command runs, so it may be gone since git listed it.
 */
export function isSandboxPlaceholder(path: string, stats: Stats | undefined): boolean {
  if (!stats || stats.isCharacterDevice()) return true;
  return HIDDEN.test(path) && stats.isFile() && stats.size === 0 && (stats.mode & WRITABLE) === 0;
}
