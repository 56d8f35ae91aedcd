import { locateRepository, type Repository } from "../git/locate.ts";
import { records } from "../ledger/records.ts";
import { destinationOf } from "./disk.ts";
import { fromShell } from "./reading.ts";
import type { CommandEffects } from "./shell/effects.ts";
import { isKnown } from "./shell/effects.ts";

// A conversation can work in another worktree than its own, by absolute path or after a `cd`.

export const rootOf = (path: string, env: NodeJS.ProcessEnv): string | undefined =>
  isKnown(path) ? locateRepository(destinationOf(fromShell(path)), env)?.root : undefined;

/** The other worktrees in which these calls write files or run programs. */
export function rootsBeyond(home: Repository, readings: CommandEffects[]): string[] {
  const paths = readings.flatMap(({ effects, places = [] }) => [
    ...effects.flatMap((effect) => (effect.kind === "write" ? effect.path : [])),
    ...places,
  ]);
  const roots = [...new Set(paths)].flatMap((path) => rootOf(path, home.env) ?? []);
  return [...new Set(roots)].filter((root) => root !== home.root);
}

/** The other worktrees that an actor has worked in, which the stop gate and each prompt look at too. */
export const visitedBy = (home: Repository, actor: string): string[] => records.visits(home, actor).read() ?? [];

/** Says whether this visit is the first. */
export function noteVisit(home: Repository, actor: string, root: string): boolean {
  const visited = visitedBy(home, actor);
  if (!visited.includes(root)) records.visits(home, actor).write([...visited, root]);
  return !visited.includes(root);
}
