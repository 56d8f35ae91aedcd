import { readdirSync } from "node:fs";
import { join } from "node:path";
import { lfsStore } from "../../git/lfs.ts";
import type { Repository } from "../../git/locate.ts";
import { listWorktrees } from "../../git/worktrees.ts";
import { allGitDirs, DAMAGED_MARK, parkedFolder, ticketFolder } from "../../ledger/layout.ts";
import { withDefaults } from "../../ticket/config/config.ts";
import type { TicketState } from "../../ticket/state.ts";
import { ageOf, listFolder, pathsIn, unlessAbsent } from "../../util/files.ts";
import { MONTH_MS, type Tickets } from "./needs.ts";

const DRAFT_NAME = /\.\d+\.(tmp|draft)$/;
const SCRATCH_INDEX = /[\\/]index-\w{6}$/;
/** Longer than any writer takes. */
const DRAFT_MS = 60 * 60_000;
/** Notes on one conversation or subagent each. */
const NOTE_FOLDERS = ["reviewers", "workers", "desk/editors", "desk/visits"];
/** Their files are named by the person, or by git. */
const FOLDERS_WITHOUT_DRAFTS = ["objects", "lfs", "parked", "branches"];

/** Files and folders that no ticket needs, other than snapshots. */
export function unneededFiles(repo: Repository, { open, finished }: Tickets): string[] {
  const homes = allGitDirs(repo).map((gitDir) => join(gitDir, "pawl"));
  const roots = finished.length > 0 ? listWorktrees(repo).map(({ root }) => root) : [];
  const logsOf = ({ id, settings }: TicketState) =>
    roots.flatMap((root) => pathsIn(join(root, withDefaults(settings).paths.work, id, ".pawl")));
  const drafts = homes.flatMap((home) => [
    ...draftsIn(home),
    ...pathsIn(home).filter((path) => SCRATCH_INDEX.test(path)),
  ]);
  const notes = homes.flatMap((home) => NOTE_FOLDERS.flatMap((name) => pathsIn(join(home, name))));
  return [
    ...[...open, ...finished].flatMap((state) => [...unnamedLists(repo, state), ...unnamedCopies(repo, state)]),
    ...finished.flatMap((state) => [...pathsIn(ticketFolder(repo, state.id, "results")), ...logsOf(state)]),
    ...[...drafts, ...pathsIn(lfsStore(repo, "tmp"))].filter((file) => ageOf(file) > DRAFT_MS),
    ...notes.filter((file) => ageOf(file) > MONTH_MS),
  ];
}

function unnamedLists(repo: Repository, state: TicketState): string[] {
  const record = state.phase === "idle" ? "" : JSON.stringify(state);
  const unnamed = listFolder(ticketFolder(repo, state.id, "lists")).filter((name) => !record.includes(name));
  return unnamed.map((name) => ticketFolder(repo, state.id, "lists", name));
}

/** What a killed `pawl park` or `pawl unpark` left. After a repair, though, it may be the only copy of something. */
function unnamedCopies(repo: Repository, { id, parked }: TicketState): string[] {
  if (listFolder(ticketFolder(repo, id)).some((name) => name.includes(DAMAGED_MARK))) return [];
  const named = parked.flatMap((each) => ("copy" in each ? parkedFolder(repo, id, each.copy) : []));
  return pathsIn(parkedFolder(repo, id)).filter((folder) => !named.includes(folder) && ageOf(folder) > DRAFT_MS);
}

function draftsIn(folder: string): string[] {
  const entries = unlessAbsent(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return FOLDERS_WITHOUT_DRAFTS.includes(entry.name) ? [] : draftsIn(path);
    return DRAFT_NAME.test(entry.name) ? path : [];
  });
}
