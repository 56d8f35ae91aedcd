import { singleQuote } from "../../../util/text.ts";
import { isKnown, linesOf, UNKNOWN } from "../effects.ts";
import { contentOf, resolve } from "../files.ts";
import { parseLeadingOptions } from "../options.ts";
import { byName, type Call, fork, type Program } from "../scope.ts";
import { assignAll } from "./builtins.ts";
import { shell } from "./shells.ts";

/** A program that runs the rest of its arguments, after its own options and `skip` operands. */
export const wrapper =
  (spec = "", skip = 0): Program =>
  (call) => {
    const given = parseLeadingOptions(call.args, spec);
    const scope = fork(call.scope);
    const rest = given.operands.slice(skip);
    if (rest[0] === "--" || rest[0] === "-") rest.shift();
    for (const name of given.all("unset")) scope.variables.set(name, []);
    while (/^\w+=/.test(rest[0] ?? "")) assignAll(scope, rest.splice(0, 1));
    const change = { variables: scope.variables, cwd: resolve(scope.cwd, given.get("chdir") ?? ".") };
    const text = given.get("command") ?? (rest[0] === "-c" ? rest[1] : undefined);
    return call.spawn(
      text === undefined ? rest : ["sh", "-c", `${text} "$@"`, "sh", ...(given.has("command") ? rest : [])],
      change,
    );
  };

/** A tool that runs a command only under one subcommand. */
const under =
  (wanted: string, skip = 0): Program =>
  (call) => {
    const [subcommand = "", ...args] = call.args;
    if (subcommand !== wanted) return call.opaque();
    return wrapper("c|command=", skip)({ ...call, args });
  };

function xargs({ args, scope, spawn }: Call) {
  const spec = "I= i|replace? n|max-args= L= P|max-procs= d|delimiter= a|arg-file= s= E= 0|null";
  const { operands, has, get } = parseLeadingOptions(args, spec);
  if (operands.length === 0) return;
  const mark = get("I") ?? (has("replace") ? get("replace") || "{}" : undefined);
  const file = get("arg-file");
  const input = linesOf(file ? contentOf(scope, file) : scope.stdin());
  const found = (mark || has("null", "delimiter") ? input : input.flatMap((line) => line.split(/\s+/))).filter(Boolean);
  const batch = Number(get("max-args"));
  const items = found.length === 0 ? [UNKNOWN] : found.length > 500 ? [...found.slice(0, 500), UNKNOWN] : found;
  const stdin = () => "";
  if (mark)
    for (const item of items)
      spawn(
        operands.map((word) => word.replaceAll(mark, () => item)),
        { stdin },
      );
  else if (batch >= 1)
    for (let at = 0; at < items.length; at += batch) spawn([...operands, ...items.slice(at, at + batch)], { stdin });
  else spawn([...operands, ...items], { stdin });
}

export const WRAPPERS = byName<Program>({
  "nohup setsid busybox chronic caffeinate cross-env shx winpty unbuffer": wrapper(),
  env: wrapper("u|unset= C|chdir= S|split-string|command="),
  "sudo doas": wrapper("u|user= g|group= D|chdir= p="),
  exec: wrapper("a="),
  time: wrapper("f|format= o|output="),
  "nice ionice": wrapper("n|adjustment= c="),
  stdbuf: wrapper("i= o= e="),
  "timeout gtimeout": wrapper("s|signal= k|kill-after=", 1),
  "flock taskset": wrapper("w|timeout= E=", 1),
  "strace ltrace xvfb-run dotenv": wrapper("o= e= s="),
  "npx bunx pnpx uvx": wrapper("p|package= from= c|call|command="),
  mise: under("exec"),
  direnv: under("exec", 1),
  "command builtin": (call) => {
    const { operands, has } = parseLeadingOptions(call.args, "");
    if (has("v", "V")) return { stdout: () => `${UNKNOWN}/${operands[0]}` };
    // In the same shell, so that `builtin cd` moves it.
    const quoted = operands.map(singleQuote).join(" ");
    return operands[0] === "cd" && isKnown(quoted) ? call.script(quoted, call.scope) : call.spawn(operands);
  },
  watch: (call) => shell({ ...call, args: ["-c", parseLeadingOptions(call.args, "n|interval=").operands.join(" ")] }),
  xargs,
});
