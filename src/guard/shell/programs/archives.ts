import { posix } from "node:path";
import { hasGlob, resolve } from "../files.ts";
import { parseOptions } from "../options.ts";
import { byName, type Call, type Program } from "../scope.ts";

const HOST_OR_QUERY = /^.*?:\/\/[^/]*|[?#].*/g;
const EXTENSION = /\.\w+$/;

/** An archive is not opened: the members that are named are written, or else anything in the folder may be. */
function unpack(call: Call, folder: string, members: string[]): void {
  call.opaque();
  if (members.length === 0 || members.some(hasGlob)) call.sweep(folder);
  else for (const member of members) call.write(`${folder}/${member}`, "replace");
}

const tar: Program = (call) => {
  // The first argument needs no dash, as in `tar xf`.
  const args = call.args.map((arg, at) => (at === 0 ? arg.replace(/^(?=\w)/, "-") : arg));
  const spec = "x|get|extract c|create r|append O|to-stdout f|file= C|directory= T= X= I= exclude= strip-components=";
  const { operands, has, get } = parseOptions(args, spec);
  const file = get("file") ?? "-";
  if (has("create", "append") && file !== "-") call.write(file, "replace");
  if (has("extract") && !has("to-stdout"))
    unpack(call, get("directory") ?? ".", has("strip-components") ? [] : operands);
};

const compressor =
  (suffix: string): Program =>
  ({ name, args, write }) => {
    const { operands, has } = parseOptions(args, "c|stdout k|keep d|decompress l|list t|test T|threads=");
    const unpacks = name.includes("un") || has("decompress");
    if (has("stdout", "list", "test")) return;
    for (const path of operands) {
      write(unpacks ? path.replace(EXTENSION, "") : path + suffix, "replace");
      if (!has("keep")) write(path, "delete");
    }
  };

/** Saves each address under the name that it ends in. */
function download({ write, scope }: Call, folder: string, words: string[]): void {
  for (const address of words.filter((word) => word.includes("://"))) {
    const name = posix.basename(address.replace(HOST_OR_QUERY, "")) || "index.html";
    write(resolve(resolve(scope.cwd, folder), name), "replace");
  }
}

/** Programs that pack, unpack or download files. */
export const ARCHIVERS = byName<Program>({
  "tar gtar bsdtar": tar,
  unzip: (call) => {
    const { operands, has, get } = parseOptions(call.args, "d= x= P=");
    const onlyPrints = has("l", "p", "t", "v", "c", "z", "Z");
    if (operands.length > 0 && !onlyPrints) unpack(call, get("d") ?? ".", operands.slice(1));
  },
  zip: ({ args, write }) => {
    const [file = "-"] = parseOptions(args, "x= i= P=").operands;
    if (file !== "-") write(posix.extname(file) ? file : `${file}.zip`, "replace");
  },
  "gzip gunzip": compressor(".gz"),
  "bzip2 bunzip2": compressor(".bz2"),
  "xz unxz": compressor(".xz"),
  split: ({ args, write, opaque }) => {
    const { operands, has, get } = parseOptions(args, "l|lines= b|bytes= n|number= a= C= t= additional-suffix= d");
    const [, prefix = "x"] = operands;
    const firstPiece = prefix + (has("d") ? "00" : "aa") + (get("additional-suffix") ?? "");
    opaque();
    write(firstPiece, "replace");
  },
  curl: (call) => {
    const spec = "o|output= output-dir= H|header= d|data= X|request= u|user= A= F= w= b= c= e= m= O|remote-name";
    const { operands, has, get, all } = parseOptions(call.args, spec);
    const folder = get("output-dir") ?? ".";
    if (has("remote-name", "c")) call.opaque();
    if (has("remote-name")) download(call, folder, operands);
    for (const path of all("output"))
      if (path !== "-") call.write(resolve(resolve(call.scope.cwd, folder), path), "replace");
  },
  wget: (call) => {
    const { operands, has, get } = parseOptions(call.args, "O|output-document= P|directory-prefix= spider");
    const file = get("output-document");
    if (file === "-" || has("spider")) return;
    if (file) return call.write(file, "replace");
    call.opaque();
    download(call, get("directory-prefix") ?? ".", operands);
  },
});
