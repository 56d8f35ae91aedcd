import { posix } from "node:path";
import { UNKNOWN, type Write } from "../effects.ts";
import { contentOf, filesBelow, kindOf, resolve } from "../files.ts";
import { type Options, parseOptions } from "../options.ts";
import { byName, type Call, type Program, type Scope } from "../scope.ts";
import { EDITORS } from "./editors.ts";

const ON_ANOTHER_HOST = /^[^/]{2,}:/;
const ONE_DASH_WORD = /^(-[a-z])[a-z]+$/;
const PERL_EXPRESSION = /^(s|y|tr)\W/;

/** A program that does the same to each of the files `pick` finds among its arguments. */
const changesEach =
  (how: Write["how"], spec = "", pick = (given: Options) => given.operands): Program =>
  ({ args, write }) => {
    for (const path of pick(parseOptions(args, spec))) if (path !== "-") write(path, how);
  };

const writesOutputOption = (spec: string) => changesEach("replace", spec, (given) => given.all("output"));

type Transfer = "copy" | "move" | "link";

/** With `isExactTarget`, as with `cp -T`, nothing is put inside `target`. With `keepsOld`, no file there is lost. */
type TransferOptions = { isExactTarget?: boolean; keepsOld?: boolean };

export function transfer(
  call: Call,
  sources: string[],
  target: string,
  mode: Transfer,
  options: TransferOptions = {},
): void {
  const { isExactTarget, keepsOld } = options;
  const { scope, write } = call;
  const goesInside =
    !isExactTarget && (sources.length > 1 || target.endsWith("/") || kindOf(scope, target) === "folder");
  for (const source of sources) {
    const destination = goesInside ? `${target}/${posix.basename(source)}` : target;
    if (mode !== "link" && !keepsOld) noteReplaced(scope, destination);
    if (mode === "link") write(destination, "replace");
    else if (kindOf(scope, source) === "folder") copyFolder(call, source, destination);
    else write(destination, "replace", contentOf(scope, source));
    if (mode === "move") write(source, "delete");
  }
}

function noteReplaced(scope: Scope, destination: string): void {
  const path = resolve(scope.cwd, destination);
  if (kindOf(scope, destination) !== "file") return;
  // What an earlier part of the command has moved away is no longer there to lose.
  const isGone = scope.shared.effects.some(
    (each) => each.kind === "write" && each.how === "delete" && each.path === path,
  );
  if (!isGone) scope.shared.removals.push({ path, takes: "named" });
}

/** The files' text is not carried along, since a folder may hold thousands. */
function copyFolder({ scope, write, opaque }: Call, source: string, destination: string): void {
  for (const file of filesBelow(scope, source)) {
    if (file === UNKNOWN) opaque();
    else write(`${destination}/${file.slice(source.length)}`, "replace");
  }
  scope.shared.folders.add(resolve(scope.cwd, destination));
}

const copying =
  (mode: Transfer, spec = ""): Program =>
  (call) => {
    const { operands, get, has } = parseOptions(
      call.args,
      `t|target-directory= T|no-target-directory S|suffix= n|no-clobber b|backup ${spec}`,
    );
    if (has("directory")) return;
    const target = get("target-directory") ?? (operands.length > 1 ? operands.pop() : ".") ?? ".";
    transfer(call, operands, target, mode, {
      isExactTarget: has("no-target-directory"),
      keepsOld: has("no-clobber", "backup"),
    });
  };

const RSYNC_OPTIONS =
  "e|rsh= o= f|filter= exclude= include= exclude-from= include-from= files-from= n|dry-run chmod= chown= log-file= " +
  "bwlimit= timeout= port= max-size= min-size= link-dest= backup backup-dir= suffix=";

/** `uniq` and `xxd` write their second operand. */
const writesSecondOperand = (spec: string) => changesEach("replace", spec, ({ operands }) => operands.slice(1, 2));

export const WRITERS = byName<Program>({
  ...EDITORS,
  "rm unlink rimraf": ({ args, remove }) => {
    for (const path of parseOptions(args).operands) remove(path);
  },
  trash: changesEach("delete"),
  shred: changesEach("replace", "n|iterations= s|size="),
  touch: changesEach("touch", "d|date= r|reference= t= time="),
  chmod: changesEach("touch", "", ({ operands, has }) => operands.slice(has("x", "w", "r") ? 0 : 1)),
  truncate: changesEach("replace", "s|size= r|reference="),
  "dos2unix unix2dos": changesEach("replace"),
  cp: copying("copy"),
  install: copying("copy", "m|mode= o|owner= g|group= d|directory"),
  mv: copying("move"),
  ln: copying("link"),
  "rsync scp": (call) => {
    const { operands, has } = parseOptions(call.args, RSYNC_OPTIONS);
    const target = operands.pop() ?? "";
    call.opaque();
    const isFiltered = has("filter", "exclude", "include", "exclude-from", "files-from");
    if (has("dry-run") || isFiltered || ON_ANOTHER_HOST.test(target)) return;
    // A source that ends in a slash stands for what is in it.
    const sources = operands.map((source) => source.replace(/\/$/, "/."));
    transfer(call, sources, target, "copy", { keepsOld: has("backup", "ignore-existing") });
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
    writesOutputOption("o|output= k= t= S= T=")(call);
    return parseOptions(call.args).operands.length ? {} : { stdout: call.scope.stdin };
  },
  openssl: ({ args, write }) => write(args.find((_, at) => args[at - 1] === "-out") ?? "", "replace"),
  iconv: writesOutputOption("o|output= f= t="),
  base64: writesOutputOption("o|output="),
  uniq: (call) => {
    writesSecondOperand("f|skip-fields= s|skip-chars= w|check-chars=")(call);
    return call.args.length ? {} : { stdout: call.scope.stdin };
  },
  // Its options may be words after one dash, such as `-ps` and `-cols 8`.
  xxd: (call) =>
    writesSecondOperand("c= g= l= n= o= s=")({
      ...call,
      args: call.args.map((arg) => arg.replace(ONE_DASH_WORD, "$1")),
    }),
  // Perl's takes one expression before the files, and util-linux's two words.
  "rename prename": ({ args, write, opaque }) => {
    const { operands, has } = parseOptions(args, "n|nono|no-act|dry-run");
    opaque();
    if (has("dry-run")) return;
    for (const path of operands.slice(PERL_EXPRESSION.test(operands[0] ?? "") ? 1 : 2)) write(path, "delete");
  },
});
