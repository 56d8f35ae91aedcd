import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { oneLine } from "../util/text.ts";
import type { Workspace } from "./workspace.ts";

/** The ignore file lists itself, so none of this reaches a commit and the project's own is left alone. */
function ignoredFile(workspace: Workspace, name: string): string {
  const folder = join(workspace.repo.root, workspace.documentPath(""));
  if (!existsSync(join(folder, ".pawl")) || !existsSync(join(folder, ".gitignore"))) {
    mkdirSync(join(folder, ".pawl"), { recursive: true });
    writeFileSync(join(folder, ".gitignore"), "/.gitignore\n/.pawl/\n/activity.log\n");
  }
  return join(folder, name);
}

/** For logs and briefs. They are in the worktree because an agent needs permission to read under `.git`. */
export function scratchFile(workspace: Workspace, name: string): string {
  if (workspace.state) return ignoredFile(workspace, join(".pawl", name));
  mkdirSync(join(workspace.repo.gitDir, "pawl"), { recursive: true });
  return join(workspace.repo.gitDir, "pawl", name);
}

export function logActivity(workspace: Workspace, entries: string[]): void {
  if (!workspace.state || entries.length === 0) return;
  const at = new Date().toISOString();
  appendFileSync(ignoredFile(workspace, "activity.log"), entries.map((entry) => `${at} ${oneLine(entry)}\n`).join(""));
}
