// The one answer to "is this uncommitted file the ticket's?". What is not is left alone: Pawl never fingerprints,
// commits, parks or carries it. Staging a file gives it to the ticket.

import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../../git/locate.ts";
import { resolveCommit } from "../../git/refs.ts";
import { git, splitNul } from "../../git/run.ts";
import { type DirtyFile, readStatus, type Status } from "../../git/status.ts";
import type { Stored } from "../../ledger/formats.ts";
import { records } from "../../ledger/records.ts";
import type { Config } from "../../ticket/config/config.ts";
import { CONFIG_PATH, classify, isProgramFile, WORKFLOW_PATH } from "../../ticket/config/paths.ts";
import { isData, isHidden, isToolRecord } from "../../ticket/config/tool-files.ts";
import { digest } from "../../util/digest.ts";
import { unlessAbsent } from "../../util/files.ts";
import {
  type AgentsWrites,
  addToJournal,
  datesOf,
  isMadeByAgent,
  reachAt,
  readAgentsWrites,
  restartJournal,
} from "./agents-writes.ts";
import type { Project, WorkUnderWay } from "./project.ts";

type Note = Stored<"personsFiles">;

const NOTHING: Note = { ids: [], untracked: [], folders: [], ignored: [], prose: {} };

const loadNote = (repo: Repository): Note => records.personsFiles(repo).read() ?? NOTHING;

function saveNote(repo: Repository, note: Note): Note {
  records.personsFiles(repo).write(note);
  return note;
}

const proseDigest = (repo: Repository, path: string) =>
  unlessAbsent(() => digest(readFileSync(join(repo.root, path)))) ?? "absent";

/** The path, and each folder above it. */
const prefixesOf = (path: string) => [path, ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];

/** Tests, manifests and snapshots are never taken for a tool's files, whatever their names. */
const mayBeTools = (path: string, config: Config) => ["source", "free"].includes(classify(path, config));

export const isLooseData = (path: string, config: Config): boolean => isData(path) && mayBeTools(path, config);

/** Pawl's own files and the ticket's documents, which are written before it begins. */
function isPaperwork(path: string, config: Config, id: string | undefined): boolean {
  if (path === CONFIG_PATH || path === WORKFLOW_PATH) return true;
  if (!path.startsWith(`${config.paths.work}/`)) return false;
  const kind = classify(path, config);
  return kind === "own" || kind === "document" || (kind === "free" && path.startsWith(`${config.paths.work}/${id}/`));
}

/** Notes what is lying in the worktree as the work `id` begins there. `isPersons` may give some of it to the work. */
export function notePersonsFiles({ repo, config }: Project, id: string, isPersons = (_path: string) => true): Note {
  const dirty = readStatus(repo).files;
  const files = dirty.filter(({ path, staged }) => !staged && !isPaperwork(path, config, id) && isPersons(path));
  const prose = files.filter(({ path, untracked }) => !untracked && classify(path, config) === "free");
  const summary = "status --porcelain -z --no-renames -unormal --ignored=matching --ignore-submodules=all";
  const entries = splitNul(git(repo, summary.split(" ")));
  const marked = (mark: string) => entries.flatMap((entry) => (entry.startsWith(mark) ? entry.slice(3) : []));
  const last = loadNote(repo);
  // What is stashed now comes back later, and is still the person's then.
  const hasStash = resolveCommit(repo, "refs/stash") !== undefined;
  const stashed = hasStash ? stashedPartOf(last, repo) : NOTHING;
  const writes = readAgentsWrites(repo);
  const lying = new Set(files);
  const given = dirty.filter((file) => !lying.has(file)).map(({ path }) => path);
  // The agent's scratch files are left alone too, but it may still remove them.
  const scratch = files.map(({ path }) => path).filter((path) => isMadeByAgent(repo, writes, path));
  const away = hasStash ? [...writes.made].filter((path) => !existsSync(join(repo.root, path))) : [];
  restartJournal(repo, { made: [...given, ...scratch, ...away], edited: given });
  return saveNote(repo, {
    ids: [...new Set([...last.ids, id])],
    untracked: [...stashed.untracked, ...untrackedOf(files)],
    folders: marked("??").filter((path) => path.endsWith("/") && isPersons(path)),
    ignored: marked("!!"),
    prose: { ...stashed.prose, ...Object.fromEntries(prose.map(({ path }) => [path, proseDigest(repo, path)])) },
  });
}

function stashedPartOf({ untracked, prose }: Note, repo: Repository): Pick<Note, "untracked" | "prose"> {
  const isAway = ([path, noted]: [string, string]) => noted !== proseDigest(repo, path);
  return {
    untracked: untracked.filter((path) => !existsSync(join(repo.root, path))),
    prose: Object.fromEntries(Object.entries(prose).filter(isAway)),
  };
}

/** Work that an older Pawl opened, or that `git switch` brought here, has no note. The files' dates stand in for it. */
function noteFor(project: Project, work: WorkUnderWay): Note {
  const { repo } = project;
  const note = loadNote(repo);
  if (note.ids.includes(work.id)) return note;
  const began = work.began();
  if (began === undefined) return note;
  const known = new Set([...note.untracked, ...note.folders]);
  return notePersonsFiles(project, work.id, (path) => {
    if (known.has(path)) return true;
    const stats = unlessAbsent(() => lstatSync(join(repo.root, path)));
    if (!stats) return false;
    // A file system that keeps whole seconds has rounded the date down.
    const modified = stats.mtimeMs % 1000 === 0 ? stats.mtimeMs + 1000 : stats.mtimeMs;
    const created = classify(path, project.config) === "free" ? 0 : stats.birthtimeMs;
    return Math.min(modified, created || modified) < began;
  });
}

const lastLeftAlone = new WeakMap<Repository, DirtyFile[]>();

export type Changes = Status & { leftAlone: DirtyFile[] };

/** What differs from HEAD: the work's `files`, and those that are left alone. With no work, all that a ticket would leave. */
export function readChanges(project: Project): Changes {
  const { repo, config, work } = project;
  const { head, files } = readStatus(repo);
  const loose = files.filter(({ path, staged }) => !staged && !isPaperwork(path, config, work?.id));
  const leftAlone = work
    ? leftAloneBy(project, work, loose)
    : loose.filter(({ path, untracked }) => untracked || classify(path, config) === "free");
  lastLeftAlone.set(repo, leftAlone);
  const theirs = new Set(leftAlone);
  return { head, files: files.filter((file) => !theirs.has(file)), leftAlone };
}

function leftAloneBy(project: Project, work: WorkUnderWay, loose: DirtyFile[]): DirtyFile[] {
  const { repo, config } = project;
  const note = noteFor(project, work);
  const writes = readAgentsWrites(repo);
  const isWatched = writes.watchedSince !== undefined;
  const noted = new Set([...note.untracked, ...note.ignored]);
  const folders = new Set(note.folders);
  const isRecord = (path: string) => isToolRecord(path) && mayBeTools(path, config);
  const isPersons = ({ path, untracked }: DirtyFile) => {
    if (!untracked && isPersonsProse(repo, note, path, isWatched)) return true;
    if (!untracked) return work.stage !== "writing" && isRecord(path);
    const isIn = (places: Set<string>) => prefixesOf(path).some((prefix) => places.has(prefix));
    return isIn(noted) || isRecord(path) || (isIn(folders) && isLooseData(path, config) && !writes.made.has(path));
  };
  // After its last step a ticket adds nothing but prose, and after that only what it would want reviewed again.
  const isLate = ({ path, untracked }: DirtyFile) =>
    untracked &&
    work.stage !== "writing" &&
    isLooseData(path, config) &&
    (work.stage === "pinned" || classify(path, config) === "source");

  const isUnnotedProse = ({ path }: DirtyFile) => classify(path, config) === "free" && !Object.hasOwn(note.prose, path);

  const theirs = new Set(loose.filter(isPersons));
  const open = loose.filter((file) => !theirs.has(file) && (file.untracked || isUnnotedProse(file)));
  const added = new Set(open.filter((file) => isLate(file) || (isWatched && !isAgentsWork(project, writes, file))));
  // Both answers are noted, since a file's dates change when it is saved again, stashed or parked.
  if (added.size > 0) saveNote(repo, withPersons(repo, note, [...added]));
  const kept = open.filter((file) => isWatched && !added.has(file) && !isNamed(writes, file));
  if (kept.length > 0) addToJournal(repo, { type: "kept", made: untrackedOf(kept), edited: trackedOf(kept) });
  return [...theirs, ...added];
}

const untrackedOf = (files: DirtyFile[]) => files.flatMap(({ path, untracked }) => (untracked ? path : []));
const trackedOf = (files: DirtyFile[]) => files.flatMap(({ path, untracked }) => (untracked ? [] : path));

const isNamed = ({ made, edited }: AgentsWrites, { path, untracked }: DirtyFile) =>
  made.has(path) || (!untracked && edited.has(path));

/** Whether a tool call can have written this new file, or this edit to prose. */
function isAgentsWork({ repo, config }: Project, writes: AgentsWrites, file: DirtyFile): boolean {
  const { path, untracked } = file;
  const dates = isNamed(writes, file) ? undefined : datesOf(repo, path);
  if (!dates) return true;
  const isEarly = (time: number) => time < (writes.watchedSince ?? 0);
  const isCode = isProgramFile(path) || !mayBeTools(path, config);
  const isWithinReach = (time: number) => {
    // Code that the person wrote for the work before the hooks came is meant for it.
    const reach = reachAt(writes, time) ?? (isEarly(time) ? "code" : undefined);
    return reach === "anything" || (reach === "code" && (isCode || !untracked));
  };
  // A script may move an old file here, but a formatter that goes over the person's new one does not make it the work's.
  return isWithinReach(dates.changed) && (!untracked || isEarly(dates.born) || isWithinReach(dates.born));
}

const withPersons = (repo: Repository, note: Note, files: DirtyFile[]): Note => ({
  ...note,
  untracked: [...note.untracked, ...untrackedOf(files)],
  prose: { ...note.prose, ...Object.fromEntries(trackedOf(files).map((path) => [path, proseDigest(repo, path)])) },
});

/** Where the hooks see the agent's writes, any other change to the person's prose is theirs too. */
function isPersonsProse(repo: Repository, note: Note, path: string, isWatched = true): boolean {
  if (!Object.hasOwn(note.prose, path)) return false;
  return (isWatched && !note.offered?.includes(path)) || note.prose[path] === proseDigest(repo, path);
}

export const pathsLeftAlone = (project: Project): string[] => readChanges(project).leftAlone.map(({ path }) => path);

/** The same, as of the latest fingerprint, which spares a `git status`. */
export const pathsLastLeftAlone = (project: Project): string[] =>
  lastLeftAlone.get(project.repo)?.map(({ path }) => path) ?? pathsLeftAlone(project);

/** What the latest fingerprint left alone, less the records that tools hide away. */
export const filesTestsMayRead = (project: Project): string[] =>
  pathsLastLeftAlone(project).filter((path) => !(isHidden(path) && isToolRecord(path)));

/** Whether the file was lying untracked when the work began, staged since or not. */
export const wasUntracked = ({ repo }: Project, path: string): boolean => loadNote(repo).untracked.includes(path);

export const untrackedFolders = ({ repo }: Project): string[] => loadNote(repo).folders;

/** `paths` as a person would name them: a folder with nothing tracked in it stands for its files. */
export function byFolder({ repo }: Project, paths: string[]): string[] {
  const folders = new Set(loadNote(repo).folders);
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const name = prefixesOf(path).find((prefix) => folders.has(prefix)) ?? path;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(path);
  }
  return [...groups].flatMap(([folder, inside]) => (inside.length > 3 ? folder : inside));
}

/** The agent is about to write `path`. If that is the person's prose, and does change, it is the work's from then on. */
export function noteAgentsWrite({ repo }: Project, path: string): void {
  const note = loadNote(repo);
  if (!isPersonsProse(repo, note, path)) return;
  const prose = { ...note.prose, [path]: proseDigest(repo, path) };
  saveNote(repo, { ...note, prose, offered: [...new Set([...(note.offered ?? []), path])] });
}

/**
 * Call at a prompt. Prose that the person has edited since the agent's last call stays theirs, even if an earlier step
 * wrote it: `isUnseen` tells a file that no call left uncommitted.
 */
export function notePersonsEdits(project: Project, isUnseen: (path: string) => boolean): void {
  const { repo, config, work } = project;
  const { files, leftAlone } = readChanges(project);
  const edited = trackedOf((work ? files : leftAlone).filter(({ staged }) => !staged)).filter(
    (path) => classify(path, config) === "free" && isUnseen(path) && !isPaperwork(path, config, work?.id),
  );
  const note = loadNote(repo);
  const taken = note.offered?.filter((path) => !isPersonsProse(repo, note, path)) ?? [];
  const prose = [...Object.keys(note.prose).filter((path) => !taken.includes(path)), ...edited];
  const renewed = {
    ...note,
    prose: Object.fromEntries(prose.map((path) => [path, proseDigest(repo, path)])),
    offered: [],
  };
  if (JSON.stringify(renewed) !== JSON.stringify(note)) saveNote(repo, renewed);
}

/** Whether the ignored `path` was there when the work began. With no work under way, every one was. */
export function wasIgnoredBefore({ repo, work }: Project, path: string): boolean {
  const { ids, ignored } = loadNote(repo);
  if (!work || !ids.includes(work.id)) return true;
  return ignored.some((each) => prefixesOf(`${path}/`).includes(each) || each === path || each.startsWith(`${path}/`));
}
