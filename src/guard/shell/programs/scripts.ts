import { type Effect, isKnown, PastLimit } from "../effects.ts";
import { type Call, fork, type SharedState } from "../scope.ts";

const MOST_CHARACTERS = 20_000;
const WORTH_READING = /\b(commit|push|pr create|version|run)\b|\.sh\b/;

const ships = (effect: Effect) =>
  /^(commit|push|pull-request)$/.test(effect.kind) || (effect.kind === "integrate" && effect.via === "replay");

/**
 * Looks into a small script that the command names, for a commit or push in the repository it is run from.
 * Which of its branches will run is not known, so that is a question and never a refusal.
 */
export function scanScript({ scope, emit, script }: Call, name: string, text: string, args: string[] = []): void {
  const { shared, cwd } = scope;
  if (text.length > MOST_CHARACTERS || !isKnown(text + cwd) || !WORTH_READING.test(text)) return;
  if (shared.scriptsBeingScanned.includes(text) || shared.scriptsBeingScanned.length > 3) return;
  const inner: SharedState = {
    ...{ ...shared, effects: [], scriptsBeingScanned: [...shared.scriptsBeingScanned, text] },
    ...{ written: new Map(shared.written), folders: new Set(shared.folders), places: new Set(), removals: [] },
  };
  const child = { ...fork(scope), shared: inner };
  child.variables.set("0", [name]).set("BASH_SOURCE", [name]).set("@", args);
  try {
    script(text, child);
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
  }
  const rootOf = (dir: string) =>
    isKnown(dir) && shared.host.kindOf(dir) ? shared.host.repository(dir)?.root : undefined;
  const found = inner.effects.find((effect) => ships(effect) && "dir" in effect && rootOf(effect.dir) === rootOf(cwd));
  if (!found) return;
  // A script that called this one reports it under its own name.
  if (shared.scriptsBeingScanned.length > 0) shared.effects.push(found);
  else emit({ kind: "unclear", what: `${name} holds a command that does` });
}
