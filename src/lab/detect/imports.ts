import { join, posix } from "node:path";
import { digest } from "../../base/digest.ts";
import { readNote, writeNote } from "../../base/files.ts";
import { matchesAny } from "../../config/paths.ts";
import { diffTrees, emptyTree, hasTree, readBlobs } from "../../git/trees.ts";
import type { Checkout } from "./outputs.ts";
import { isInside, ownerOf, type Package, type Workspace } from "./workspace.ts";

/** A package's git-ignored paths, and those of its entry points that lie in them. */
export type Built = { folder: string; name: string | undefined; outputs: string[]; entryPoints: string[] };

/** `imports` has, for each test, the folders of the packages whose output it uses. */
type Memo = { key: string; tree: string; imports: Record<string, string[]> };

const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const IMPORTED = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;
const QUOTED_PATH = /["'`]([\w.-]+\/[\w./-]+)["'`]/g;

/** For each package that holds tests, the folders of the packages whose output they use. */
export type BuiltImports = Map<Package, string[]>;

type Search = { checkout: Checkout; workspace: Workspace; built: Built[]; testGlobs: string[]; notes: string };

export function builtImports(search: Search): BuiltImports {
  const byPackage: BuiltImports = new Map();
  if (search.built.length === 0) return byPackage;
  for (const [test, folders] of Object.entries(readImports(search))) {
    const owner = ownerOf(search.workspace, test);
    if (owner) byPackage.set(owner, [...new Set([...(byPackage.get(owner) ?? []), ...folders])]);
  }
  return byPackage;
}

/** After the first time, only the tests that have changed are read. */
function readImports({ checkout, workspace, built, testGlobs, notes }: Search): Memo["imports"] {
  const { repo, tree } = checkout;
  const top = workspace.top.folder;
  const file = join(notes, `imports-${digest(top)}.json`);
  const key = digest([built, testGlobs]);
  const noted = readNote<Memo>(file);
  if (noted?.key === key && noted.tree === tree) return noted.imports;
  const memo = noted?.key === key && hasTree(repo, noted.tree) ? noted : { tree: emptyTree(repo), imports: {} };
  const tests = diffTrees(repo, memo.tree, tree).filter(
    ({ path }) => isInside(path, top) && SCRIPT_FILE.test(path) && matchesAny(path, testGlobs),
  );
  const texts = readBlobs(
    repo,
    tests.map(({ object }) => object),
  );
  const imports: Memo["imports"] = { ...memo.imports };
  for (const [index, { path, status }] of tests.entries()) {
    if (status === "deleted") delete imports[path];
    else imports[path] = usedBy(path, String(texts[index]), built).map(({ folder }) => folder);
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
