import { isAbsolute, relative, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { completeLoaded } from "./loaded.ts";
import type { LoadError, Report, TestResult } from "./result.ts";

/** What one source of results says about a run. */
export type Findings = Report & {
  runners: string[];
  /** Why the results cannot be trusted to be complete. */
  crashes: string[];
  /** Whether a runner got to its end, so that having no results means there are no tests. */
  finished?: boolean;
  /** Why a runner left some of its tests unrun, with the remedy. */
  stopped?: string | undefined;
};

export const noFindings = (runners: string[] = []): Findings => ({ runners, tests: [], loadErrors: [], crashes: [] });

export function mergeFindings(all: Findings[]): Findings {
  return {
    runners: [...new Set(all.flatMap((findings) => findings.runners))].sort(),
    tests: all.flatMap((findings) => findings.tests),
    loadErrors: all.flatMap((findings) => findings.loadErrors),
    loaded: all.some(({ loaded }) => loaded) ? all.flatMap(({ loaded }) => loaded ?? []) : undefined,
    crashes: all.flatMap((findings) => findings.crashes),
    finished: all.some((findings) => findings.finished),
    stopped: all.find(({ stopped }) => stopped)?.stopped,
  };
}

const MESSAGE_CHARACTERS = 2000;
const FOREIGN_FRAME =
  /^\s+at .*(node:|node_modules|<anonymous>\)|org\.(junit|gradle|apache\.maven)|java\.base|reflect\.).*\n?/gm;

/** How each language opens the message of an import, compile or syntax error met while a test runs. */
const LOAD_FAILURE = new RegExp(
  `^(${[
    /(\w*Error( \[\w+\])?: )?(Cannot find (module|package)|Failed to (load url|resolve import)|Transform failed|Parse failure)/,
    /SyntaxError: (The requested module|Named export|Cannot use import)/,
    // A file that does not parse, unlike a SyntaxError from JSON.parse or eval.
    /SyntaxError: .*\.(py, line \d+\)|rb:\d|[cm]?[jt]sx?: )/,
    /File ".*\.py", line \d+\n(.*\n){0,3}(Syntax|Indentation)Error/,
    /(.*\n){0,5}SyntaxError: .*\n\s+at .*(wrapSafe|compileSourceTextModule|moduleStrategy|compileFunction|new Script)/,
    /.*\n*.*(Jest encountered an unexpected token|Failed to parse source for import analysis)/,
    /(ModuleNotFoundError|ImportError|IndentationError|LoadError|ParseError)\b/,
    /(Error: )?((Class|Interface|Trait) ["'].*["'] not found|Failed opening required)/,
    /java\.lang\.(NoClassDefFoundError|NoSuchMethodError|Error: Unresolved compilation)/,
  ]
    .map((pattern) => pattern.source)
    .join("|")})`,
);

/** A path as the suite's folder sees it. */
export const localPath = (root: string, path: string): string =>
  (isAbsolute(path) ? relative(root, path) : path).split(sep).join("/");

function tidyMessage(root: string, message: string): string {
  return stripVTControlCharacters(message.slice(0, 10 * MESSAGE_CHARACTERS))
    .replace(FOREIGN_FRAME, "")
    .replaceAll(`file://${root}/`, "")
    .replaceAll(`${root}/`, "")
    .trim()
    .slice(0, MESSAGE_CHARACTERS);
}

/** Gives results the form that `result.ts` promises, whichever runner they came from. */
export function normalise(root: string, { tests, loadErrors, loaded }: Report): Report {
  const seen = new Map<string, number>();
  const normaliseTest = ({ id: name, file, status, message }: TestResult): TestResult => {
    const localName = name.replaceAll(`${root}/`, "");
    const repeat = (seen.get(localName) ?? 0) + 1;
    seen.set(localName, repeat);
    const test = { id: repeat > 1 ? `${localName} #${repeat}` : localName, ...(file && { file }), status };
    if (status === "passed" || status === "skipped") return test;
    const text = stripVTControlCharacters(message ?? "").trim();
    return { ...test, status: LOAD_FAILURE.test(text) ? "unloadable" : status, message: tidyMessage(root, text) };
  };
  const firstErrors = new Map<string, LoadError>();
  for (const { id, file, message } of loadErrors) {
    if (!firstErrors.has(id)) firstErrors.set(id, { id, ...(file && { file }), message: tidyMessage(root, message) });
  }
  return {
    tests: tests.map(normaliseTest),
    loadErrors: [...firstErrors.values()],
    loaded: completeLoaded(root, tests, loaded),
  };
}
