// Reads arguments as getopt and git do: clusters, attached values, abbreviations and `--no-` forms.
//
// A spec lists a program's options, separated by spaces. Only those that matter, or that take a value, need be there.
//
//   f|force      `-f` or `--force`. An option is asked for by its last name, here "force".
//   m|message=   takes a value: `-m text`, `-mtext`, `--message text` or `--message=text`
//   S|gpg-sign?  takes a value only if that is attached: `-Skey` or `--gpg-sign=key`

export interface Options {
  operands: string[];
  /** How many operands came before `--`, if it was given. */
  dashes?: number;
  has(...names: string[]): boolean;
  all(name: string): string[];
  get(name: string): string | undefined;
}

type Option = { name: string; spellings: string[]; value: "required" | "attached" | "none" };

/** The values of each option that was given. One without a value has "". */
type Given = Map<string, string[]>;

const VALUE_BY_MARK: Record<string, Option["value"]> = { "=": "required", "?": "attached" };
const LONGEST_CLUSTER = 40;
const OPTION = /^-./;

/** Options and operands may come in any order. */
export const parseOptions = (args: string[], spec = ""): Options => parse(args, spec, "anywhere");

/** Options end at the first operand, as for a program that runs another. */
export const parseLeadingOptions = (args: string[], spec = ""): Options => parse(args, spec, "leading");

function parse(args: string[], spec: string, position: "anywhere" | "leading"): Options {
  const known = spec.split(" ").map(readSpecEntry);
  const given: Given = new Map();
  let operands: string[] = [];
  let dashes: number | undefined;
  let index = 0;
  const takeNext = () => args[index++] ?? "";

  while (index < args.length) {
    const arg = takeNext();
    if (arg === "--") {
      dashes = operands.length;
      break;
    }
    if (arg.startsWith("--")) readLongOption(arg, known, given, takeNext);
    else if (OPTION.test(arg)) readCluster(arg, known, given, takeNext);
    else {
      operands.push(arg);
      if (position === "leading") break;
    }
  }
  operands = operands.concat(args.slice(index));
  return {
    operands,
    dashes,
    has: (...names) => names.some((name) => given.has(name)),
    all: (name) => given.get(name) ?? [],
    get: (name) => given.get(name)?.at(-1),
  };
}

function readSpecEntry(entry: string): Option {
  const value = VALUE_BY_MARK[entry.slice(-1)] ?? "none";
  const spellings = (value === "none" ? entry : entry.slice(0, -1)).split("|");
  return { name: spellings.at(-1) ?? "", spellings, value };
}

const findExact = (known: Option[], name: string) => known.find(({ spellings }) => spellings.includes(name));

const findAbbreviated = (known: Option[], name: string) =>
  known.find(({ spellings }) => spellings.some((spelling) => spelling.startsWith(name)));

function add(given: Given, name: string, value: string): void {
  given.set(name, [...(given.get(name) ?? []), value]);
}

function readLongOption(arg: string, known: Option[], given: Given, takeNext: () => string): void {
  const { name, value } = splitAtEquals(arg.slice("--".length));
  const option = findExact(known, name) ?? findAbbreviated(known, name);
  if (!option && name.startsWith("no-")) given.delete(name.slice("no-".length));
  const valueIsNext = value === undefined && option?.value === "required";
  add(given, option?.name ?? name, valueIsNext ? takeNext() : (value ?? ""));
}

/** In `-am text`, the first letter that takes a value ends the cluster. */
function readCluster(arg: string, known: Option[], given: Given, takeNext: () => string): void {
  for (let at = 1; at < Math.min(arg.length, LONGEST_CLUSTER); at++) {
    const letter = arg.charAt(at);
    const option = findExact(known, letter);
    if (option && option.value !== "none") {
      const attached = arg.slice(at + 1);
      add(given, option.name, option.value === "required" && !attached ? takeNext() : attached);
      return;
    }
    add(given, option?.name ?? letter, "");
  }
}

/** Splits `name=value` at its first `=`, if it has one. */
export function splitAtEquals(text: string): { name: string; value?: string } {
  const equals = text.indexOf("=");
  return equals < 0 ? { name: text } : { name: text.slice(0, equals), value: text.slice(equals + 1) };
}
