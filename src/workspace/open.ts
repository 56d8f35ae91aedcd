import { locateRepository, type Repository } from "../git/locate.ts";
import { currentBranch } from "../git/refs.ts";
import { storedTicketIds, ticketIdOn } from "../ledger/layout.ts";
import { readTicketState, requireTicketState } from "../ledger/tickets.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import type { Settings } from "../ticket/config/schema.ts";
import { isShipped } from "../ticket/state.ts";
import { BadInput } from "../util/errors.ts";
import { readSettings } from "./files/read-config.ts";
import { Workspace } from "./workspace.ts";

/** Undefined where Pawl is off. Throws `BadInput` on a broken config or damaged state. */
export async function openWorkspace(path: string, env: NodeJS.ProcessEnv): Promise<Workspace | undefined> {
  const repo = locateRepository(path, env);
  return repo && workspaceOn(repo, currentBranch(repo));
}

/** The workspace as it is, or would be, with `branch` checked out. */
export async function workspaceOn(repo: Repository, branch: string | undefined): Promise<Workspace | undefined> {
  const id = branch ? ticketIdOn(repo, branch) : undefined;
  const state = id !== undefined ? requireTicketState(repo, id) : undefined;
  if (state && state.phase !== "idle" && state.branch === branch) {
    return new Workspace(repo, branch, state.settings, state);
  }
  const settings = (await readSettings(repo)) ?? settingsOfOpenTicket(repo);
  return settings && new Workspace(repo, branch, settings, undefined);
}

/** An open ticket keeps Pawl on, so deleting the config, or leaving the branch that has it, opens nothing. */
function settingsOfOpenTicket(repo: Repository): Settings | undefined {
  for (const id of storedTicketIds(repo)) {
    const state = readTicketState(repo, id);
    if (state && state.phase !== "idle" && state.lane !== "spike" && !isShipped(state)) return state.settings;
  }
  return undefined;
}

export function requireRepository(cwd: string, env: NodeJS.ProcessEnv): Repository {
  const repo = locateRepository(cwd, env);
  if (repo) return repo;
  throw new BadInput(`${cwd} is not in a git repository.`, "change to your project's folder, or run `git init`.");
}

export async function requireWorkspace(cwd: string, env: NodeJS.ProcessEnv): Promise<Workspace> {
  const repo = requireRepository(cwd, env);
  const workspace = await workspaceOn(repo, currentBranch(repo));
  if (workspace) return workspace;
  throw notSetUp();
}

export const notSetUp = (): BadInput =>
  new BadInput(`Pawl is not set up here: there is no ${CONFIG_PATH}.`, "run `pawl init`.");
