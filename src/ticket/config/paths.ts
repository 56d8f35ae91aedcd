import { posix } from "node:path";
import type { Config } from "./config.ts";
import { matchesAny } from "./globs.ts";

/** `own` files are written by Pawl alone, `free` ones by anyone at any time, and `support` is manifests and runner config. */
export type PathKind = "own" | "document" | "free" | "generated" | "support" | "test" | "source";

export const CONFIG_PATH = ".claude/pawl.yaml";
export const WORKFLOW_PATH = ".github/workflows/pawl.yml";

/** Pawl's state under `.git`, and its folders of logs. */
const PAWLS_FOLDER = /^\.git\/(.*\/)?pawl(\/|$)|(^|\/)\.pawl\//i;
const OWN_FILE = /^[^/]+\/(review\.md|exemptions\.md|activity\.log|\.gitignore|\.pawl(\/.*)?)$/i;
const DOCUMENT_FILE = /^[^/]+\/(ticket\.md|plan\.md|screenshots\/step-\d+\.\w+)$/;
function documentKind(path: string, work: string): PathKind | undefined {
  if (!path.startsWith(`${work}/`)) return undefined;
  const inside = path.slice(work.length + 1);
  if (OWN_FILE.test(inside)) return "own";
  return DOCUMENT_FILE.test(inside) ? "document" : undefined;
}

/** `path` is relative to the repository's root. */
export function classify(path: string, { paths }: Config): PathKind {
  if (PAWLS_FOLDER.test(path) && !path.startsWith(`${paths.work}/`)) return "own";
  const document = documentKind(path, paths.work);
  if (document) return document;
  if (path === CONFIG_PATH || matchesAny(path, paths.free)) return "free";
  if (matchesAny(path, paths.generated)) return "generated";
  if (matchesAny(path, paths.support)) return "support";
  if (matchesAny(path, paths.tests)) return "test";
  return !paths.source || matchesAny(path, paths.source) ? "source" : "free";
}

/** One of a ticket's documents, or a file that Pawl writes beside them. */
export const isTicketFile = (kind: PathKind): boolean => kind === "own" || kind === "document";

export const isCode = (kind: PathKind): boolean => !isTicketFile(kind) && kind !== "free";

export const isProgramFile = (path: string): boolean =>
  /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|scala|cs|fs|c|cc|cpp|swift|exs?|dart|lua|pl|pm|sh)$/.test(path);

/** Not a placeholder such as `test/.gitkeep`. */
export const isTestFile = (path: string, config: Config): boolean =>
  classify(path, config) === "test" && !/(^|\/)(\.|__init__\.py$)/.test(path);

export const documentGlobs = (work: string): string[] =>
  ["ticket.md", "plan.md", "review.md", "exemptions.md", "screenshots/step-*"].map((name) => `${work}/*/${name}`);

/** What a fingerprint leaves out: Pawl's documents, and the reports that test commands write. */
export function exclusions({ paths: { work }, test }: Config): Exclusions {
  const reports = test.suites
    .flatMap(({ cwd = ".", report }) => (report ? posix.join(cwd, report) : []))
    .filter((report) => !report.startsWith("../"));
  return {
    globs: [...documentGlobs(work), ...reports],
    matches: (path) => documentKind(path, work) !== undefined || matchesAny(path, reports),
  };
}

export type Exclusions = { globs: string[]; matches: (path: string) => boolean };
