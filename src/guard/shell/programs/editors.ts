import { isKnown, UNKNOWN } from "../effects.ts";
import { contentOf, kindOf } from "../files.ts";
import { parseLeadingOptions, parseOptions } from "../options.ts";
import type { Call, Program } from "../scope.ts";
import { interpreter } from "./shells.ts";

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
  const args = call.args.filter((arg, at) => !(/^-\w*i$/.test(call.args[at - 1] ?? "") && /^(\.\w+)?$/.test(arg)));
  const { operands, has, all } = parseOptions(args, "i|I|in-place? e|expression= f|file= l=");
  const script = has("expression", "file") ? all("expression").join("\n") : (operands.shift() ?? "");
  if (has("file")) call.opaque();
  for (const [, file = ""] of script.matchAll(/(?:^|\/[gp]*|; ?)w ([\w./-]+)$/gm)) call.write(file, "replace");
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
  if (!isKnown(script) || /print[^;}]{0,200}[>|]|system/.test(script)) interpreter(call);
  for (const [, file = ""] of script.matchAll(/\bprintf?\b(?:"[^"]{0,200}"|[^";}(]){0,200}?>>? ?"([^"]+)" ?[;}]/g))
    call.write(file, "replace");
  return edit(call, script, all("include").includes("inplace") ? operands.filter((word) => !word.includes("=")) : []);
};

/** Writes the files that a unified diff names, less `strip` leading folders. */
export function applyPatch(call: Call, diff: string, strip: number | undefined, folder = "."): void {
  if (!isKnown(diff)) call.opaque();
  for (const section of diff.split(/^(?=--- .*\n\+\+\+ |diff --git )/m)) {
    const header = /^--- ([^\t\r\n]+).*\r?\n\+\+\+ ([^\t\r\n]+)|^rename from (.+)\nrename to (.+)/m.exec(section);
    if (!header) continue;
    const [from, to] = header[1] ? [header[1], header[2]] : [`a/${header[3]}`, `b/${header[4]}`];
    const place = (name = "") => {
      const parts = name.replace(/^"|"$/g, "").split("/");
      const guess = kindOf(call.scope, `${folder}/${name}`) ? 0 : -1;
      return `${folder}/${parts.slice(strip ?? guess).join("/")}`;
    };
    if (to === "/dev/null" || header[3]) call.write(place(from), "delete");
    if (to !== "/dev/null") edit(call, section.replace(/^[^+].*\n?|^\+/gm, ""), [place(to)]);
  }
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
    if (/(^|[|+:])\s*(wq?a?|x)!?\s*$/m.test(script)) edit(call, script, files);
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
