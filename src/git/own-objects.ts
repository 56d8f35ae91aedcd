import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFolder, pathsIn, unlessAbsent } from "../util/files.ts";
import type { Repository } from "./locate.ts";
import { objectStore, snapshotEnv } from "./objects.ts";
import { git, gitBytes, outputLines, tryGit } from "./run.ts";

// Git does not write an object that the repository has, even one that nothing there refers to. So a snapshot shares
// objects, and is safe from `git gc` only once Pawl's store has its own copy of what no ref holds.

const ID_IN_INDEX_LINE = /(?<= )\w{40,}/g;
const QUOTED_OBJECT_ID = /"([0-9a-f]{40}|[0-9a-f]{64})"/g;
const LIST_OBJECTS = "rev-list --objects --no-object-names --ignore-missing --missing=allow-any".split(" ");

/** Every commit and tree that a record names, whichever member holds it. */
export const objectIdsIn = (record: unknown): string[] => [
  ...new Set([...(JSON.stringify(record) ?? "").matchAll(QUOTED_OBJECT_ID)].map(([, id = ""]) => id)),
];

const asInput = (repo: Repository, lines: string[]) => ({
  env: snapshotEnv(repo),
  input: lines.map((line) => `${line}\n`).join(""),
});

/** What `ids` are made of and descend from, less what the commits `held` have. Whatever is gone is passed over. */
export function objectsOf(repo: Repository, ids: string[], held: string[]): string[] {
  const excluded = held.flatMap((commit) => [`^${commit}`, `^${commit}^{tree}`]);
  const walked = tryGit(repo, [...LIST_OBJECTS, "--stdin"], asInput(repo, [...ids, ...excluded]));
  // A commit whose parent is gone cannot be walked.
  return outputLines(walked ?? git(repo, [...LIST_OBJECTS, "--no-walk", "--stdin"], asInput(repo, ids)));
}

/** The folders of `ids`, which are enough to tell which files differ from them. */
export const foldersOf = (repo: Repository, ids: string[]): string[] =>
  outputLines(git(repo, [...LIST_OBJECTS, "--no-walk", "--filter=blob:none", "--stdin"], asInput(repo, ids)));

/** Every file in the store, with the objects that it holds. What a killed git left holds none. */
export function storedFiles(repo: Repository): { file: string; objects: () => string[] }[] {
  const store = objectStore(repo);
  return listFolder(store).flatMap((folder) => {
    if (folder === "info") return [];
    if (folder !== "pack" && folder.length !== 2) return [{ file: join(store, folder), objects: () => [] }];
    return listFolder(join(store, folder)).map((name) => {
      const file = join(store, folder, name);
      return { file, objects: () => (folder === "pack" ? objectsInPack(repo, file) : [folder + name]) };
    });
  });
}

function objectsInPack(repo: Repository, file: string): string[] {
  const index = unlessAbsent(() => readFileSync(`${file.replace(/\.\w+$/, "")}.idx`));
  return index ? (git(repo, ["show-index"], { input: index }).match(ID_IN_INDEX_LINE) ?? []) : [];
}

/** Gives the store its own copy of each of `objects`. One that it has is dated now, which tells collection to leave it. */
export function ownObjects(repo: Repository, objects: string[]): void {
  const store = objectStore(repo);
  const looseFile = (root: string, id: string) => join(root, id.slice(0, 2), id.slice(2));
  const packs = pathsIn(join(store, "pack")).filter((file) => file.endsWith(".pack"));
  const packOf = new Map(packs.flatMap((file) => objectsInPack(repo, file).map((id) => [id, file])));
  const missing: string[] = [];
  for (const id of objects) {
    const isOwned = touch(packOf.get(id) ?? looseFile(store, id));
    if (!isOwned) missing.push(id);
  }
  if (missing.length === 0) return;

  const pack = gitBytes(repo, ["pack-objects", "--quiet", "--window=0", "--stdout"], asInput(repo, missing));
  // Into a store with no alternates, since git unpacks only what it cannot find.
  const draft = mkdtempSync(join(store, "incoming-"));
  try {
    git(repo, ["unpack-objects", "-q"], { env: { GIT_OBJECT_DIRECTORY: draft }, input: pack });
    for (const id of missing) {
      mkdirSync(dirname(looseFile(store, id)), { recursive: true });
      renameSync(looseFile(draft, id), looseFile(store, id));
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** False if the file is absent, or another user's. */
function touch(file: string): boolean {
  try {
    utimesSync(file, new Date(), new Date());
    return true;
  } catch {
    return false;
  }
}
