import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

export type Checks = { lint?: string | undefined; typecheck?: string | undefined; format?: string | undefined };

/** How one language's tools would test and check one folder. */
export type Stack = {
  name: string;
  test?: string | undefined;
  /** Whether `test` also runs the packages below this folder. */
  coversSubfolders: boolean;
  /** Whether `test` is to be used even where a Makefile has a `test` target. */
  outranksMake?: boolean;
  checks: Checks;
  testPaths?: string[];
};

/** A folder of the repository. Paths are relative to it. */
export type Folder = {
  /** From the repository's root; "." for the root itself. */
  path: string;
  files: string[];
  parent: Folder | undefined;
  /** Whether any of these is on disk, even if git ignores it. */
  has(...names: string[]): boolean;
  /** Whether a file in or below the folder matches. */
  holds(pattern: RegExp): boolean;
  /** The text of those of these files that exist. */
  read(...names: string[]): string;
};

export function openFolder(root: string, allFiles: string[], path: string): Folder {
  const prefix = path === "." ? "" : `${path}/`;
  const files = allFiles.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length));
  const exists = (name: string) => existsSync(join(root, path, name));
  return {
    path,
    files,
    get parent() {
      return path === "." ? undefined : openFolder(root, allFiles, posix.dirname(path));
    },
    has: (...names) => names.some(exists),
    holds: (pattern) => files.some((file) => pattern.test(file)),
    read: (...names) =>
      names
        .filter(exists)
        .map((name) => new TextDecoder().decode(readFileSync(join(root, path, name))))
        .join("\n"),
  };
}

/** `folder`, or the closest one above it, that passes `test`. */
export function nearest(folder: Folder | undefined, test: (folder: Folder) => boolean): Folder | undefined {
  if (!folder) return undefined;
  return test(folder) ? folder : nearest(folder.parent, test);
}

/** The value of the first row whose condition holds. */
export const firstOf = (...rows: [condition: unknown, value: string][]): string | undefined =>
  rows.find(([condition]) => condition)?.[1];

/** A format command for a formatter that fails on, or mangles, the files of other languages. */
export const onlyFiles = (extension: string, formatter: string): string =>
  `for file in {files}; do case "$file" in *.${extension}) ${formatter} "$file" || exit;; esac; done`;
