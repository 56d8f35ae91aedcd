// What a `claude` command does to Pawl's hooks.

export const CLIENT_PROGRAMS = ["claude", "claude-code"];

/** The options that have a short form or take a value, as `guard/shell/options.ts` reads them. */
export const CLIENT_OPTIONS = "s|scope= a|all h|help";

type ClientCommand = {
  /** All of the arguments. */
  line: string;
  /** False if a part of `line` is only known once the command runs. */
  isKnown: boolean;
  operands: string[];
  has(option: string): boolean;
};

const REMOVES_PLUGIN = /^plugins? (marketplace )?(disable|uninstall|remove|rm)\b/;
const CHANGES_SETTINGS = /^config (set|add|remove|rm)\b/;

/** Each way in which the command would get around Pawl, worded to follow "it". */
export function waysAroundPawl({ line, isKnown, operands, has }: ClientCommand): string[] {
  const ways: string[] = [];
  const mayNamePawl = has("all") || /pawl/i.test(line) || !isKnown;
  if (REMOVES_PLUGIN.test(operands.join(" ")) && mayNamePawl) ways.push("switches Pawl off");
  if (CHANGES_SETTINGS.test(line)) ways.push("changes Claude Code's settings");
  if (has("bare") || line.includes("disableAllHooks")) ways.push("starts Claude Code without Pawl's hooks");
  return ways;
}
