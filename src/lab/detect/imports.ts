import { join, posix } from "node:path";
import { digest } from "../../base/digest.ts";
import { readNote, writeNote } from "../../base/files.ts";
import { diffTrees, emptyTree, hasTree, readBlobs } from "../../git/trees.ts";
import type { Checkout } from "./outputs.ts";
import { isInside } from "./workspace.ts";

/** A package's git-ignored paths, and those of its entry points that lie in them. */
export type Built = { folder: string; name: string | undefined; outputs: string[]; entryPoints: string[] };

/** `imports` has, for each test that imports build output, the folders of the packages that it comes from. */
type Memo = { key: string; tree: string; imports: Record<string, string[]> };

const TEST_FILE = /(^|\/)(tests?|spec|__tests__)\/|(^|[/._-])(test|spec)\.\w+$/;
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const IMPORTED = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;
const QUOTED_PATH = /["'`]([\w.-]+\/[\w./-]+)["'`]/g;

/** The folders of the packages whose output each test uses. After the first time, only changed tests are read. */
export function builtImports(checkout: Checkout, notes: string, top: string, packages: Built[]): Memo["imports"] {
  if (packages.length === 0) return {};
  const { repo, tree } = checkout;
  const file = join(notes, `imports-${digest(top)}.json`);
  const key = digest(packages);
  const noted = readNote<Memo>(file);
  if (noted?.key === key && noted.tree === tree) return noted.imports;
  const memo = noted?.key === key && hasTree(repo, noted.tree) ? noted : { tree: emptyTree(repo), imports: {} };
  const tests = diffTrees(repo, memo.tree, tree).filter(
    ({ path }) => isInside(path, top) && TEST_FILE.test(path) && SCRIPT_FILE.test(path),
  );
  const texts = readBlobs(
    repo,
    tests.map(({ object }) => object),
  );
  const imports: Memo["imports"] = { ...memo.imports };
  for (const [index, { path }] of tests.entries()) {
    const used = usedBy(path, String(texts[index]), packages);
    if (used.length > 0) imports[path] = used.map(({ folder }) => folder);
    else delete imports[path];
  }
  writeNote(file, { key, tree, imports } satisfies Memo);
  return imports;
}

function usedBy(test: string, text: string, packages: Built[]): Built[] {
  const imported = [...text.matchAll(IMPORTED)].map(([, name = ""]) => name);
  const quoted = [...text.matchAll(QUOTED_PATH)].map(([, path = ""]) => path);
  const reached = [...imported, ...quoted]
    .filter((path) => path.startsWith("."))
    .map((path) => posix.join(posix.dirname(test), path).replace(/\/$/, ""));
  return packages.filter(({ folder, name, outputs, entryPoints }) => {
    if (reached.some((path) => outputs.some((output) => isInside(path, output)))) return true;
    if (entryPoints.length === 0) return false;
    const isImportedWhole = reached.includes(folder) || imported.some((path) => name && isInside(path, name));
    // A test that starts the package's program names it from the package's folder.
    return isImportedWhole || quoted.some((path) => entryPoints.includes(posix.join(folder, path)));
  });
}
