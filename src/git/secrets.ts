import { existsSync, readFileSync } from "node:fs";
import { LARGEST_SCANNED_BYTES, LARGEST_SCANNED_MB } from "../util/secrets/contents.ts";
import type { Found, Scan } from "../util/secrets/report.ts";
import { findSecrets, secretsInFile } from "../util/secrets/scan.ts";
import { lfsObject } from "./lfs-pointer.ts";
import type { Repository } from "./locate.ts";
import { snapshotEnv } from "./objects.ts";
import { git } from "./run.ts";
import { readBlobs } from "./trees.ts";
import { type Version, versionsInCommits } from "./versions.ts";

const TOO_LARGE = `over ${LARGEST_SCANNED_MB} MB`;

/** The secrets that `versions` add. It reads the bytes that a push would send, which a diff may hide or rewrite. */
export async function scanVersions(repo: Repository, versions: Version[]): Promise<Scan> {
  const scan: Scan = { found: [], unscanned: [] };
  const objects = versions.map(({ object }) => object);
  const files = readFiles(repo, objects);
  for (const { path, earlier, commit } of versions) {
    const bytes = files.next().value ?? TOO_LARGE;
    if (typeof bytes === "string") {
      scan.unscanned.push({ path, why: bytes });
      continue;
    }
    const readEarlier = () => [...readFiles(repo, earlier())].filter((file) => typeof file !== "string");
    const { secrets, isWhole } = await secretsInFile(path, bytes, readEarlier);
    for (const secret of secrets) scan.found.push({ ...secret, path, commit });
    if (!isWhole) scan.unscanned.push({ path, why: "could not be unpacked" });
  }
  return scan;
}

/** Each commit by itself, since a secret that a later one takes out is still in the history. */
export async function scanCommits(repo: Repository, commits: string[]): Promise<Scan> {
  if (commits.length === 0) return { found: [], unscanned: [] };
  const scan = await scanVersions(repo, versionsInCommits(repo, commits));
  for (const [index, object] of readBlobs(repo, commits).entries()) {
    const message = object.toString("utf8", object.indexOf("\n\n") + 2);
    for (const secret of await findSecrets(message, "")) scan.found.push({ ...secret, commit: commits[index] });
  }
  const position = ({ commit = "" }: Found) => commits.indexOf(commit);
  scan.found.sort((one, other) => position(one) - position(other));
  return scan;
}

/** The bytes of each object in turn, or why they cannot be read. Small ones share one git. */
function* readFiles(repo: Repository, objects: string[]): Generator<Buffer | string, undefined> {
  if (objects.length === 0) return;
  const input = `${objects.join("\n")}\n`;
  const sizes = git(repo, ["cat-file", "--batch-check=%(objectsize)"], { env: snapshotEnv(repo), input }).split("\n");
  let batch: string[] = [];
  let batchBytes = 0;
  for (const [index, object] of objects.entries()) {
    const size = Number(sizes[index]) || 0;
    if (batchBytes + size > LARGEST_SCANNED_BYTES) {
      for (const blob of readBlobs(repo, batch)) yield followPointer(repo, blob);
      batch = [];
      batchBytes = 0;
    }
    if (size > LARGEST_SCANNED_BYTES) yield TOO_LARGE;
    else {
      batch.push(object);
      batchBytes += size;
    }
  }
  for (const blob of readBlobs(repo, batch)) yield followPointer(repo, blob);
}

function followPointer(repo: Repository, blob: Buffer): Buffer | string {
  const stored = lfsObject(repo, blob);
  if (!stored) return blob;
  if (stored.size > LARGEST_SCANNED_BYTES) return TOO_LARGE;
  const file = stored.files.find(existsSync);
  return file ? readFileSync(file) : "not fetched from Git LFS";
}
