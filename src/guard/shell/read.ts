import { callOf } from "./call.ts";
import { type CommandEffects, type Host, LIMITS, PastLimit } from "./effects.ts";
import { invoke } from "./invoke.ts";
import { NO_TEXT } from "./result.ts";
import type { LookUp, Scope, SharedState } from "./scope.ts";
import { walk } from "./walk.ts";

/** Works out what a Bash command would do, without running any of it. */
export function readCommand(text: string, cwd: string, host: Host, lookUp?: LookUp): CommandEffects {
  const shared = initialState(text, host, lookUp);
  const scope = initialScope(shared, cwd);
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

const initialState = (text: string, host: Host, lookUp: LookUp | undefined): SharedState => ({
  text,
  host,
  lookUp,
  walk,
  invoke,
  effects: [],
  removals: [],
  opaque: false,
  movesTree: false,
  places: new Set(),
  written: new Map(),
  folders: new Set(),
  listed: new Set(),
  settings: new Map(),
  fetched: new Map(),
  movedWork: new Map(),
  scriptsBeingScanned: [],
  enclosing: [],
  commands: 0,
  depth: 0,
});

const initialScope = (shared: SharedState, cwd: string): Scope => ({
  shared,
  cwd,
  pushed: [],
  variables: new Map(),
  functions: new Map(),
  stdin: NO_TEXT,
  passed: [],
  errexit: false,
  pipefail: false,
  // Claude Code runs each command inside an `&&` list of its own.
  isInCondition: true,
});
