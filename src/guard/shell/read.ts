import { callOf } from "./call.ts";
import { type CommandEffects, type Host, LIMITS, PastLimit } from "./effects.ts";
import { invoke } from "./invoke.ts";
import type { LookUp, Scope, SharedState } from "./scope.ts";
import { walk } from "./walk.ts";

/** Works out what a Bash command would do, without running any of it. */
export function readCommand(text: string, cwd: string, host: Host, lookUp?: LookUp): CommandEffects {
  const shared: SharedState = {
    ...{ effects: [], opaque: false, movesTree: false, text, host, commands: 0, depth: 0 },
    ...{
      written: new Map(),
      folders: new Set(),
      settings: new Map(),
      fetched: new Map(),
      places: new Set(),
      removals: [],
      listed: new Set(),
      movedWork: new Map(),
      scriptsBeingScanned: [],
      enclosing: [],
      lookUp,
      walk,
      invoke,
    },
  };
  const scope: Scope = {
    ...{ shared, cwd, pushed: [], variables: new Map(), functions: new Map() },
    ...{ stdin: () => "", passed: [], errexit: false, pipefail: false },
    // Claude Code runs each command inside an `&&` list of its own.
    isInCondition: true,
  };
  try {
    if (text.length > LIMITS.characters) throw new PastLimit(`over ${LIMITS.characters} characters long`);
    callOf("bash", [], scope).script(text, scope);
  } catch (error) {
    if (!(error instanceof PastLimit || error instanceof RangeError)) throw error;
    shared.opaque = true;
    const what = error instanceof PastLimit ? error.message : "too large to follow";
    shared.effects.push({ kind: "past-limit", dir: cwd, what, after: [] });
  }
  const { effects, opaque, movesTree, detaches, places, removals } = shared;
  return { effects, opaque, movesTree, detaches, places, removals };
}
