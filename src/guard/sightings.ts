// Tells the journal of the agent's writes what each hook sees.

import type { Repository } from "../git/locate.ts";
import type { ToolCall } from "../host/client/payload.ts";
import { addToJournal, type NamedFiles, type Reach } from "../workspace/files/agents-writes.ts";
import { destinationOf } from "./disk.ts";
import { fromShell } from "./reading.ts";
import { type CommandEffects, isKnown } from "./shell/effects.ts";
import type { PlacedAction } from "./sites.ts";
import { type TouchedWorktrees, viewOf } from "./sites.ts";

/** How the client answers for a command that was started there, ran out of time, or was sent there by the person. */
const IN_BACKGROUND = /^Command .*\bbackground.*\bID: /m;

function reachOf({ effects, opaque, movesTree }: CommandEffects): Reach | undefined {
  if (opaque || effects.some((effect) => effect.kind === "pawl" && effect.traits.writes === "working-files"))
    return "anything";
  return movesTree || effects.length > 0 ? "code" : undefined;
}

/** A call is about to run. Each worktree hears of the files that it names there, and of a command that runs there. */
export async function noteCall(
  actor: string,
  reading: CommandEffects,
  located: PlacedAction[],
  sites: TouchedWorktrees,
): Promise<void> {
  const calls = new Map<string, { repo: Repository; reach?: Reach } & NamedFiles>();
  const callIn = (repo: Repository) => {
    const call = calls.get(repo.root) ?? { repo, made: [], edited: [] };
    calls.set(repo.root, call);
    return call;
  };
  for (const { action, view } of located) {
    if (action.kind !== "write" || action.how === "delete") continue;
    if (action.creates) callIn(view.repo).made.push(action.path);
    else if (action.target === "free" && action.how !== "touch") callIn(view.repo).edited.push(action.path);
  }
  const reach = reachOf(reading);
  for (const place of reach ? (reading.places ?? []) : []) {
    const site = isKnown(place) ? sites.at(destinationOf(fromShell(place))) : undefined;
    if (site && site.root === site.repo.root && (await viewOf(site))) callIn(site.repo).reach = reach;
  }
  for (const { repo, ...call } of calls.values()) addToJournal(repo, { type: "call", actor, ...call });
}

/** The actor's calls have returned. */
export function noteBatch(repo: Repository, actor: string, calls: ToolCall[], readings: CommandEffects[]): void {
  const goesOn = readings.some((reading, index) => {
    const { tool_name, tool_input, tool_response } = calls[index] ?? {};
    const isDetached = reading.detaches || tool_name === "Monitor" || tool_input?.run_in_background;
    const wasDetached = typeof tool_response === "string" && IN_BACKGROUND.test(tool_response);
    return reading.places && reachOf(reading) && (isDetached || wasDetached);
  });
  const unannounced = calls.some(({ tool_name }) => tool_name?.startsWith("mcp__"));
  addToJournal(repo, { type: "batch", actor, ...(goesOn && { goesOn }), ...(unannounced && { unannounced }) });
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
