import { posix } from "node:path";
import { UNKNOWN, type Write } from "../effects.ts";
import { contentOf, filesBelow, kindOf, resolve } from "../files.ts";
import { type Options, parseOptions } from "../options.ts";
import { byName, type Call, type Program } from "../scope.ts";
import { EDITORS } from "./editors.ts";

/** A program that does the same to each of the files `pick` finds among its arguments. */
const each =
  (how: Write["how"], spec = "", pick = (given: Options) => given.operands): Program =>
  ({ args, write }) => {
    for (const path of pick(parseOptions(args, spec))) if (path !== "-") write(path, how);
  };

const output = (spec: string) => each("replace", spec, (given) => given.all("output"));

export function transfer(
  call: Call,
  sources: string[],
  target: string,
  mode: "copy" | "move" | "link",
  into?: boolean,
) {
  const { scope, write } = call;
  const inside = into ?? (sources.length > 1 || target.endsWith("/") || kindOf(scope, target) === "folder");
  for (const source of sources) {
    const destination = inside ? `${target}/${posix.basename(source)}` : target;
    const folder = mode !== "link" && kindOf(scope, source) === "folder";
    for (const file of folder ? filesBelow(scope, source) : [source]) {
      if (folder && file === UNKNOWN) call.opaque();
      else {
        const below = folder ? `/${file.slice(source.length)}` : "";
        // Only a single file's text is carried: a folder may hold thousands.
        write(destination + below, "replace", folder || mode === "link" ? UNKNOWN : contentOf(scope, file));
      }
    }
    if (folder) scope.shared.folders.add(resolve(scope.cwd, destination));
    if (mode === "move") write(source, "delete");
  }
}

const copying =
  (mode: "copy" | "move" | "link", spec = ""): Program =>
  (call) => {
    const { operands, get, has } = parseOptions(
      call.args,
      `t|target-directory= T|no-target-directory S|suffix= ${spec}`,
    );
    if (has("directory")) return;
    const target = get("target-directory") ?? (operands.length > 1 ? operands.pop() : ".") ?? ".";
    transfer(call, operands, target, mode, has("no-target-directory") ? false : undefined);
  };

const RSYNC =
  "e|rsh= o= f|filter= exclude= include= exclude-from= include-from= files-from= n|dry-run chmod= chown= log-file= " +
  "bwlimit= timeout= port= max-size= min-size= link-dest= backup backup-dir= suffix=";

/** `uniq` and `xxd` write their second operand. */
const second = (spec: string) => each("replace", spec, ({ operands }) => operands.slice(1, 2));

export const WRITERS = byName<Program>({
  ...EDITORS,
  "rm unlink rimraf": ({ args, remove }) => {
    for (const path of parseOptions(args).operands) remove(path);
  },
  trash: each("delete"),
  shred: each("replace", "n|iterations= s|size="),
  touch: each("touch", "d|date= r|reference= t= time="),
  chmod: each("touch", "", ({ operands, has }) => operands.slice(has("x", "w", "r") ? 0 : 1)),
  truncate: each("replace", "s|size= r|reference="),
  "dos2unix unix2dos": each("replace"),
  cp: copying("copy"),
  install: copying("copy", "m|mode= o|owner= g|group= d|directory"),
  mv: copying("move"),
  ln: copying("link"),
  "rsync scp": (call) => {
    const { operands, has } = parseOptions(call.args, RSYNC);
    const target = operands.pop() ?? "";
    call.opaque();
    if (has("dry-run", "filter", "exclude", "include", "exclude-from", "files-from") || /^[^/]{2,}:/.test(target))
      return;
    transfer(
      call,
      operands.map((source) => source.replace(/\/$/, "/.")),
      target,
      "copy",
    );
  },
  "tee sponge": ({ args, scope: { stdin }, write }) => {
    const { operands, has } = parseOptions(args, "a|append");
    for (const path of operands) write(path, has("append") ? "append" : "replace", stdin());
    return { stdout: stdin };
  },
  dd: ({ args, write }) => {
    for (const arg of args) if (arg.startsWith("of=")) write(arg.slice(3), "replace");
  },
  sort: (call) => {
    output("o|output= k= t= S= T=")(call);
    return parseOptions(call.args).operands.length ? {} : { stdout: call.scope.stdin };
  },
  openssl: ({ args, write }) => write(args.find((_, at) => args[at - 1] === "-out") ?? "", "replace"),
  iconv: output("o|output= f= t="),
  base64: output("o|output="),
  uniq: (call) => {
    second("f|skip-fields= s|skip-chars= w|check-chars=")(call);
    return call.args.length ? {} : { stdout: call.scope.stdin };
  },
  // Its options may be words after one dash, such as `-ps` and `-cols 8`.
  xxd: (call) =>
    second("c= g= l= n= o= s=")({ ...call, args: call.args.map((arg) => arg.replace(/^(-[a-z])[a-z]+$/, "$1")) }),
  // Perl's takes one expression before the files, and util-linux's two words.
  "rename prename": ({ args, write, opaque }) => {
    const { operands, has } = parseOptions(args, "n|nono|no-act|dry-run");
    opaque();
    if (has("dry-run")) return;
    for (const path of operands.slice(/^(s|y|tr)\W/.test(operands[0] ?? "") ? 1 : 2)) write(path, "delete");
  },
});
