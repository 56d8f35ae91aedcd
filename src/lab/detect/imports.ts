import { posix } from "node:path";
import { diffTrees, emptyTree, hasTree, readBlobs } from "../../git/trees.ts";
import type { Stored } from "../../ledger/formats.ts";
import { records } from "../../ledger/records.ts";
import { matchesAny } from "../../ticket/config/globs.ts";
import { digest } from "../../util/digest.ts";
import { isInside } from "./is-inside.ts";
import type { TreeOnDisk } from "./outputs.ts";
import { ownerOf, type Package, type PackageWorkspace } from "./workspace.ts";

/** A package's git-ignored paths, and those of its entry points that lie in them. */
export type BuiltPackage = { folder: string; name: string | undefined; outputs: string[]; entryPoints: string[] };

type ImportCache = Stored<"testImports">;

const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const IMPORTED = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;
const QUOTED_PATH = /["'`]([\w.-]+\/[\w./-]+)["'`]/g;

/** For each package that holds tests, the folders of the packages whose output they use. */
export type BuiltImports = Map<Package, string[]>;

type Search = {
  checkout: TreeOnDisk;
  workspace: PackageWorkspace;
  built: BuiltPackage[];
  testGlobs: string[];
  notes: string;
};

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
function readImports({ checkout, workspace, built, testGlobs, notes }: Search): ImportCache["imports"] {
  const { repo, tree } = checkout;
  const top = workspace.top.folder;
  const cache = records.testImports(notes, top);
  const key = digest([built, testGlobs]);
  const cached = cache.read();
  if (cached?.key === key && cached.tree === tree) return cached.imports;
  const isUsable = cached?.key === key && hasTree(repo, cached.tree);
  const earlier = isUsable ? cached : { tree: emptyTree(repo), imports: {} };
  const tests = diffTrees(repo, earlier.tree, tree).filter(
    ({ path }) => isInside(path, top) && SCRIPT_FILE.test(path) && matchesAny(path, testGlobs),
  );
  const blobs = tests.map(({ object }) => object);
  const texts = readBlobs(repo, blobs);
  const imports: ImportCache["imports"] = { ...earlier.imports };
  for (const [index, { path, status }] of tests.entries()) {
    if (status === "deleted") delete imports[path];
    else imports[path] = usedBy(path, String(texts[index]), built).map(({ folder }) => folder);
  }
  cache.write({ key, tree, imports });
  return imports;
}

/** The packages whose build output the text of a test imports or names. */
function usedBy(test: string, text: string, packages: BuiltPackage[]): BuiltPackage[] {
  const imported = [...text.matchAll(IMPORTED)].map(([, name = ""]) => name);
  const quoted = [...text.matchAll(QUOTED_PATH)].map(([, path = ""]) => path);
  const relativeTargets = [...imported, ...quoted]
    .filter((path) => path.startsWith("."))
    .map((path) => posix.join(posix.dirname(test), path).replace(/\/$/, ""));
  return packages.filter(({ folder, name, outputs, entryPoints }) => {
    if (relativeTargets.some((path) => outputs.some((output) => isInside(path, output)))) return true;
    if (entryPoints.length === 0) return false;
    const isImportedWhole = relativeTargets.includes(folder) || imported.some((path) => name && isInside(path, name));
    // A test that starts the package's program names it from the package's folder.
    return isImportedWhole || quoted.some((path) => entryPoints.includes(posix.join(folder, path)));
  });
}
