// Whether a run tested the code that it is said to be about, going by the files that it loaded.
import { existsSync, readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import type { Suite } from "../ticket/config/config.ts";
import { unlessAbsent } from "../util/files.ts";
import { ancestorsOf, DEPENDENCY_FOLDER } from "./checkout/ignored.ts";
import { isWithin } from "./checkout/relocate.ts";

const INSTALLED_MODULE = /\/(?:site|dist)-packages\/(.+\.py)$/;

/** The tests loaded `loaded` where they should have loaded `path`, which is relative to the root. */
export type WrongFile = { loaded: string; path: string };

/** Files of the repository that came from one of its other checkouts. */
export function fromOtherCheckouts(loaded: string[], root: string, checkouts: string[]): WrongFile[] {
  const innermostFirst = [root, ...checkouts].sort((one, other) => other.length - one.length);
  return loaded.flatMap((file) => {
    const checkout = innermostFirst.find((each) => isWithin(file, each));
    if (!checkout || checkout === root) return [];
    const path = relative(checkout, file).split(sep).join("/");
    return DEPENDENCY_FOLDER.test(path) ? [] : [{ loaded: file, path }];
  });
}

/** Python modules that came from an installed copy of the project, which has fallen behind. */
export function fromInstalledCopies(loaded: string[], root: string, suite: Suite): WrongFile[] {
  const folders = [...new Set([".", suite.cwd ?? "."])].flatMap((folder) => [posix.join(folder, "src"), folder]);
  const differ = (one: string, other: string) => !unlessAbsent(() => readFileSync(one).equals(readFileSync(other)));
  return loaded.flatMap((file) => {
    const module = file.match(INSTALLED_MODULE)?.[1];
    if (!module) return [];
    const path = folders.map((folder) => posix.join(folder, module)).find((each) => existsSync(join(root, each)));
    if (!path || loaded.includes(join(root, path))) return [];
    return differ(file, join(root, path)) ? [{ loaded: file, path }] : [];
  });
}

/** The folders that Python has to search first to find the right files. */
export function importFolders(wrong: WrongFile[], root: string): string[] {
  const folderOf = (path: string) => {
    const ancestors = ancestorsOf(path);
    const outermostPackage = ancestors.findLast((folder) => existsSync(join(root, folder, "__init__.py")));
    // Under src, a package needs no __init__.py.
    const source = ancestors.find((folder) => posix.basename(folder) === "src" && folder !== outermostPackage);
    return source ?? posix.dirname(outermostPackage ?? path);
  };
  return [...new Set(wrong.filter(({ path }) => path.endsWith(".py")).map(({ path }) => folderOf(path)))];
}

export function describeWrongFile({ loaded, path }: WrongFile): string {
  return [
    `It loaded ${loaded}, and not this checkout's ${path}.`,
    "Install the dependencies in this checkout, or take that path out of the test command, its config and the environment.",
  ].join("\n");
}
