import { posix } from "node:path";
import { linesOf, UNKNOWN } from "../effects.ts";
import { contentOf, kindOf, namesIn, resolve } from "../files.ts";
import { parseOptions } from "../options.ts";
import { byName, type Program, variable } from "../scope.ts";

const DASH_BEFORE_COUNT = /^-(?=\d+$)/;
const POSITIVE_NUMBER = /^[1-9]\d*$/;
const SWAPS_NEWLINES_AND_NULS = /^(\\n \\0+|\\0+ \\n)$/;
const WRITE_NOTHING = `[ test wc cut nl rev paste join comm column fold fmt od hexdump strings stat file du df
  diff cmp tree less more bat man tldr info help date cal sleep wait id whoami groups hostname uname uptime nproc free ps pgrep lsof
  kill seq expr bc yes printenv locale tput clear md5sum sha1sum sha256sum sha512sum shasum cksum rmdir
  alias unalias shopt umask ulimit hash jobs disown break continue let dirs history`;

export const joinLines = (paths: string[]): string => paths.map((path) => `${path}\n`).join("");

const printing =
  (change: (operands: string[], cwd: string) => string | undefined): Program =>
  ({ args, scope: { cwd } }) => ({ stdout: () => `${change(parseOptions(args).operands, cwd) ?? UNKNOWN}\n` });

/** Programs that change no file. Their output is followed where it often becomes a path or a file's content. */
export const READERS = byName<Program>({
  [WRITE_NOTHING]: () => {},
  cat: ({ args, scope }) => {
    const { stdin, cwd } = scope;
    const { operands } = parseOptions(args);
    const read = (path: string) => (path === "-" ? stdin() : contentOf({ ...scope, cwd }, path));
    return { stdout: () => (operands.length ? operands : ["-"]).map(read).join("") };
  },
  ls: ({ args, scope }) => {
    const { operands, has } = parseOptions(args);
    const list = (path: string) => (kindOf(scope, path) === "folder" && !has("d") ? namesIn(scope, path) : [path]);
    return { stdout: () => (has("l", "R") ? UNKNOWN : joinLines((operands.length ? operands : ["."]).flatMap(list))) };
  },
  "head tail": ({ name, args, scope: { stdin } }) => {
    const spelledOut = args.map((arg) => arg.replace(DASH_BEFORE_COUNT, "-n"));
    const { operands, has, get } = parseOptions(spelledOut, "n|lines= c|bytes=");
    const count = get("lines") ?? "10";
    if (operands.length > 0 || has("bytes") || !POSITIVE_NUMBER.test(count)) return {};
    const all = () => stdin().replace(/\n$/, "").split("\n");
    return { stdout: () => joinLines(name === "head" ? all().slice(0, Number(count)) : all().slice(-Number(count))) };
  },
  tac: ({ args, scope: { stdin } }) => (args.length ? {} : { stdout: () => joinLines(linesOf(stdin()).reverse()) }),
  // A list that is separated by NULs is followed as lines.
  tr: ({ args, scope: { stdin } }) => (SWAPS_NEWLINES_AND_NULS.test(args.join(" ")) ? { stdout: stdin } : {}),
  readlink: (call) => (parseOptions(call.args).has("f", "e", "m") ? call.spawn(["realpath", ...call.args]) : {}),
  jq: ({ args }) => ({ stdout: () => [UNKNOWN, ...args].join("\n") }),
  "which type": printing(([name]) => `${UNKNOWN}/${name}`),
  dirname: printing(([path = ""]) => (path.endsWith(UNKNOWN) ? UNKNOWN : posix.dirname(path))),
  basename: printing(([path = "", suffix]) => posix.basename(path, suffix)),
  realpath: printing(([path = ""], cwd) => resolve(cwd, path)),
  mktemp: ({ args, scope }) => {
    const { operands, has, get } = parseOptions(args, "d|directory p= tmpdir?");
    const temporary = get("p") || get("tmpdir") || variable(scope, "TMPDIR")?.[0] || "/tmp";
    const folder = operands[0] && !has("p", "tmpdir", "t") ? scope.cwd : resolve(scope.cwd, temporary);
    const path = resolve(folder, operands[0] ?? `tmp.${scope.shared.commands}`);
    if (has("directory")) scope.shared.folders.add(path);
    return { stdout: () => path };
  },
  mkdir: ({ args, scope }) => {
    for (const operand of parseOptions(args, "m|mode=").operands) {
      let path = resolve(scope.cwd, operand);
      while (path !== posix.dirname(path) && !kindOf(scope, path)) {
        scope.shared.folders.add(path);
        path = posix.dirname(path);
      }
    }
  },
});
