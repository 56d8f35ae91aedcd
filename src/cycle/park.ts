import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refusal } from "../base/errors.ts";
import { listSome, shellQuote } from "../base/text.ts";
import { isCode } from "../config/paths.ts";
import type { FileChange } from "../config/project.ts";
import { headCommit } from "../git/refs.ts";
import { spawnGit } from "../git/run.ts";
import { overlay, readFromTree, storeText, writeFiles } from "../git/trees.ts";
import { editsBetween, withSourceOf } from "../proof/edits.ts";
import { nextStep } from "../workflow/next.ts";
import type { Parked } from "../workflow/state.ts";
import { requirePhase, type Session } from "../workspace/session.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { followBase } from "./follow-base.ts";

const OPEN_PHASES = ["refined", "planned", "implementing", "reviewing", "done"] as const;

/** Makes `paths` in the working files, whose fingerprint is `now`, as `tree` has them. */
function restore(workspace: Workspace, now: string, tree: string, paths: string[]): void {
  const { repo } = workspace;
  const changes = workspace.changes(now, tree).filter(({ path }) => paths.includes(path));
  for (const { path, status } of changes) if (status === "deleted") rmSync(join(repo.root, path));
  writeFiles(
    repo,
    tree,
    repo.root,
    changes.filter(({ status }) => status !== "deleted").map(({ path }) => path),
  );
}

/** Before red it takes the step's source changes and leaves its tests; otherwise all uncommitted code. */
export function park(session: Session): void {
  const { workspace } = session;
  requirePhase(session, ...OPEN_PHASES);
  followBase(workspace);
  const { cycle, parked } = workspace.ticket;
  const isBeforeRed = cycle?.name === "needs-test" || cycle?.name === "needs-stub";
  const tree = workspace.fingerprint();
  const withoutSource = isBeforeRed ? withSourceOf(workspace, tree, cycle.start) : tree;
  const from = withoutSource === tree ? headCommit(workspace.repo) : withoutSource;
  const changes = workspace.changes(from, tree).filter(({ kind }) => isCode(kind));
  const submodule = changes.find(({ mode }) => mode === "160000")?.path;
  if (submodule) {
    const next = `if it is only out of date, run \`git submodule update -- ${shellQuote(submodule)}\`. Otherwise ask the person to commit it or put it back.`;
    throw new Refusal(`${submodule} is a submodule at another commit, and cannot be set aside.`, next);
  }
  const paths = changes.map(({ path }) => path);
  if (paths.length === 0) throw new Refusal("there is no changed code to set aside.", nextStep(workspace.state));
  // Recorded first, so that an interruption cannot lose the work.
  workspace.record({ type: "parked", parked: [...parked, { from, tree, paths }] });
  restore(workspace, tree, from, paths);
  if (isBeforeRed && cycle.red) workspace.record({ type: "red-withdrawn" });
  session.say(`Set aside: ${listSome(paths)}. \`pawl unpark\` brings it back.`);
}

/** Brings back the latest parked work that the cycle allows to be written. */
export function unpark(session: Session): void {
  const { workspace } = session;
  const state = requirePhase(session, ...OPEN_PHASES);
  const last = state.parked.at(-1);
  if (!last) throw new Refusal("nothing is parked.", nextStep(state));
  const isSourceLocked = state.cycle?.name === "needs-test" || state.cycle?.name === "needs-stub";
  const isWritable = (path: string) => !isSourceLocked || workspace.kindOf(path) !== "source";
  if (!last.paths.some(isWritable))
    throw new Refusal("what is parked is source, and this step has no failing test yet.", nextStep(state));
  bringBack(session, isWritable);
}

export function bringBack(session: Session, wanted: (path: string) => boolean): void {
  const { workspace } = session;
  const state = workspace.ticket;
  const last = state.parked.at(-1) as Parked;
  const paths = last.paths.filter(wanted);
  const now = workspace.fingerprint();
  const stubs = stubsReplacedBy(workspace, last, now).filter((path) => paths.includes(path));
  const since = workspace.changes(last.from, now).filter(({ path }) => paths.includes(path) && !stubs.includes(path));
  const diverged = since.map(({ path }) => path);
  const conflicted = since.filter((change) => !mergeFile(workspace, last, now, change)).map(({ path }) => path);
  restore(
    workspace,
    now,
    last.tree,
    paths.filter((path) => !diverged.includes(path) && !stubs.includes(path)),
  );
  if (stubs.length > 0) restore(workspace, now, withSourceOf(workspace, now, last.tree), stubs);
  const left = last.paths.filter((path) => !paths.includes(path));
  workspace.record({
    type: "parked",
    parked: [...state.parked.slice(0, -1), ...(left.length > 0 ? [{ ...last, paths: left }] : [])],
  });
  session.say(`Brought back: ${listSome(paths)}.`);
  if (conflicted.length > 0)
    session.say(`Changed on both sides, so check for conflict markers: ${listSome(conflicted)}.`);
  if (left.length > 0) session.say(`Still parked until red: ${listSome(left)}.`);
}

/** Source that has had nothing but a stub since it was parked. Merging would keep the stub beside the real thing. */
function stubsReplacedBy(workspace: Workspace, parked: Parked, now: string): string[] {
  const { start, red } = workspace.ticket.cycle ?? {};
  if (!start || !red) return [];
  const source = (from: string, to: string) => editsBetween(workspace, from, to).source;
  const realWork = [...source(parked.from, start), ...source(red.tree, now)];
  return source(start, red.tree).filter((path) => !realWork.includes(path));
}

/** Whether the three-way merge was clean. */
function mergeFile({ repo }: Workspace, parked: Parked, now: string, { path, mode }: FileChange): boolean {
  const folder = mkdtempSync(join(tmpdir(), "pawl-"));
  try {
    const versions = [now, parked.from, parked.tree].map((tree, index) => {
      writeFileSync(join(folder, `${index}`), readFromTree(repo, tree, path) ?? "");
      return join(folder, `${index}`);
    });
    const { status, stdout } = spawnGit(repo, ["merge-file", "--stdout", "-Lnow", "-Lbefore", "-Lparked", ...versions]);
    // Above 127 git could not merge at all, as with a binary file: both versions are kept.
    if ((status ?? 255) > 127)
      writeFileSync(join(repo.root, `${path}.parked`), readFromTree(repo, parked.tree, path) ?? "");
    else {
      // Through git, which gives the file its line endings and its folder.
      const merged = { path, mode: Number(mode) ? mode : "100644", object: storeText(repo, stdout) };
      writeFiles(repo, overlay(repo, now, [merged]), repo.root, [path]);
    }
    return status === 0;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
