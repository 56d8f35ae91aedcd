// The one answer to "is this uncommitted file the ticket's?". What is not is left alone: Pawl never fingerprints,
// commits, parks or carries it. Staging a file gives it to the ticket.
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../base/digest.ts";
import { readNote, unlessAbsent, writeNote } from "../base/files.ts";
import type { Repository } from "../git/locate.ts";
import { resolveCommit } from "../git/refs.ts";
import { git, splitNul } from "../git/run.ts";
import { type DirtyFile, readStatus, type Status } from "../git/status.ts";
import { deskFolder } from "../store/layout.ts";
import type { Config } from "./config.ts";
import { CONFIG_PATH, classify, isProgramFile, WORKFLOW_PATH } from "./paths.ts";
import type { Project } from "./project.ts";
import { isData, isHidden, isToolRecord } from "./tool-files.ts";

/** The ticket or the bootstrap that is under way in a worktree. */
export type Work = {
  id: string;
  /** `written` once every step is committed, and `pinned` while a review is open or has passed. */
  stage: "writing" | "written" | "pinned";
  /** When it began in this worktree, if its branch is checked out here. Asked only if the files were not noted then. */
  began: () => number | undefined;
};

/** What a worktree held when work last began in it. Folders end in a slash. */
type Note = {
  /** The work that has begun here. */
  ids: string[];
  untracked: string[];
  /** Folders with nothing tracked in them. */
  folders: string[];
  /** These stay the person's if the ticket changes the ignore rules. */
  ignored: string[];
  /** The digest of each edited file of prose. */
  prose: Record<string, string>;
  /** The guards see the agent's writes, so any other change to that prose is not the work's. */
  isGuarded?: boolean;
  /** Prose that the agent was about to write, when it had the digest above. */
  offered?: string[];
};

const NOTHING: Note = { ids: [], untracked: [], folders: [], ignored: [], prose: {} };

const noteFile = (repo: Repository) => deskFolder(repo, "persons-files.json");
const loadNote = (repo: Repository): Note => ({ ...NOTHING, ...readNote<Note>(noteFile(repo)) });

function saveNote(repo: Repository, note: Note): Note {
  writeNote(noteFile(repo), note);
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
  return kind === "own" || kind === "artifact" || (kind === "free" && path.startsWith(`${config.paths.work}/${id}/`));
}

/** Notes what is lying in the worktree as the work `id` begins there. `isPersons` may give some of it to the work. */
export function notePersonsFiles({ repo, config }: Project, id: string, isPersons = (_path: string) => true): Note {
  const files = readStatus(repo).files.filter(
    ({ path, staged }) => !staged && !isPaperwork(path, config, id) && isPersons(path),
  );
  const prose = files.filter(({ path, untracked }) => !untracked && classify(path, config) === "free");
  const summary = "status --porcelain -z --no-renames -unormal --ignored=matching --ignore-submodules=all";
  const entries = splitNul(git(repo, summary.split(" ")));
  const marked = (mark: string) => entries.flatMap((entry) => (entry.startsWith(mark) ? entry.slice(3) : []));
  const last = loadNote(repo);
  // What is stashed now comes back later, and is still the person's then.
  const stashed = resolveCommit(repo, "refs/stash") ? stashedPartOf(last, repo) : NOTHING;
  return saveNote(repo, {
    ids: [...new Set([...last.ids, id])],
    untracked: [...stashed.untracked, ...files.flatMap(({ path, untracked }) => (untracked ? path : []))],
    folders: marked("??").filter((path) => path.endsWith("/") && isPersons(path)),
    ignored: marked("!!"),
    prose: { ...stashed.prose, ...Object.fromEntries(prose.map(({ path }) => [path, proseDigest(repo, path)])) },
    isGuarded: Boolean(repo.env.CLAUDECODE),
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
function noteFor(project: Project, work: Work): Note {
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

function leftAloneBy(project: Project, work: Work, loose: DirtyFile[]): DirtyFile[] {
  const { repo, config } = project;
  const note = noteFor(project, work);
  const noted = new Set([...note.untracked, ...note.ignored]);
  const folders = new Set(note.folders);
  const isRecord = (path: string) => isToolRecord(path) && mayBeTools(path, config);
  const isPersons = ({ path, untracked }: DirtyFile) => {
    if (untracked && noted.has(path)) return true;
    if (!untracked && isPersonsProse(repo, note, path)) return true;
    if (!untracked) return work.stage !== "writing" && isRecord(path);
    const isIn = (places: Set<string>) => prefixesOf(path).some((prefix) => places.has(prefix));
    return isIn(noted) || isRecord(path) || (isIn(folders) && isLooseData(path, config));
  };
  // After its last step a ticket adds nothing but prose, and after that only what it would want reviewed again.
  const isLate = ({ path, untracked }: DirtyFile) =>
    untracked &&
    work.stage !== "writing" &&
    isLooseData(path, config) &&
    (work.stage === "pinned" || classify(path, config) === "source");

  const theirs = new Set(loose.filter(isPersons));
  const late = loose.filter((file) => !theirs.has(file) && isLate(file));
  // Noted, so that they stay out when a finding opens another step.
  if (late.length > 0) saveNote(repo, { ...note, untracked: [...note.untracked, ...late.map(({ path }) => path)] });
  return [...theirs, ...late];
}

function isPersonsProse(repo: Repository, note: Note, path: string): boolean {
  if (!Object.hasOwn(note.prose, path)) return false;
  return (note.isGuarded && !note.offered?.includes(path)) || note.prose[path] === proseDigest(repo, path);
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
 * Call at a prompt. What the person has done since the agent's last call stays theirs: `isUnseen` tells a file that no
 * call left uncommitted. Code that they add while work is under way is meant for it.
 */
export function notePersonsEdits(project: Project, isUnseen: (path: string) => boolean): void {
  const { repo, config, work } = project;
  const { files, leftAlone } = readChanges(project);
  const added = (work ? files : leftAlone).filter(({ path, staged }) => {
    const isCode = isProgramFile(path) || !mayBeTools(path, config);
    return !staged && isUnseen(path) && !isPaperwork(path, config, work?.id) && !(work && isCode);
  });
  const note = loadNote(repo);
  const taken = note.offered?.filter((path) => !isPersonsProse(repo, note, path)) ?? [];
  const edited = added.filter(({ path, untracked }) => !untracked && classify(path, config) === "free");
  const prose = [...Object.keys(note.prose).filter((path) => !taken.includes(path)), ...edited.map(({ path }) => path)];
  const renewed = {
    ...note,
    untracked: [...new Set([...note.untracked, ...added.flatMap(({ path, untracked }) => (untracked ? path : []))])],
    prose: Object.fromEntries(prose.map((path) => [path, proseDigest(repo, path)])),
    isGuarded: true,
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
