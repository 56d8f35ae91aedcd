import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { once } from "../../util/once.ts";
import { filesBelow } from "./files-below.ts";
import { localPath } from "./local-path.ts";

/** Finds the file of a test from the path or the class that its report gives. */
export type LocateTest = (file: string | undefined, className: string) => string | undefined;

const SOURCE_FILE = /\.(java|kt|groovy|scala|cs|fs|vb|py|php|rb|[cm]?[jt]sx?)$/;
const LONGEST_PATH = 250;

/** Picks the project's file that has most in common with a class's name, or with a path inside a container. */
export function testLocator(root: string): LocateTest {
  const sources = once(() => sourcesByName(root));
  return (file, className) => {
    const asGiven = localPath(root, file ?? className);
    if (isProjectFile(root, asGiven)) return asGiven;
    const parts = file ? file.replace(/\.\w+$/, "").split(/[\\/]/) : className.split(/[.$+\\]/);
    // A nested class, or a class in a Python module, has names after its file's.
    const name = parts.findLast((part) => sources().has(part));
    const candidates = sources().get(name ?? "") ?? [];
    const sharedFolders = (path: string) => path.split("/").filter((folder) => parts.includes(folder)).length;
    return candidates.toSorted((a, b) => sharedFolders(b) - sharedFolders(a))[0];
  };
}

const isProjectFile = (root: string, path: string): boolean =>
  !path.startsWith("..") && path.includes(".") && path.length < LONGEST_PATH && existsSync(join(root, path));

/** By their names without the extension. */
function sourcesByName(root: string): Map<string, string[]> {
  const byName = new Map<string, string[]>();
  for (const path of filesBelow(root).filter((each) => SOURCE_FILE.test(each))) {
    const file = localPath(root, path);
    const { name } = posix.parse(file);
    byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  return byName;
}
