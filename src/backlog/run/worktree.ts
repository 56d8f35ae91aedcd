import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Session, sessionFor } from "../../commands/session.ts";
import { mainCheckout } from "../../git/locate.ts";
import { git, tryGit } from "../../git/run.ts";
import { WORKTREES_FOLDER } from "../../host/conventions/folders.ts";
import { writeAtomically } from "../../util/files.ts";
import type { TicketId } from "../../util/ids.ts";
import { readBase } from "../../workspace/base.ts";
import { requireWorkspace } from "../../workspace/open.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { claimTicket } from "../commands/claim.ts";

const inWorktreesFolder = ({ repo }: Workspace, name: string) => join(mainCheckout(repo), WORKTREES_FOLDER, name);

/** Every worker on the ticket gets the same one, with what the last left uncommitted and what set-up installed. */
const worktreeOf = (home: Workspace, id: TicketId): string => inWorktreesFolder(home, `run-${id}`);

/** Undefined once the worktree is gone, as when the person has accepted the ticket. */
export async function sessionAt(home: Workspace, id: TicketId): Promise<Session | undefined> {
  const root = worktreeOf(home, id);
  return existsSync(join(root, ".git")) ? sessionFor(await requireWorkspace(root, home.repo.env), "run") : undefined;
}

/** Claims the ticket in its worktree. `claimOutput` is what `pawl claim` would have printed. */
export async function takeTicket(home: Workspace, id: TicketId): Promise<{ session: Session; claimOutput: string }> {
  const root = worktreeOf(home, id);
  const isNew = !existsSync(join(root, ".git"));
  const ignoreFile = inWorktreesFolder(home, ".gitignore");
  if (!existsSync(ignoreFile)) writeAtomically(ignoreFile, "*\n");
  const start = readBase(home).tips[0]?.commit ?? "HEAD";
  // --force, because git still lists a worktree whose folder was deleted by hand.
  if (isNew) git(home.repo, ["worktree", "add", "--quiet", "--force", "--detach", root, start]);

  const said: string[] = [];
  const say = (text: string) => {
    said.push(text);
  };
  const workspace = await requireWorkspace(root, home.repo.env);
  const session = { ...sessionFor(workspace, "claim"), say };
  try {
    const { next } = await claimTicket(session, id, { pid: process.pid });
    return { session, claimOutput: [...said, `Next: ${next}`].join("\n") };
  } catch (error) {
    if (isNew && !session.workspace.state) tryGit(home.repo, ["worktree", "remove", root]);
    throw error;
  }
}
