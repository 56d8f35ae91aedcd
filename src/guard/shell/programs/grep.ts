import { escapeRegExp } from "../../../util/text.ts";
import { isKnown, UNKNOWN } from "../effects.ts";
import { contentOf, filesBelow, globMatcher } from "../files.ts";
import { parseOptions } from "../options.ts";
import type { Program } from "../scope.ts";
import { joinLines } from "./readers.ts";

const SPEC =
  "l|files-with-matches e|regexp= g|glob|include= exclude= exclude-dir= t|type= v|invert-match i|ignore-case " +
  "F|fixed-strings E|P|extended-regexp A= B= C= m= f=";

function compile(pattern: string, syntax: "fixed" | "basic" | "extended", flags: string): RegExp | undefined {
  if (pattern.length > 200 || /\[\[:|\)[*+]/.test(pattern)) return undefined;
  // In basic syntax a backslash makes these characters special, rather than plain.
  const basic = () => pattern.replace(/\\?[|(){}+?]/g, (token) => (token.length > 1 ? token.slice(1) : `\\${token}`));
  const source = syntax === "fixed" ? escapeRegExp(pattern) : syntax === "basic" ? basic() : pattern;
  try {
    return new RegExp(source.replaceAll("\n", "|").replace(/\\[<>]/g, "\\b"), flags);
  } catch {
    return undefined;
  }
}

/** Grep is how files are usually picked for an edit: by their content with `-l`, or from a list of names. */
export const grep: Program = ({ name, args, scope: current }) => {
  const scope = { ...current };
  const { operands, has, all } = parseOptions(args, SPEC);
  const pattern = has("regexp") ? all("regexp").join("\n") : (operands.shift() ?? "");
  const extended = has("extended-regexp") || !/^f?grep$/.test(name);
  const syntax = has("fixed-strings") || name === "fgrep" ? "fixed" : extended ? "extended" : "basic";
  const regex = compile(pattern, syntax, has("ignore-case") ? "im" : "m");
  if (!regex || has("f", "o", "c", "q", "n", "L")) return {};
  const matches = (text: string) => isKnown(text) && regex.test(text) !== has("invert-match");
  if (!has("files-with-matches")) {
    return operands.length ? {} : { stdout: () => joinLines([...scope.stdin().split("\n").filter(matches), UNKNOWN]) };
  }

  const named = (globs: string[], path: string) => globs.some((glob) => path.split("/").some(globMatcher(glob)));
  const wanted = [...all("include").filter((glob) => !glob.startsWith("!")), ...all("type").map((type) => `*.${type}`)];
  const unwanted = [
    ...all("exclude"),
    ...all("exclude-dir"),
    ...all("include").flatMap((glob) => glob.split(/^!/)[1] ?? []),
  ];
  const picked = (path: string) =>
    (wanted.length === 0 || named(wanted, path)) && !named(unwanted, path) && matches(contentOf(scope, path));
  const files = () => (operands.length ? operands : ["."]).flatMap((start) => filesBelow(scope, start));
  return { stdout: () => joinLines([...files().filter(picked), UNKNOWN]) };
};
