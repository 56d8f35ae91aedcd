import { existsSync } from "node:fs";
import { join } from "node:path";
import { BadInput, Refusal } from "../base/errors.ts";
import { readIfPresent, writeAtomically } from "../base/files.ts";
import { listSome } from "../base/text.ts";
import { CONFIG_PATH, isCode } from "../config/paths.ts";
import { baseTips, branchExists, defaultBase, newestTip, resolveCommit } from "../git/refs.ts";
import { git, tryGit } from "../git/run.ts";
import { readStatus } from "../git/status.ts";
import { ticketIdOn } from "../store/layout.ts";
import type { Workspace } from "../workspace/workspace.ts";

export function resolveBase({ repo, config, branch }: Workspace, requested?: string): string {
  if (!resolveCommit(repo, "HEAD"))
    throw new Refusal("this repository has no commits yet.", "run `pawl init --bootstrap`.");
  const base = requested ?? config.git.base ?? defaultBase(repo) ?? branch;
  if (base && baseTips(repo, base).length > 0) return base;
  throw new BadInput(
    `the base${base ? `, ${base},` : ""} cannot be found.`,
    `run \`git fetch\`, or set \`git.base\` in ${CONFIG_PATH}.`,
  );
}

/** A branch that is not protected, the base or another ticket's is taken as it is. */
export const canAdopt = (workspace: Workspace, base: string): boolean =>
  workspace.branch !== undefined &&
  !workspace.state &&
  workspace.branch !== base &&
  !workspace.isProtected(workspace.branch);

/** Checks out the new branch `name`, cut from the base. `id` is the ticket whose files must come along. */
export function cutBranch(workspace: Workspace, name: string, base: string, id: string): void {
  const { repo, state, branch } = workspace;
  if (tryGit(repo, ["check-ref-format", "--branch", name]) === undefined || workspace.isProtected(name)) {
    throw new BadInput(`"${name}" cannot be a ticket's branch.`, `correct \`git.branch\` in ${CONFIG_PATH}.`);
  }
  if (branchExists(repo, name)) {
    const owner = ticketIdOn(repo, name);
    const next = owner
      ? "choose another id."
      : `run \`git switch ${name}\` and this command again to adopt it, or choose another id.`;
    throw new Refusal(`the branch ${name} already exists${owner ? `, for ${owner}` : ""}.`, next);
  }
  const unfinished = state ? readStatus(repo).files.filter(({ path }) => isCode(workspace.kindOf(path))) : [];
  if (state && unfinished.length > 0 && state.lane !== "spike") {
    const files = listSome(unfinished.map(({ path }) => path));
    throw new Refusal(
      `${state.id} has uncommitted work: ${files}.`,
      "finish that step, or run `pawl park`, then run this command again.",
    );
  }
  const start = branch === base ? "HEAD" : (newestTip(repo, base) ?? base);
  carrying(workspace, [CONFIG_PATH, workspace.artifact("ticket.md", id), workspace.artifact("plan.md", id)], () =>
    git(repo, ["switch", "--quiet", "--no-track", "--create", name, start]),
  );
}

/** Files that only the branch being left has committed would vanish in the switch. */
function carrying({ repo }: Workspace, paths: string[], change: () => void): void {
  const files = paths.map((path) => ({ file: join(repo.root, path), text: readIfPresent(join(repo.root, path)) }));
  change();
  for (const { file, text } of files) if (text !== undefined && !existsSync(file)) writeAtomically(file, text);
}
