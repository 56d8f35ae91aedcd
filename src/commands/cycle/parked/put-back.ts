import { isUtf8 } from "node:buffer";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../../../git/locate.ts";
import { spawnGit } from "../../../git/run.ts";
import { graftInlineTests, splitInlineTests } from "../../../proof/inline-tests.ts";
import type { Copy } from "./copy.ts";
import {
  bytesOf,
  type DiskFile,
  fileAt,
  hasSameContent,
  isExecutable,
  isLink,
  makeFolders,
  modeExecutableAs,
  obstacleTo,
  putFile,
  removeFile,
} from "./files.ts";

/**
 * Makes the working file at `path` what `copy` has, together with what has changed in it since. Gives what the person
 * must be told, if the two did not fit. Doing it twice changes nothing more, so an interrupted run can be repeated.
 */
export function putBack(repo: Repository, copy: Copy, path: string, isStub: boolean): string | undefined {
  const work = copy.work.get(path);
  const before = copy.before.get(path);
  const now = fileAt(repo.root, path);
  const isUntouched = hasSameContent(now, before);
  if (!work) {
    if (!before) return `${path} could not be brought back: Pawl's copy of it is gone.`;
    if (now && !isUntouched && !isStub) return `${path} was deleted in the parked work, but has changed, so it stays.`;
    removeFile(repo.root, path);
    return undefined;
  }
  const obstacle = obstacleTo(repo.root, path);
  if (obstacle) return putBeside(repo, work, obstacle);
  if (!now) {
    makeFolders(repo.root, path, copy.folderModes);
    putFile(work, repo.root);
    return before && `${path} had been deleted meanwhile.`;
  }

  const areFiles = [work, before, now].every((file) => !file || !isLink(file));
  const isModeChanged = areFiles && before && isExecutable(before) !== isExecutable(now);
  const mode = isModeChanged ? modeExecutableAs(work, now) : undefined;
  if (isUntouched || isStub || hasSameContent(now, work)) {
    putFile(work, repo.root, { mode, content: isStub ? withTestsOf(now, work) : undefined });
    return undefined;
  }
  const merged = areFiles ? merge(repo, copy, work, before, now) : undefined;
  if (!merged) return putBeside(repo, work, path);
  putFile(work, repo.root, { mode, content: merged.content });
  return merged.isClean ? undefined : `${path} changed on both sides, so check it for conflict markers.`;
}

/** Keeps both versions, with `obstacle` as it is. */
function putBeside({ root }: Repository, work: DiskFile, obstacle: string): string {
  for (let number = 1; ; number++) {
    const aside = `${obstacle}.parked${number > 1 ? `-${number}` : ""}${work.path.slice(obstacle.length)}`;
    const there = fileAt(root, aside);
    if (obstacleTo(root, aside) || (there && !hasSameContent(there, work))) continue;
    putFile({ ...work, path: aside }, root);
    return `${work.path} cannot be merged with what is there now, so the parked version is ${aside}.`;
  }
}

/** The parked code with the tests that are inside the file now. Undefined if it has those already. */
function withTestsOf(now: DiskFile, work: DiskFile): Buffer | undefined {
  const { path } = work;
  const code = bytesOf(work);
  const tests = bytesOf(now);
  if (isLink(work) || !isUtf8(code)) return undefined;
  if (splitInlineTests(path, `${code}`).tests === splitInlineTests(path, `${tests}`).tests) return undefined;
  return withLineEndingsOf(code, Buffer.from(graftInlineTests(path, `${code}`, `${tests}`)));
}

/** Undefined where git cannot merge at all, as with a binary file. */
function merge(repo: Repository, copy: Copy, work: DiskFile, before: DiskFile | undefined, now: DiskFile) {
  const parked = bytesOf(work);
  const sides = new Map([
    [join(copy.folder, "merge-now"), bytesOf(now)],
    [join(copy.folder, "merge-before"), before ? bytesOf(before) : Buffer.alloc(0)],
  ]);
  try {
    for (const [file, bytes] of sides) writeFileSync(file, withLineEndingsOf(parked, bytes));
    const files = [...sides.keys(), work.source];
    const { status, stdout } = spawnGit(repo, ["merge-file", "--stdout", "-Lnow", "-Lbefore", "-Lparked", ...files]);
    return (status ?? 255) > 127 ? undefined : { content: stdout, isClean: status === 0 };
  } finally {
    for (const file of sides.keys()) rmSync(file, { force: true });
  }
}

/** Git may have written a file with other line endings than its author's, which would make every line conflict. */
function withLineEndingsOf(model: Buffer, bytes: Buffer): Buffer {
  if (model.includes("\r\n") === bytes.includes("\r\n")) return bytes;
  const text = bytes.toString("latin1").replace(/\r?\n/g, model.includes("\r\n") ? "\r\n" : "\n");
  return Buffer.from(text, "latin1");
}
