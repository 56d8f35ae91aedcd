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
import { claim } from "../commands/claim.ts";

const worktrees = ({ repo }: Workspace, name: string) => join(mainCheckout(repo), WORKTREES_FOLDER, name);

/** Every worker on the ticket gets the same one, with what the last left uncommitted and what set-up installed. */
const worktreeOf = (home: Workspace, id: TicketId): string => worktrees(home, `run-${id}`);

/** Undefined once the worktree is gone, as when the person has accepted the ticket. */
export async function sessionAt(home: Workspace, id: TicketId): Promise<Session | undefined> {
  const root = worktreeOf(home, id);
  return existsSync(join(root, ".git")) ? sessionFor(await requireWorkspace(root, home.repo.env), "run") : undefined;
}

/** Claims the ticket in its worktree. `handOver` is what `pawl claim` would have told the worker. */
export async function takeTicket(home: Workspace, id: TicketId): Promise<{ session: Session; handOver: string }> {
  const root = worktreeOf(home, id);
  const isNew = !existsSync(join(root, ".git"));
  if (!existsSync(worktrees(home, ".gitignore"))) writeAtomically(worktrees(home, ".gitignore"), "*\n");
  // --force, because git still lists a worktree whose folder was deleted by hand.
  const start = readBase(home).tips[0]?.commit ?? "HEAD";
  if (isNew) git(home.repo, ["worktree", "add", "--quiet", "--force", "--detach", root, start]);

  const said: string[] = [];
  const workspace = await requireWorkspace(root, home.repo.env);
  const session = { ...sessionFor(workspace, "claim"), say: (text: string) => void said.push(text) };
  try {
    const { next } = await claim(session, id, { pid: process.pid });
    return { session, handOver: [...said, `Next: ${next}`].join("\n") };
  } catch (error) {
    if (isNew && !session.workspace.state) tryGit(home.repo, ["worktree", "remove", root]);
    throw error;
  }
}
