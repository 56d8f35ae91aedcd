import { stripVTControlCharacters } from "node:util";
import { completeLoaded } from "./loaded.ts";
import { type LoadError, MESSAGE_CHARACTERS, type Results, type TestResult } from "./result.ts";

/** A line of a stack trace that points into a library or the language itself. */
const LIBRARY_FRAME =
  /^\s+at .*(node:|node_modules|<anonymous>\)|org\.(junit|gradle|apache\.maven)|java\.base|reflect\.).*\n?/gm;

/** How each language opens the message of an import, compile or syntax error met while a test runs. */
const LOAD_FAILURES = [
  // Node and Vite
  /^(\w*Error( \[\w+\])?: )?(Cannot find (module|package)|Failed to (load url|resolve import))/,
  /^(\w*Error( \[\w+\])?: )?(Transform failed|Parse failure)/,
  /^SyntaxError: (The requested module|Named export|Cannot use import)/,
  // A file that does not parse, unlike a SyntaxError from JSON.parse or eval.
  /^SyntaxError: .*\.(py, line \d+\)|rb:\d|[cm]?[jt]sx?: )/,
  /^File ".*\.py", line \d+\n(.*\n){0,3}(Syntax|Indentation)Error/,
  /^(.*\n){0,5}SyntaxError: .*\n\s+at .*(wrapSafe|compileSourceTextModule|moduleStrategy|compileFunction|new Script)/,
  /^.*\n*.*(Jest encountered an unexpected token|Failed to parse source for import analysis)/,
  // Python, Ruby and PHP
  /^(ModuleNotFoundError|ImportError|IndentationError|LoadError|ParseError)\b/,
  /^(Error: )?((Class|Interface|Trait) ["'].*["'] not found|Failed opening required)/,
  // Java
  /^java\.lang\.(NoClassDefFoundError|NoSuchMethodError|Error: Unresolved compilation)/,
];

/** Gives results the form that `result.ts` promises, whichever runner they came from. */
export function normalise(root: string, { tests, loadErrors, loaded }: Results): Results {
  return {
    tests: numberRepeatedIds(tests.map((test) => normaliseTest(root, test))),
    loadErrors: firstOfEachId(loadErrors).map(({ id, file, message }) => ({
      id,
      ...(file && { file }),
      message: tidyMessage(root, message),
    })),
    loaded: completeLoaded(root, tests, loaded),
  };
}

function normaliseTest(root: string, { id, file, status, message = "" }: TestResult): TestResult {
  const test = { id: id.replaceAll(`${root}/`, ""), ...(file && { file }), status };
  if (status === "passed" || status === "skipped") return test;
  const text = stripVTControlCharacters(message).trim();
  const isLoadFailure = LOAD_FAILURES.some((pattern) => pattern.test(text));
  return { ...test, status: isLoadFailure ? "unloadable" : status, message: tidyMessage(root, text) };
}

function numberRepeatedIds(tests: TestResult[]): TestResult[] {
  const counts = new Map<string, number>();
  const numbered: TestResult[] = [];
  for (const test of tests) {
    const count = (counts.get(test.id) ?? 0) + 1;
    counts.set(test.id, count);
    numbered.push(count === 1 ? test : { ...test, id: `${test.id} #${count}` });
  }
  return numbered;
}

function firstOfEachId(errors: LoadError[]): LoadError[] {
  const byId = new Map<string, LoadError>();
  for (const error of errors) {
    if (!byId.has(error.id)) byId.set(error.id, error);
  }
  return [...byId.values()];
}

function tidyMessage(root: string, message: string): string {
  return stripVTControlCharacters(message.slice(0, 10 * MESSAGE_CHARACTERS))
    .replace(LIBRARY_FRAME, "")
    .replaceAll(`file://${root}/`, "")
    .replaceAll(`${root}/`, "")
    .trim()
    .slice(0, MESSAGE_CHARACTERS);
}
