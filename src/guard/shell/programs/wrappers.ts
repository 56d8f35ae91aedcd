import { singleQuote } from "../../../util/text.ts";
import { isKnown, UNKNOWN } from "../effects.ts";
import { resolve } from "../files.ts";
import { parseLeadingOptions } from "../options.ts";
import { byName, fork, type Program } from "../scope.ts";
import { assignAll } from "./builtins.ts";
import { shell } from "./shells.ts";
import { xargs } from "./xargs.ts";

const ASSIGNMENT = /^\w+=/;

/** A program that runs the rest of its arguments, after its own options and `skip` operands. */
export const wrapper =
  (spec = "", skip = 0): Program =>
  (call) => {
    const given = parseLeadingOptions(call.args, spec);
    const scope = fork(call.scope);
    const rest = given.operands.slice(skip);
    if (rest[0] === "--" || rest[0] === "-") rest.shift();
    for (const name of given.all("unset")) scope.variables.set(name, []);
    while (ASSIGNMENT.test(rest[0] ?? "")) assignAll(scope, rest.splice(0, 1));
    const change = { variables: scope.variables, cwd: resolve(scope.cwd, given.get("chdir") ?? ".") };
    return call.spawn(wrappedCommand(given.get("command"), rest), change);
  };

/** A command that is given as one string runs in a shell. */
function wrappedCommand(text: string | undefined, rest: string[]): string[] {
  if (text !== undefined) return ["sh", "-c", `${text} "$@"`, "sh", ...rest];
  return rest[0] === "-c" && rest[1] !== undefined ? ["sh", "-c", `${rest[1]} "$@"`, "sh"] : rest;
}

/** A tool that runs a command only under one subcommand. */
const wrapperAfter =
  (wanted: string, skip = 0): Program =>
  (call) => {
    const [subcommand = "", ...args] = call.args;
    if (subcommand !== wanted) return call.opaque();
    return wrapper("c|command=", skip)({ ...call, args });
  };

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
  mise: wrapperAfter("exec"),
  direnv: wrapperAfter("exec", 1),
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
