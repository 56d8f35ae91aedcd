// A stray change is one that no guard saw, such as a script's, and that the rules would have refused.

import { join } from "node:path";
import type { Repository } from "../git/locate.ts";
import { once } from "../util/once.ts";
import { listSome, shellQuote } from "../util/text.ts";
import { wordRemedy } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { CallEffects } from "./call-effects.ts";
import { isAtOrBelow, kindOf, onDisk, read, within } from "./disk.ts";
import { factsOf } from "./facts.ts";
import type { WriteAction } from "./rules/action.ts";
import { decide } from "./rules/engine.ts";
import type { RuleFacts } from "./rules/rule.ts";
import { readSeen, rememberChanges, rememberEdits, type SeenFiles, UNWATCHED } from "./seen-files.ts";
import { rootOf } from "./visits.ts";
import { printable } from "./wording.ts";
import { targetOf } from "./write-actions.ts";

/** Something that the agent is told after its calls. */
export type Notice = { reason: string; next: string };

const MOST_JUDGED = 200;
const MOST_NAMED = 10;

/** The paths in `repo` that the calls themselves name as written. */
export function foreseenWrites(repo: Repository, batch: CallEffects[]): string[] {
  return batch
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => {
      if (effect.kind !== "write" || effect.how === "sweep" || rootOf(effect.path, repo.env) !== repo.root) return [];
      return within(repo.root, onDisk(effect.path)) || [];
    });
}

/** The ways in which the calls can have changed more than the files that they name. */
function unforeseenWrites(batch: CallEffects[]) {
  const byPawl = batch
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => (effect.kind === "pawl" ? effect.traits.writes : []));
  const writesByShell = ({ call, effects }: CallEffects) =>
    call.kind === "command" && effects.some(({ kind }) => kind === "write");
  return {
    pawlWrote: byPawl.includes("documents") || byPawl.includes("working-files"),
    movesTree: batch.some(({ movesTree }) => movesTree) || byPawl.includes("working-files"),
    opaque: batch.some(({ opaque }) => opaque) || byPawl.includes("tests"),
    shellWrote: batch.some(writesByShell),
  };
}

/**
 * Compares the tree after a batch of tool calls. `changed` lists the files that the batch changed, and `notice` names
 * the stray ones. Each change is reported once, and nothing is reverted.
 */
export async function noticeStrayChanges(
  workspace: Workspace,
  batch: CallEffects[],
): Promise<{ changed: string[]; notice?: Notice }> {
  const { repo } = workspace;
  const foreseen = foreseenWrites(repo, batch);
  const { pawlWrote, movesTree, opaque, shellWrote } = unforeseenWrites(batch);
  const needsComparison = opaque || movesTree || pawlWrote || shellWrote;
  if (!needsComparison) {
    const files = foreseen.filter((path) => kindOf(join(repo.root, path)) === "file");
    if (foreseen.length > 0) rememberEdits(workspace, files);
    return { changed: files };
  }

  const before = readSeen(workspace);
  const now = rememberChanges(workspace);
  if (movesTree) return { changed: foreseen };
  const changed = changedBetween(repo, before, now);
  const unseen = opaque ? changed.filter((path) => !foreseen.some((known) => isAtOrBelow(known, path))) : [];
  return { changed, notice: await noticeOf(unseen.slice(0, MOST_JUDGED), workspace, pawlWrote) };
}

function changedBetween(repo: Repository, before: SeenFiles, now: SeenFiles): string[] {
  const differing = Object.keys(now).filter((path) => now[path] !== before[path]);
  const isGone = (path: string) => !now[path] && before[path] !== "absent" && !kindOf(join(repo.root, path));
  const gone = Object.keys(before).filter(isGone);
  return [...differing, ...gone].filter((path) => now[path] !== UNWATCHED && before[path] !== UNWATCHED);
}

async function noticeOf(paths: string[], workspace: Workspace, pawlWrote: boolean): Promise<Notice | undefined> {
  const facts = { ...factsOf(workspace), isIgnored: () => false };
  const strays = [];
  for (const path of paths) {
    const target = targetOf(path, { repo: workspace.repo, workspace, facts });
    if (!target || (pawlWrote && (target === "own" || target === "controls"))) continue;
    const verdict = await decide(asAction(path, target, workspace, facts), facts);
    if (verdict.decision !== "allow") strays.push({ path, ...verdict });
  }
  const [first] = strays;
  if (!first) return undefined;
  const strayPaths = strays.map(({ path }) => path);
  const what = `that changed ${listSome(strayPaths, MOST_NAMED)}, which the guards would have stopped`;
  const why = `${first.reason} (phase: ${facts.state?.phase ?? "idle"})`;
  const remedy = await wordRemedy(workspace, first.next);
  return {
    reason: await printable(`${what}: ${why}. Nothing was reverted.`),
    next: await printable(`if it was your doing, ${howToUndo(first.path, facts)}. Then: ${remedy}`),
  };
}

function asAction(path: string, target: WriteAction["target"], { repo }: Workspace, facts: RuleFacts): WriteAction {
  const file = join(repo.root, path);
  const after = read(file) ?? "";
  const cycle = facts.state?.cycle;
  const since = cycle?.red?.tree ?? cycle?.start ?? "HEAD";
  const texts = once(() => ({ before: facts.textIn(since, path) ?? "", after }));
  return { kind: "write", path, target, how: kindOf(file) ? "replace" : "delete", content: after, texts };
}

function howToUndo(path: string, facts: RuleFacts): string {
  const { state } = facts;
  if (state && !state.cycle?.red && facts.kindOf(path) === "source") return "run `pawl park` to set it aside";
  // In a cycle, HEAD may be older than the version that was wanted.
  if (state?.cycle) return "put it back as it was";
  return `run \`${facts.isTracked(path) ? "git restore" : "rm"} ${shellQuote(path)}\``;
}
