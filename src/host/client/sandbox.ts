import { accessSync, constants } from "node:fs";
import type { Repository } from "../../git/locate.ts";
import { Refusal } from "../../util/errors.ts";

// Claude Code's sandbox holds the agent's commands, and not hooks. It lets them write only under the folders that the
// conversation works in, and to those folders' own part of `.git`.

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export const isSandboxed = (env: NodeJS.ProcessEnv): boolean => Boolean(env.SANDBOX_RUNTIME);

/** The first of a worktree's folders that the sandbox keeps this command from writing to. */
export function closedFolder({ root, gitDir, commonDir, env }: Repository): string | undefined {
  return isSandboxed(env) ? [root, gitDir, commonDir].find((folder) => !isWritable(folder)) : undefined;
}

/** Why Pawl cannot work in this worktree from inside the sandbox, if it cannot. */
export function sandboxRefusal(repo: Repository): Refusal | undefined {
  const folder = closedFolder(repo);
  if (!folder) return undefined;
  return new Refusal(
    `Pawl has to write to ${folder}, and Claude Code's sandbox allows that only to a conversation in ${repo.root}.`,
    `ask the person to type \`/add-dir ${repo.root}\`, or to start Claude Code in that folder.`,
  );
}
