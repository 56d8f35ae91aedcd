import picomatch from "picomatch";
import type { Config } from "./config.ts";

export type PathKind = "own" | "document" | "free" | "generated" | "support" | "test" | "source";

export const CONFIG_PATH = ".claude/pawl.yaml";
export const WORKFLOW_PATH = ".github/workflows/pawl.yml";

const OWN_FILE = /^[^/]+\/(review\.md|exemptions\.md|activity\.log|\.gitignore|\.pawl(\/.*)?)$/i;
const DOCUMENT_FILE = /^[^/]+\/(ticket\.md|plan\.md|screenshots\/step-\d+\.\w+)$/;
const compiled = new Map<string, (path: string) => boolean>();

/** Rules out most globs without compiling them, which for all the defaults costs a new process milliseconds. */
function lacksLiteral(path: string, glob: string): boolean {
  if (!/^!?([\w.*/-]|\{[\w.*,-]*\})*$/.test(glob) || glob.includes("..")) return false;
  const isPresent = (choice: string) => choice.split(/[!*/]/).every((part) => part === "." || path.includes(part));
  return !glob.split(/[{}]/).every((choices) => choices.split(",").some(isPresent));
}

/** A glob also covers everything in a folder that it names, and one that starts with `!` takes files out again. */
export function matchesAny(path: string, globs: readonly string[]): boolean {
  const matches = (glob: string) => {
    if (lacksLiteral(path, glob)) return false;
    let matcher = compiled.get(glob);
    if (!matcher) {
      const bare = glob.replace(/^!?(\.?\/)?|\/$/g, "") || "**";
      matcher = picomatch(bare.endsWith("**") || bare.startsWith("**/") ? bare : [bare, `${bare}/**`], { dot: true });
      compiled.set(glob, matcher);
    }
    return matcher(path);
  };
  return (
    globs.some((glob) => !glob.startsWith("!") && matches(glob)) &&
    !globs.some((glob) => glob.startsWith("!") && matches(glob))
  );
}

function documentKind(path: string, work: string): PathKind | undefined {
  if (!path.startsWith(`${work}/`)) return undefined;
  const inside = path.slice(work.length + 1);
  if (OWN_FILE.test(inside)) return "own";
  return DOCUMENT_FILE.test(inside) ? "document" : undefined;
}

/** `path` is relative to the repository's root. */
export function classify(path: string, { paths }: Config): PathKind {
  if (/^\.git\/(.*\/)?pawl(\/|$)|(^|\/)\.pawl\//i.test(path) && !path.startsWith(`${paths.work}/`)) return "own";
  const document = documentKind(path, paths.work);
  if (document) return document;
  if (path === CONFIG_PATH || matchesAny(path, paths.free)) return "free";
  if (matchesAny(path, paths.generated)) return "generated";
  if (matchesAny(path, paths.support)) return "support";
  if (matchesAny(path, paths.tests)) return "test";
  return !paths.source || matchesAny(path, paths.source) ? "source" : "free";
}

export const isCode = (kind: PathKind): boolean => kind !== "own" && kind !== "document" && kind !== "free";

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
    .flatMap(({ cwd = ".", report }) => (report ? [`${cwd}/${report}`.replace(/(^|\/)(\.?\/)+/g, "$1")] : []))
    .filter((report) => !/(^|\/)\.\.\//.test(report));
  return {
    globs: [...documentGlobs(work), ...reports],
    matches: (path) => documentKind(path, work) !== undefined || matchesAny(path, reports),
  };
}

export type Exclusions = { globs: string[]; matches: (path: string) => boolean };
