export interface Options {
  operands: string[];
  /** How many operands came before `--`, if it was given. */
  dashes?: number;
  has(...names: string[]): boolean;
  all(name: string): string[];
  get(name: string): string | undefined;
}

/**
 * Reads arguments as getopt and git do: clusters, attached values, abbreviations and `--no-` forms.
 * `spec` lists options such as `m|message=`, known afterwards by their last name. `=` takes a value, and `?` takes
 * one only if attached. With `leading`, options end at the first operand.
 */
export function options(args: string[], spec = "", leading = false): Options {
  const known = spec.split(" ").map((entry) => {
    const names = entry.replace(/[=?]$/, "").split("|");
    return { names, name: names.at(-1) ?? "", takes: entry.at(-1) };
  });
  const exact = (name: string) => known.find(({ names }) => names.includes(name));
  const found = new Map<string, string[]>();
  const add = (name: string, value = "") => found.set(name, [...(found.get(name) ?? []), value]);
  let operands: string[] = [];
  let dashes: number | undefined;

  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? "";
    if (arg === "--" || (leading && !/^-./.test(arg))) {
      if (arg === "--") dashes = operands.length;
      operands = operands.concat(args.slice(arg === "--" ? index + 1 : index));
      break;
    }
    if (arg.startsWith("--")) {
      const [, name = "", value] = /^--([^=]*)(?:=(.*))?$/s.exec(arg) ?? [];
      const option = exact(name) ?? known.find(({ names }) => names.some((full) => full.startsWith(name)));
      if (!option && name.startsWith("no-")) found.delete(name.slice(3));
      add(option?.name ?? name, value ?? (option?.takes === "=" ? args[++index] : ""));
    } else if (/^-./.test(arg)) {
      for (let at = 1; at < Math.min(arg.length, 40); at++) {
        const option = exact(arg.charAt(at));
        const valued = option?.takes === "=" || option?.takes === "?";
        const attached = valued ? arg.slice(at + 1) : "";
        add(option?.name ?? arg.charAt(at), option?.takes === "=" && !attached ? args[++index] : attached);
        if (valued) break;
      }
    } else operands.push(arg);
  }
  return {
    operands,
    dashes,
    has: (...names) => names.some((name) => found.has(name)),
    all: (name) => found.get(name) ?? [],
    get: (name) => found.get(name)?.at(-1),
  };
}
