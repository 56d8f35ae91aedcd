// Each of these gives undefined for text that it cannot parse.
import { parseDocument } from "yaml";
import { parseJson as parseStrictJson } from "../../util/files.ts";

const BYTE_ORDER_MARK = /^\uFEFF/;
// Strings are matched too, so that nothing inside one is taken out.
const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|\/\/.*|\/\*[\s\S]*?\*\//g;
const STRING_OR_TRAILING_COMMA = /"(?:\\.|[^"\\])*"|,(?=\s*[}\]])/g;

export const parseJson = (text: string): unknown => parseStrictJson(text.replace(BYTE_ORDER_MARK, ""));

/** Turborepo and Nx allow comments and trailing commas. */
export function parseJsonWithComments(text: string): unknown {
  const keepStrings = (match: string) => (match.startsWith('"') ? match : "");
  return parseJson(text.replace(STRING_OR_COMMENT, keepStrings).replace(STRING_OR_TRAILING_COMMA, keepStrings));
}

export function parseYaml(text: string): unknown {
  try {
    return parseDocument(text).toJS();
  } catch {
    // An unquoted glob that starts with `*` reads as a reference to nothing.
    return undefined;
  }
}
