import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { signature } from "../git/fingerprint.ts";
import type { DirtyFile } from "../git/status.ts";
import type { ToolCall } from "../host/client/payload.ts";
import type { Stored } from "../ledger/formats.ts";
import { worktreeFolder } from "../ledger/layout.ts";
import { records } from "../ledger/records.ts";
import { isToolRecord } from "../ticket/config/tool-files.ts";
import { signpost } from "../util/errors.ts";
import { readIfPresent, writeAtomically } from "../util/files.ts";
import { once } from "../util/once.ts";
import { listSome, shellQuote } from "../util/text.ts";
import { readChanges } from "../workspace/files/persons-files.ts";
import { wordRemedy } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { destinationOf, kindOf, read, within } from "./disk.ts";
import { factsOf } from "./facts.ts";
import { printable } from "./judge.ts";
import { fromShell } from "./reading.ts";
import type { WriteAction } from "./rules/action.ts";
import { decide } from "./rules/engine.ts";
import type { RuleFacts } from "./rules/rule.ts";
import type { CommandEffects } from "./shell/effects.ts";
import { rootOf } from "./visits.ts";
import { targetOf } from "./write-actions.ts";

type Seen = Stored<"seenFiles">;

/** Stands for the signature of a file that is left alone, like an ignored one. */
const UNWATCHED = "unwatched";
const MOST_JUDGED = 200;
/** A `Seen` to a line, the later over the earlier. An edit only appends, since replacing a file costs 2 ms on ext4. */
const noteOf = ({ repo }: Workspace) => records.seenFiles(repo).file;
const formatOfNote = ({ repo }: Workspace) => records.seenFiles(repo).format;

const signaturesOf = ({ repo }: Workspace, paths: string[]): Seen =>
  Object.fromEntries(paths.map((path) => [path, signature(repo, path)]));

function readSeen(workspace: Workspace): Seen {
  const lines = readIfPresent(noteOf(workspace))?.split("\n") ?? [];
  return Object.fromEntries(lines.flatMap((line) => Object.entries(formatOfNote(workspace).parse(line) ?? {})));
}

function rememberEdits(workspace: Workspace, paths: string[]): void {
  mkdirSync(worktreeFolder(workspace.repo), { recursive: true });
  appendFileSync(noteOf(workspace), `\n${formatOfNote(workspace).stringify(signaturesOf(workspace, paths))}`);
}

/** Tells the files that were not uncommitted after the last tool call. Before any has been seen, nothing can be told. */
export function unseenTest(workspace: Workspace): (path: string) => boolean {
  const seen = existsSync(noteOf(workspace)) ? readSeen(workspace) : undefined;
  return (path) => seen !== undefined && !Object.hasOwn(seen, path);
}

/** Accounts for everything that is uncommitted now. Called with each prompt, so that the person's edits are theirs. */
export function rememberChanges(workspace: Workspace): Seen {
  const { files, leftAlone } = readChanges(workspace);
  // With no work under way every untracked file is left alone, and new source must still be noticed.
  const isWatched = ({ path, untracked }: DirtyFile) => !untracked || (!workspace.work && !isToolRecord(path));
  const watched = [...files, ...leftAlone.filter(isWatched)].map(({ path }) => path);
  const seen = {
    ...Object.fromEntries(leftAlone.map(({ path }) => [path, UNWATCHED])),
    ...signaturesOf(workspace, watched),
  };
  const text = formatOfNote(workspace).stringify(seen);
  if (readIfPresent(noteOf(workspace)) !== text) writeAtomically(noteOf(workspace), text);
  return seen;
}

/**
 * Compares the tree after a batch of tool calls. `changed` lists the files that the batch changed, and `notice` names
 * those that no guard saw and that policy would have refused. Each change is reported once, and nothing is reverted.
 */
export async function noticeStrayChanges(
  workspace: Workspace,
  calls: ToolCall[],
  readings: CommandEffects[],
  isFirstLook = false,
): Promise<{ changed: string[]; notice?: string }> {
  const { repo } = workspace;
  const effects = readings.flatMap((reading) => reading.effects);
  const foreseen = effects.flatMap((effect) => {
    if (effect.kind !== "write" || effect.how === "sweep" || rootOf(effect.path, repo.env) !== repo.root) return [];
    return within(repo.root, destinationOf(fromShell(effect.path))) || [];
  });
  if (isFirstLook) {
    // With nothing to compare against, what the batch did cannot be told from what the person had done.
    rememberChanges(workspace);
    return { changed: foreseen };
  }
  const byPawl = effects.flatMap((effect) => (effect.kind === "pawl" ? effect.traits.writes : []));
  const pawlWrote = byPawl.includes("documents") || byPawl.includes("working-files");
  const movesTree = readings.some((reading) => reading.movesTree) || byPawl.includes("working-files");
  const opaque = readings.some((reading) => reading.opaque) || byPawl.includes("tests");
  const byShell = readings.some(
    ({ effects }, at) => calls[at]?.tool_input?.command && effects.some(({ kind }) => kind === "write"),
  );
  if (!opaque && !movesTree && !pawlWrote && foreseen.length === 0 && !byShell) return { changed: [] };

  if (!opaque && !movesTree && !pawlWrote && !byShell) {
    const files = foreseen.filter((path) => kindOf(join(repo.root, path)) === "file");
    rememberEdits(workspace, files);
    return { changed: files };
  }
  const before = readSeen(workspace);
  const now = rememberChanges(workspace);
  if (movesTree) return { changed: foreseen };
  const gone = Object.keys(before).filter(
    (path) => !now[path] && before[path] !== "absent" && !kindOf(join(repo.root, path)),
  );
  const changed = [...Object.keys(now).filter((path) => now[path] !== before[path]), ...gone].filter(
    (path) => now[path] !== UNWATCHED && before[path] !== UNWATCHED,
  );
  const unseen = opaque ? changed.filter((path) => !foreseen.some((known) => `${path}/`.startsWith(`${known}/`))) : [];
  return { changed, notice: await noticeOf(unseen.slice(0, MOST_JUDGED), workspace, pawlWrote) };
}

async function noticeOf(paths: string[], workspace: Workspace, pawlWrote: boolean): Promise<string | undefined> {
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
  const names = listSome(
    strays.map(({ path }) => path),
    10,
  );
  const reason = `that changed ${names}, which the guards would have stopped: ${first.reason} (phase: ${facts.state?.phase ?? "idle"}). Nothing was reverted.`;
  return printable(
    signpost(
      reason,
      `if it was your doing, ${undoing(first.path, facts)}. Then: ${await wordRemedy(workspace, first.next)}`,
    ),
  );
}

function asAction(
  path: string,
  target: WriteAction["target"],
  { repo, state }: Workspace,
  facts: RuleFacts,
): WriteAction {
  const file = join(repo.root, path);
  const after = read(file) ?? "";
  const since = state?.cycle?.red?.tree ?? state?.cycle?.start ?? "HEAD";
  const texts = once(() => ({ before: facts.textIn(since, path) ?? "", after }));
  return { kind: "write", path, target, how: kindOf(file) ? "replace" : "delete", content: after, texts };
}

function undoing(path: string, { state, kindOf: kind, isTracked }: RuleFacts): string {
  if (state && !state.cycle?.red && kind(path) === "source") return "run `pawl park` to set it aside";
  // In a cycle, HEAD may be older than the version that was wanted.
  if (state?.cycle) return "put it back as it was";
  return `run \`${isTracked(path) ? "git restore" : "rm"} ${shellQuote(path)}\``;
}
