import { type Effect, isKnown, PastLimit } from "../effects.ts";
import { type Call, fork, type SharedState } from "../scope.ts";

const MOST_CHARACTERS = 20_000;
const DEEPEST_NESTING = 3;
const WORTH_READING = /\b(commit|push|pr create|version|run)\b|\.sh\b/;

/**
 * Looks into a small script that the command names, for a commit or push in the repository it is run from.
 * Which of its branches will run is not known, so that is a question and never a refusal.
 */
export function scanScript(call: Call, name: string, text: string, args: string[] = []): void {
  const { shared, cwd } = call.scope;
  const { host, scriptsBeingScanned } = shared;
  if (text.length > MOST_CHARACTERS || !isKnown(text + cwd) || !WORTH_READING.test(text)) return;
  if (scriptsBeingScanned.includes(text) || scriptsBeingScanned.length > DEEPEST_NESTING) return;

  const rootOf = (dir: string) => (isKnown(dir) && host.kindOf(dir) ? host.repository(dir)?.root : undefined);
  const isInThisRepository = (effect: Effect) => "dir" in effect && rootOf(effect.dir) === rootOf(cwd);
  const found = effectsOf(call, name, text, args).find((effect) => ships(effect) && isInThisRepository(effect));
  if (!found) return;
  // A script that called this one reports it under its own name.
  if (scriptsBeingScanned.length > 0) shared.effects.push(found);
  else call.emit({ kind: "unclear", what: `${name} holds a command that does` });
}

function ships(effect: Effect): boolean {
  if (effect.kind === "integrate") return effect.via === "replay";
  return effect.kind === "commit" || effect.kind === "push" || effect.kind === "pull-request";
}

/** Reads the script apart from the command, so that its effects do not count as the command's own. */
function effectsOf({ scope, script }: Call, name: string, text: string, args: string[]): Effect[] {
  const outer = scope.shared;
  const shared: SharedState = {
    ...outer,
    effects: [],
    removals: [],
    places: new Set(),
    written: new Map(outer.written),
    folders: new Set(outer.folders),
    scriptsBeingScanned: [...outer.scriptsBeingScanned, text],
  };
  const child = { ...fork(scope), shared };
  child.variables.set("0", [name]).set("BASH_SOURCE", [name]).set("@", args);
  try {
    script(text, child);
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
  }
  return shared.effects;
}
