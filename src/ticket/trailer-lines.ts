// The syntax of trailers. What each one means is in trailers.ts, which alone uses this file.

import { closingNothing } from "../util/closing-words.ts";
import { oneLine, WORD_JOINER } from "../util/text.ts";

/** `name` is what follows `Pawl-`. */
export type Trailer = { name: string; value: string };

const INDENT = "  ";
/** Commitlint allows 100 characters a line. This leaves room for the indent and for word joiners. */
const WHOLE_WORDS = /.{1,80}(?: |$)/;
const PART_OF_A_WORD = /.{1,80}(?![\udc00-\udfff])/;
const LINE_OF_TEXT = new RegExp(`${WHOLE_WORDS.source}|${PART_OF_A_WORD.source}`, "g");

/** Release tools take this at the start of a line for a note of a breaking change. */
const BEFORE_BREAKING_CHANGE = /(?<=^[\s|*]+)(?=BREAKING[ -]CHANGE)/gim;
const INSIDE_SKIP_CI = /(?<=\[)(?=(?:skip|no)[ -](?:ci|actions)\]|(?:ci|actions)[ -]skip\])/gi;

export const nameLine = (name: string, value: string): string => `Pawl-${name}: ${oneLine(value)}`;

/**
 * Free text, folded as git folds trailers, and unable to close an issue or steer a build. A word that is too long for
 * a line is cut, and a word joiner at the end of the line says so.
 */
export function textLines(name: string, text: string): string {
  const whole = nameLine(name, text.replaceAll(WORD_JOINER, "")).replace(INSIDE_SKIP_CI, WORD_JOINER);
  const pieces = whole.match(LINE_OF_TEXT) ?? [];
  const lines = pieces.map((piece, index) => {
    const endsInWord = index < pieces.length - 1 && !piece.endsWith(" ");
    return endsInWord ? piece + WORD_JOINER : piece.trimEnd();
  });
  return closingNothing(lines.join(`\n${INDENT}`)).replace(BEFORE_BREAKING_CHANGE, WORD_JOINER);
}

const TRAILER = /^Pawl-(?<name>[\w-]+):(?<first>.*)(?<rest>(?:\r?\n {2}\S.*)*)/gm;
const CUT_IN_WORD = new RegExp(`${WORD_JOINER}\\r?\\n${INDENT}`, "g");

const unfold = (text: string) => oneLine(text.replace(CUT_IN_WORD, "").replaceAll(WORD_JOINER, ""));

/** Read from any line, since a commit-msg hook or a squash may have put text after them. Only `textNames` may be folded. */
export function trailersIn(message: string, textNames: string[]): Trailer[] {
  const trailers = [...message.matchAll(TRAILER)].map(({ groups }) => {
    const { name = "", first = "", rest = "" } = groups ?? {};
    return { name, value: textNames.includes(name) ? unfold(first + rest) : first.trim() };
  });
  return trailers.filter(({ value }) => value !== "");
}

const LIKE_A_TRAILER_OF_PAWLS = /^Pawl-[\w-]+:.*$/gim;
const ENDS_IN_TRAILERS = /\n\n([\w-]+: .+\n?)+$/;

/** `text` may end in trailers of its own, but cannot bring any of Pawl's. */
export function withTrailers(text: string, lines: string[]): string {
  const message = text.replace(LIKE_A_TRAILER_OF_PAWLS, "").trimEnd();
  const gap = ENDS_IN_TRAILERS.test(message) ? "\n" : "\n\n";
  return `${message}${gap}${lines.join("\n")}\n`;
}

const SQUASH_MERGE_HEADING = /^Squashed commit of the following:/m;
const SQUASH_MERGE_INDENT = /^ {4}/gm;

/** `git merge --squash` indents the messages that it collects. */
export const withoutSquashIndent = (message: string): string =>
  SQUASH_MERGE_HEADING.test(message) ? message.replace(SQUASH_MERGE_INDENT, "") : message;
