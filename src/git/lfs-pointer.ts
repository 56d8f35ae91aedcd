import { join, resolve } from "node:path";
import { lfsStore } from "./lfs.ts";
import type { Repository } from "./locate.ts";
import { tryGit } from "./run.ts";

const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n.*?^oid sha256:(\w{64})\s+size (\d+)/ms;
const LARGEST_POINTER_BYTES = 1024;

/** Where the file that `blob` stands for may be kept, if it is a pointer of Git LFS. */
export function lfsObject(repo: Repository, blob: Buffer): { files: string[]; size: number } | undefined {
  if (blob.length > LARGEST_POINTER_BYTES) return undefined;
  const [, id, size] = POINTER.exec(blob.toString()) ?? [];
  if (!id) return undefined;
  const storage = resolve(repo.commonDir, tryGit(repo, ["config", "lfs.storage"]) ?? "lfs");
  const files = [storage, lfsStore(repo)].map((store) => join(store, "objects", id.slice(0, 2), id.slice(2, 4), id));
  return { files, size: Number(size) };
}
