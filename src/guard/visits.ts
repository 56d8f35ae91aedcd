// A conversation can work in another worktree than its own, by absolute path or after a `cd`.

import { locateRepository, type Repository } from "../git/locate.ts";
import { records } from "../ledger/records.ts";
import type { CallEffects } from "./call-effects.ts";
import { onDisk } from "./disk.ts";
import { isKnown } from "./shell/effects.ts";

export const rootOf = (path: string, env: NodeJS.ProcessEnv): string | undefined =>
  isKnown(path) ? locateRepository(onDisk(path), env)?.root : undefined;

/** The other worktrees in which these calls write files or run programs. */
export function rootsBeyond(home: Repository, batch: CallEffects[]): string[] {
  const paths = batch.flatMap(({ effects, places = [] }) => [
    ...effects.flatMap((effect) => (effect.kind === "write" ? effect.path : [])),
    ...places,
  ]);
  const roots = [...new Set(paths)].flatMap((path) => rootOf(path, home.env) ?? []);
  return [...new Set(roots)].filter((root) => root !== home.root);
}

/** The other worktrees that an actor has worked in, which the stop gate and each prompt look at too. */
export const visitedBy = (home: Repository, actor: string): string[] => records.visits(home, actor).read() ?? [];

export function noteVisit(home: Repository, actor: string, root: string): void {
  records.visits(home, actor).write([...visitedBy(home, actor), root]);
}
