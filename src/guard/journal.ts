// Adds what each hook sees to the journal of the agent's writes.

import type { Repository } from "../git/locate.ts";
import { addToJournal, type NamedFiles, type Reach } from "../workspace/files/agents-writes.ts";
import { noteAgentsWrite } from "../workspace/files/persons-files.ts";
import type { CallEffects } from "./call-effects.ts";
import { onDisk } from "./disk.ts";
import type { JudgedCall } from "./judge.ts";
import { isKnown } from "./shell/effects.ts";
import { viewOf } from "./worktrees.ts";

type CallInWorktree = NamedFiles & { repo: Repository; reach?: Reach };

function reachOf({ effects, opaque, movesTree }: CallEffects): Reach | undefined {
  const pawlWritesFiles = effects.some((effect) => effect.kind === "pawl" && effect.traits.writes === "working-files");
  if (opaque || pawlWritesFiles) return "anything";
  return movesTree || effects.length > 0 ? "code" : undefined;
}

/** A call is about to run. Each worktree's journal gets the files that it names there, and a command that runs there. */
export async function noteCall(actor: string, { judgements, effects, worktrees }: JudgedCall): Promise<void> {
  const calls = new Map<string, CallInWorktree>();
  const callIn = (repo: Repository) => {
    const call = calls.get(repo.root) ?? { repo, made: [], edited: [] };
    calls.set(repo.root, call);
    return call;
  };
  for (const { action, view } of judgements) {
    if (action.kind !== "write") continue;
    if (action.target === "free" && "workspace" in view) noteAgentsWrite(view.workspace, action.path);
    if (action.how === "delete") continue;
    if (action.creates) callIn(view.repo).made.push(action.path);
    else if (action.target === "free" && action.how !== "touch") callIn(view.repo).edited.push(action.path);
  }
  const reach = reachOf(effects);
  const folders = reach && effects.places ? [...effects.places].filter(isKnown) : [];
  for (const folder of folders) {
    const worktree = worktrees.at(onDisk(folder));
    if (worktree?.exists && (await viewOf(worktree))) callIn(worktree.repo).reach = reach;
  }
  for (const { repo, ...call } of calls.values()) addToJournal(repo, { type: "call", actor, ...call });
}

function mayStillWrite(effects: CallEffects): boolean {
  const { call, detaches, places } = effects;
  if (call.kind !== "command" || !places || !reachOf(effects)) return false;
  return Boolean(detaches) || call.isInBackground;
}

/** The actor's calls have returned. */
export function noteBatch(repo: Repository, actor: string, batch: CallEffects[]): void {
  addToJournal(repo, {
    type: "batch",
    actor,
    goesOn: batch.some(mayStillWrite),
    unannounced: batch.some(({ call }) => call.kind === "opaque"),
  });
}

/** A hook runs the project's tests or formatter on the agent's behalf. */
export async function asAgentsCommand<T>(repo: Repository, actor: string, run: () => Promise<T>): Promise<T> {
  addToJournal(repo, { type: "call", actor, reach: "code" });
  try {
    return await run();
  } finally {
    addToJournal(repo, { type: "batch", actor });
  }
}
