import { escapeRegExp } from "../../../util/text.ts";
import { isKnown, UNKNOWN } from "../effects.ts";
import { contentOf, filesBelow, globMatcher } from "../files.ts";
import { type Options, parseOptions } from "../options.ts";
import type { Program } from "../scope.ts";
import { joinLines } from "./readers.ts";

type Syntax = "fixed" | "basic" | "extended";

const GREP_OPTIONS =
  "l|files-with-matches e|regexp= g|glob|include= exclude= exclude-dir= t|type= v|invert-match i|ignore-case " +
  "F|fixed-strings E|P|extended-regexp A= B= C= m= f=";
/** With these the output is no plain list of lines or files, or the patterns come from a file. */
const NOT_FOLLOWED = ["f", "o", "c", "q", "n", "L"];

const LONGEST_PATTERN = 200;
/** JavaScript has no `[[:alpha:]]`, and a repeated group can take very long. */
const CLASS_OR_REPEATED_GROUP = /\[\[:|\)[*+]/;
const SPECIAL_IF_ESCAPED = /\\?[|(){}+?]/g;
const WORD_EDGE = /\\[<>]/g;

/** Grep is how files are usually picked for an edit: by their content with `-l`, or from a list of names. */
export const grep: Program = ({ name, args, scope: current }) => {
  // A copy, since the output may be worked out after a later `cd`.
  const scope = { ...current };
  const given = parseOptions(args, GREP_OPTIONS);
  const { operands, has, all } = given;
  const pattern = has("regexp") ? all("regexp").join("\n") : (operands.shift() ?? "");
  const regex = compile(pattern, syntaxOf(name, given), has("ignore-case") ? "im" : "m");
  if (!regex || has(...NOT_FOLLOWED)) return {};
  const matches = (text: string) => isKnown(text) && regex.test(text) !== has("invert-match");
  if (!has("files-with-matches")) {
    if (operands.length > 0) return {};
    return { stdout: () => joinLines([...scope.stdin().split("\n").filter(matches), UNKNOWN]) };
  }

  const isListed = (path: string) => isSearched(path, given) && matches(contentOf(scope, path));
  const files = () => (operands.length > 0 ? operands : ["."]).flatMap((start) => filesBelow(scope, start));
  return { stdout: () => joinLines([...files().filter(isListed), UNKNOWN]) };
};

function syntaxOf(program: string, { has }: Options): Syntax {
  if (has("fixed-strings") || program === "fgrep") return "fixed";
  return program === "grep" && !has("extended-regexp") ? "basic" : "extended";
}

function compile(pattern: string, syntax: Syntax, flags: string): RegExp | undefined {
  if (pattern.length > LONGEST_PATTERN || CLASS_OR_REPEATED_GROUP.test(pattern)) return undefined;
  try {
    return new RegExp(asJavaScript(pattern, syntax).replaceAll("\n", "|"), flags);
  } catch {
    return undefined;
  }
}

function asJavaScript(pattern: string, syntax: Syntax): string {
  if (syntax === "fixed") return escapeRegExp(pattern);
  // In basic syntax a backslash makes these characters special, rather than plain.
  const toggleEscape = (token: string) => (token.length > 1 ? token.slice(1) : `\\${token}`);
  const extended = syntax === "basic" ? pattern.replace(SPECIAL_IF_ESCAPED, toggleEscape) : pattern;
  return extended.replace(WORD_EDGE, "\\b");
}

function isSearched(path: string, { all }: Options): boolean {
  const matchesPath = (glob: string) => path.split("/").some(globMatcher(glob));
  const isNegated = (glob: string) => glob.startsWith("!");
  const included = [...all("include").filter((glob) => !isNegated(glob)), ...all("type").map((type) => `*.${type}`)];
  const negated = all("include").filter(isNegated);
  const excluded = [...all("exclude"), ...all("exclude-dir"), ...negated.map((glob) => glob.slice(1))];
  return (included.length === 0 || included.some(matchesPath)) && !excluded.some(matchesPath);
}
