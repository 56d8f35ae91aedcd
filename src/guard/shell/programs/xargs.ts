import { linesOf, UNKNOWN } from "../effects.ts";
import { contentOf } from "../files.ts";
import { type Options, parseLeadingOptions } from "../options.ts";
import { NO_TEXT } from "../result.ts";
import type { Program, Scope } from "../scope.ts";

const XARGS_OPTIONS = "I= i|replace? n|max-args= L= P|max-procs= d|delimiter= a|arg-file= s= E= 0|null";
const MOST_ITEMS = 500;

export const xargs: Program = ({ args, scope, spawn }) => {
  const given = parseLeadingOptions(args, XARGS_OPTIONS);
  if (given.operands.length === 0) return;
  for (const argv of commandsFor(readItems(given, scope), given)) spawn(argv, { stdin: NO_TEXT });
};

/** The text that each item takes the place of, if the items are not simply appended. */
function placeholderOf({ has, get }: Options): string | undefined {
  return get("I") ?? (has("replace") ? get("replace") || "{}" : undefined);
}

function readItems(given: Options, scope: Scope): string[] {
  const file = given.get("arg-file");
  const lines = linesOf(file ? contentOf(scope, file) : scope.stdin());
  const takesWholeLines = placeholderOf(given) || given.has("null", "delimiter");
  const items = (takesWholeLines ? lines : lines.flatMap((line) => line.split(/\s+/))).filter(Boolean);
  if (items.length === 0) return [UNKNOWN];
  return items.length > MOST_ITEMS ? [...items.slice(0, MOST_ITEMS), UNKNOWN] : items;
}

function commandsFor(items: string[], given: Options): string[][] {
  const command = given.operands;
  const placeholder = placeholderOf(given);
  if (placeholder) return items.map((item) => command.map((word) => word.replaceAll(placeholder, () => item)));
  const mostArguments = Number(given.get("max-args"));
  const size = mostArguments >= 1 ? mostArguments : items.length;
  const commands: string[][] = [];
  for (let at = 0; at < items.length; at += size) commands.push([...command, ...items.slice(at, at + size)]);
  return commands;
}
