import { isKnown, UNKNOWN } from "../effects.ts";
import { contentOf, kindOf } from "../files.ts";
import { parseLeadingOptions, parseOptions } from "../options.ts";
import type { Call, Program } from "../scope.ts";
import { interpreter } from "./shells.ts";

const SED_IN_PLACE_FLAG = /^-\w*i$/;
const SED_BACKUP_SUFFIX = /^(\.\w+)?$/;
const SED_WRITE_COMMAND = /(?:^|\/[gp]*|; ?)w ([\w./-]+)$/gm;
const AWK_REDIRECTS_OR_RUNS = /print[^;}]{0,200}[>|]|system/;
const AWK_PRINT_TO_FILE = /\bprintf?\b(?:"[^"]{0,200}"|[^";}(]){0,200}?>>? ?"([^"]+)" ?[;}]/g;
const VI_SAVE_COMMAND = /(^|[|+:])\s*(wq?a?|x)!?\s*$/m;
const START_OF_FILE_IN_DIFF = /^(?=--- .*\n\+\+\+ |diff --git )/m;
const DIFF_HEADER =
  /^--- (?<from>[^\t\r\n]+).*\r?\n\+\+\+ (?<to>[^\t\r\n]+)|^rename from (?<oldName>.+)\nrename to (?<newName>.+)/m;
const ALL_BUT_ADDED_TEXT = /^[^+].*\n?|^\+/gm;

/** A stream editor. Its script counts as written text, since that is where a new secret would be. */
function edit({ write }: Call, script: string, files: string[]) {
  const content = `${UNKNOWN}\n${script}`;
  for (const file of files) {
    write(file, "replace", content);
  }
  return { stdout: () => content };
}

const sed: Program = (call) => {
  // BSD sed takes the backup suffix as a word of its own.
  const isBackupSuffix = (arg: string, at: number) =>
    SED_IN_PLACE_FLAG.test(call.args[at - 1] ?? "") && SED_BACKUP_SUFFIX.test(arg);
  const args = call.args.filter((arg, at) => !isBackupSuffix(arg, at));
  const { operands, has, all } = parseOptions(args, "i|I|in-place? e|expression= f|file= l=");
  const script = has("expression", "file") ? all("expression").join("\n") : (operands.shift() ?? "");
  if (has("file")) call.opaque();
  for (const [, file = ""] of script.matchAll(SED_WRITE_COMMAND)) call.write(file, "replace");
  return edit(call, script, has("in-place") ? operands : []);
};

const perl: Program = (call) => {
  const { operands, has, all } = parseLeadingOptions(call.args, "i? E|e= I= M? m? F? r= x?");
  if (!has("i")) return interpreter(call);
  return edit(call, has("e") ? all("e").join("\n") : (operands.shift() ?? ""), operands);
};

const awk: Program = (call) => {
  const { operands, has, all } = parseOptions(call.args, "i|include= f|file= v|assign= F=");
  const script = has("file") ? UNKNOWN : (operands.shift() ?? "");
  if (!isKnown(script) || AWK_REDIRECTS_OR_RUNS.test(script)) interpreter(call);
  for (const [, file = ""] of script.matchAll(AWK_PRINT_TO_FILE)) call.write(file, "replace");
  const files = operands.filter((word) => !word.includes("="));
  return edit(call, script, all("include").includes("inplace") ? files : []);
};

/** Writes the files that a unified diff names, less `strip` leading folders. */
export function applyPatch(call: Call, diff: string, strip: number | undefined, folder = "."): void {
  if (!isKnown(diff)) call.opaque();
  const pathOf = (name: string) => {
    const parts = name.replace(/^"|"$/g, "").split("/");
    // Without `-p`, patch takes the path if it is there, and otherwise its last part.
    const byDefault = kindOf(call.scope, `${folder}/${name}`) ? 0 : -1;
    return `${folder}/${parts.slice(strip ?? byDefault).join("/")}`;
  };
  for (const section of diff.split(START_OF_FILE_IN_DIFF)) {
    const header = readDiffHeader(section);
    if (!header) continue;
    const { from, to, isRename } = header;
    if (to === "/dev/null" || isRename) call.write(pathOf(from), "delete");
    if (to !== "/dev/null") edit(call, section.replace(ALL_BUT_ADDED_TEXT, ""), [pathOf(to)]);
  }
}

function readDiffHeader(section: string) {
  const { from, to, oldName, newName } = DIFF_HEADER.exec(section)?.groups ?? {};
  if (from && to) return { from, to, isRename: false };
  return oldName ? { from: `a/${oldName}`, to: `b/${newName}`, isRename: true } : undefined;
}

export const EDITORS: Record<string, Program> = {
  "sed gsed": sed,
  "perl ruby": perl,
  "awk gawk mawk": awk,
  yq: (call) => {
    const { operands, has } = parseOptions(call.args, "i|inplace|in-place");
    const [script = "", ...files] = operands.filter((word) => word !== "e" && word !== "eval");
    return edit(call, script, has("in-place") ? files : []);
  },
  sd: (call) => {
    const { operands, has } = parseOptions(call.args, "p|preview f|flags= n=");
    return edit(call, operands[1] ?? "", has("preview") ? [] : operands.slice(2));
  },
  "ed ex vi vim nvim": (call) => {
    const script = [call.scope.stdin(), ...call.args].join("\n");
    const files = parseOptions(call.args, "c= cmd= u= S=").operands.filter((word) => !word.startsWith("+"));
    if (VI_SAVE_COMMAND.test(script)) edit(call, script, files);
    call.opaque();
  },
  patch: (call) => {
    const { operands, has, get } = parseOptions(call.args, "p|strip= i|input= d|directory= o|output= r= F= dry-run");
    const input = get("input") ?? operands[1];
    const diff = input ? contentOf(call.scope, input) : call.scope.stdin();
    const target = get("output") ?? operands[0];
    if (has("dry-run")) return;
    if (target) edit(call, diff, [target]);
    else applyPatch(call, diff, has("strip") ? Number(get("strip")) : undefined, get("directory"));
  },
};
