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

type PersonsFiles = Stored<"personsFiles">;

const NOTHING: PersonsFiles = { ids: [], untracked: [], folders: [], ignored: [], prose: {} };

const loadNote = (repo: Repository): PersonsFiles => records.personsFiles(repo).read() ?? NOTHING;

const saveNote = (repo: Repository, note: PersonsFiles) => records.personsFiles(repo).write(note);

const proseDigest = (repo: Repository, path: string) =>
  unlessAbsent(() => digest(readFileSync(join(repo.root, path)))) ?? "absent";

const proseDigests = (repo: Repository, paths: string[]) =>
  Object.fromEntries(paths.map((path) => [path, proseDigest(repo, path)]));

const pathsOf = (files: DirtyFile[]) => files.map(({ path }) => path);
const untrackedOf = (files: DirtyFile[]) => pathsOf(files.filter(({ untracked }) => untracked));
const trackedOf = (files: DirtyFile[]) => pathsOf(files.filter(({ untracked }) => !untracked));

/** The same for a file wherever it is moved to. */
function identityOf(repo: Repository, path: string): string {
  const stats = unlessAbsent(() => lstatSync(join(repo.root, path)));
  return stats ? `${stats.ino}:${stats.birthtimeMs || stats.mtimeMs}` : `absent:${path}`;
}

const identitiesOf = (repo: Repository, paths: string[]) => paths.map((path) => identityOf(repo, path));

/** The path, and each folder above it. */
const prefixesOf = (path: string) => [path, ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];

/** Tests, manifests and snapshots are never taken for a tool's files, whatever their names. */
const mayBeWrittenByTool = (path: string, config: Config) => ["source", "free"].includes(classify(path, config));

export const isLooseData = (path: string, config: Config): boolean => isData(path) && mayBeWrittenByTool(path, config);

/** Pawl's own files and the ticket's documents, which are written before it begins. */
function belongsToPawl(path: string, config: Config, id: string | undefined): boolean {
  if (path === CONFIG_PATH || path === WORKFLOW_PATH) return true;
  if (!path.startsWith(`${config.paths.work}/`)) return false;
  const kind = classify(path, config);
  return kind === "own" || kind === "document" || (kind === "free" && path.startsWith(`${config.paths.work}/${id}/`));
}

const FOLDER_STATUS = "status --porcelain -z --no-renames -unormal --ignored=matching --ignore-submodules=all";

/** What is untracked and what is ignored, with a whole folder named once. */
function outsideGit(repo: Repository): { untracked: string[]; ignored: string[] } {
  const entries = splitNul(git(repo, FOLDER_STATUS.split(" ")));
  const marked = (mark: string) => entries.filter((entry) => entry.startsWith(mark)).map((entry) => entry.slice(3));
  return { untracked: marked("??"), ignored: marked("!!") };
}

/** The agent's scratch files are left alone too, but it may still remove them, so the new journal keeps their names. */
function restartJournalWith(repo: Repository, worksFiles: string[], leftAlone: string[], hasStash: boolean): void {
  const writes = readAgentsWrites(repo);
  const scratch = leftAlone.filter((path) => isMadeByAgent(repo, writes, path));
  const stashed = hasStash ? [...writes.made].filter((path) => !existsSync(join(repo.root, path))) : [];
  restartJournal(repo, { made: [...worksFiles, ...scratch, ...stashed], edited: worksFiles });
}

/** Notes what is uncommitted as the work `id` begins in a worktree. `isPersons` may give some of it to the work. */
export function notePersonsFiles(
  { repo, config }: Project,
  id: string,
  isPersons = (_path: string) => true,
): PersonsFiles {
  const dirty = readStatus(repo).files;
  const persons = dirty.filter(({ path, staged }) => !staged && !belongsToPawl(path, config, id) && isPersons(path));
  const personsSet = new Set(persons);
  const works = dirty.filter((file) => !personsSet.has(file));
  const prose = trackedOf(persons).filter((path) => classify(path, config) === "free");
  const { untracked, ignored } = outsideGit(repo);
  const last = loadNote(repo);
  // What is stashed now comes back later, and is still the person's then.
  const hasStash = resolveCommit(repo, "refs/stash") !== undefined;
  const stashed = hasStash ? stashedPartOf(last, repo) : NOTHING;
  const note = {
    ids: [...new Set([...last.ids, id])],
    untracked: [...stashed.untracked, ...untrackedOf(persons)],
    identities: identitiesOf(repo, [...untrackedOf(persons), ...ignored]),
    folders: untracked.filter((path) => path.endsWith("/") && isPersons(path)),
    ignored,
    prose: { ...stashed.prose, ...proseDigests(repo, prose) },
  };
  restartJournalWith(repo, pathsOf(works), pathsOf(persons), hasStash);
  saveNote(repo, note);
  return note;
}

function stashedPartOf(
  { untracked, prose }: PersonsFiles,
  repo: Repository,
): Pick<PersonsFiles, "untracked" | "prose"> {
  const isStashed = ([path, noted]: [string, string]) => noted !== proseDigest(repo, path);
  return {
    untracked: untracked.filter((path) => !existsSync(join(repo.root, path))),
    prose: Object.fromEntries(Object.entries(prose).filter(isStashed)),
  };
}

/** Work that an older Pawl opened, or that `git switch` brought here, has no note. The files' dates stand in for it. */
function noteFor(project: Project, work: WorkUnderWay): PersonsFiles {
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
  const unstaged = files.filter(({ path, staged }) => !staged && !belongsToPawl(path, config, work?.id));
  const leftAlone = work
    ? leftAloneBy(project, work, unstaged)
    : unstaged.filter(({ path, untracked }) => untracked || classify(path, config) === "free");
  lastLeftAlone.set(repo, leftAlone);
  const theirs = new Set(leftAlone);
  return { head, files: files.filter((file) => !theirs.has(file)), leftAlone };
}

/** Gives a test of whether a file is the person's, or a tool's, whatever the agent has done since the work began. */
function alreadyLeftAlone({ repo, config }: Project, work: WorkUnderWay, note: PersonsFiles, writes: AgentsWrites) {
  const noted = new Set([...note.untracked, ...note.ignored]);
  const folders = new Set(note.folders);
  const isIn = (places: Set<string>, path: string) => prefixesOf(path).some((prefix) => places.has(prefix));
  const isRecord = (path: string) => isToolRecord(path) && mayBeWrittenByTool(path, config);
  return ({ path, untracked }: DirtyFile): boolean => {
    if (!untracked) {
      if (isPersonsProse(repo, note, path, writes.watchedSince !== undefined)) return true;
      return work.stage !== "writing" && isRecord(path);
    }
    if (isIn(noted, path) || isRecord(path)) return true;
    return isIn(folders, path) && isLooseData(path, config) && !writes.made.has(path);
  };
}

/** After its last step a ticket adds nothing but prose, and after that only what it would want reviewed again. */
function isTooLateFor(work: WorkUnderWay, { path, untracked }: DirtyFile, config: Config): boolean {
  if (!untracked || work.stage === "writing" || !isLooseData(path, config)) return false;
  return work.stage === "pinned" || classify(path, config) === "source";
}

/** `persons` and `works` are the files whose owner has only now been found. */
function sortByOwner(project: Project, work: WorkUnderWay, note: PersonsFiles, unstaged: DirtyFile[]) {
  const { repo, config } = project;
  const writes = readAgentsWrites(repo);
  const isWatched = writes.watchedSince !== undefined;
  const known = new Set(unstaged.filter(alreadyLeftAlone(project, work, note, writes)));
  const isUnnotedProse = ({ path }: DirtyFile) => classify(path, config) === "free" && !Object.hasOwn(note.prose, path);
  const undecided = unstaged.filter((file) => !known.has(file) && (file.untracked || isUnnotedProse(file)));
  const identities = new Set(note.identities);
  const wasMoved = ({ path, untracked }: DirtyFile) => untracked && identities.has(identityOf(repo, path));

  const persons: DirtyFile[] = [];
  const works: DirtyFile[] = [];
  for (const file of undecided) {
    if (wasMoved(file) || isTooLateFor(work, file, config)) persons.push(file);
    else if (isWatched && !isAgentsWork(project, writes, file)) persons.push(file);
    else if (isWatched && !isNamed(writes, file)) works.push(file);
  }
  return { known: [...known], persons, works };
}

function leftAloneBy(project: Project, work: WorkUnderWay, unstaged: DirtyFile[]): DirtyFile[] {
  const { repo } = project;
  const note = noteFor(project, work);
  const { known, persons, works } = sortByOwner(project, work, note, unstaged);
  // Both answers are noted, since a file's dates change when it is saved again, stashed or parked.
  if (persons.length > 0) saveNote(repo, withPersons(repo, note, persons));
  if (works.length > 0) addToJournal(repo, { type: "kept", made: untrackedOf(works), edited: trackedOf(works) });
  return [...known, ...persons];
}

const isNamed = ({ made, edited }: AgentsWrites, { path, untracked }: DirtyFile) =>
  made.has(path) || (!untracked && edited.has(path));

/** Whether a tool call can have written this new file, or this edit to prose. */
function isAgentsWork({ repo, config }: Project, writes: AgentsWrites, file: DirtyFile): boolean {
  const { path, untracked } = file;
  const dates = isNamed(writes, file) ? undefined : datesOf(repo, path);
  if (!dates) return true;
  const isEarly = (time: number) => time < (writes.watchedSince ?? 0);
  const isCode = isProgramFile(path) || !mayBeWrittenByTool(path, config);
  const isWithinReach = (time: number) => {
    // Code that the person wrote for the work before the hooks came is meant for it.
    const reach = reachAt(writes, time) ?? (isEarly(time) ? "code" : undefined);
    return reach === "anything" || (reach === "code" && (isCode || !untracked));
  };
  // A script may move an old file here, but a formatter that goes over the person's new one does not make it the work's.
  return isWithinReach(dates.changed) && (!untracked || isEarly(dates.born) || isWithinReach(dates.born));
}

const withPersons = (repo: Repository, note: PersonsFiles, files: DirtyFile[]): PersonsFiles => ({
  ...note,
  untracked: [...note.untracked, ...untrackedOf(files)],
  identities: [...(note.identities ?? []), ...identitiesOf(repo, untrackedOf(files))],
  prose: { ...note.prose, ...proseDigests(repo, trackedOf(files)) },
});

/** Where the hooks see the agent's writes, any other change to the person's prose is theirs too. */
function isPersonsProse(repo: Repository, note: PersonsFiles, path: string, isWatched = true): boolean {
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

/** Whether the file was untracked when the work began, staged since or not. */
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
  const unstaged = (work ? files : leftAlone).filter(({ staged }) => !staged);
  const edited = trackedOf(unstaged).filter(
    (path) => classify(path, config) === "free" && isUnseen(path) && !belongsToPawl(path, config, work?.id),
  );
  const note = loadNote(repo);
  const taken = note.offered?.filter((path) => !isPersonsProse(repo, note, path)) ?? [];
  const prose = [...Object.keys(note.prose).filter((path) => !taken.includes(path)), ...edited];
  const renewed = {
    ...note,
    prose: proseDigests(repo, prose),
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
