// Each function takes a text, and lists what it names that does not exist.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { createProgram } from "../../src/cli/program.ts";
import { PLUGIN_ROOT } from "../support/project.ts";
import {
  AGENTS,
  cliCommands,
  codeBlocks,
  codeSpans,
  configKeys,
  prose,
  read,
  SKILLS,
  SLASH_COMMANDS,
} from "./support.ts";

const program = createProgram();
const KEYS = configKeys().map(({ key }) => key);
const isStatusLine = (text) => text.includes(" · ");
const isPlaceholder = (word) => /^[<[$*…]/.test(word);

function isValidCall(call) {
  const bare = call.replace(/\$\{[^}]*\}|"[^"]*"|'[^']*'|<[^<>]*>/g, "<>").split(/ (?:&&|\|\|?|>>?|#|--) |[;)]/)[0];
  const words = bare.trim().split(/\s+/).slice(1);
  let command = program;
  while (command.commands.length > 0 && words.length > 0 && !/^\[?-/.test(words[0])) {
    const word = words.shift();
    if (isPlaceholder(word) || word === "help") return true;
    command = command.commands.find((each) => each.name() === word);
    if (!command) return false;
  }
  if (command.name() === "explain") return true;
  const fallback = command.commands.filter((each) => each.name() === command._defaultCommandName);
  const known = [
    "--help",
    ...[command, ...fallback].flatMap(({ options }) => options.flatMap((o) => [o.long, o.short])),
  ];
  const flags = words.flatMap((word) => word.match(/^\[?(--?[a-z][\w-]*)/i)?.[1] ?? []);
  return flags.every((flag) => known.includes(flag));
}

export function unknownCalls(markdown) {
  const lines = codeBlocks(markdown).flatMap(({ text }) => text.split("\n"));
  return [...codeSpans(markdown), ...lines]
    .flatMap((code) =>
      code
        .trim()
        .replace(/^\$ /, "")
        .split(/ && |; /),
    )
    .filter((code) => code.startsWith("pawl ") && !isStatusLine(code) && !isValidCall(code));
}

export const unknownCallsInSource = (source) =>
  [...source.matchAll(/`(pawl [^`\n]*?)\\?`|"(pawl [^"\n]*)"/g)]
    .map(([, quoted, plain]) => (quoted ?? plain).replaceAll('\\"', '"'))
    .filter((call) => !isValidCall(call));

/** A flag on its own is some command's, or a skill's. Only for prompts, since the manual also names other programs'. */
export function unknownFlags(markdown) {
  const known = [
    ...cliCommands().flatMap(({ command }) => command.options.flatMap(({ long, short }) => [long, short])),
    ...SKILLS.flatMap(({ header }) => header["argument-hint"]?.match(/--[\w-]+/g) ?? []),
  ];
  return codeSpans(markdown)
    .flatMap((span) => span.match(/^--?[a-z][\w-]*/) ?? [])
    .filter((flag) => !known.includes(flag));
}

/** `/pawl:x` is something a person types, and `pawl:x` a skill or an agent. */
export function unknownNames(text) {
  const has = (list, name) => list.some(({ id }) => id === name);
  return [...text.replace(/<!--.*?-->/gs, "").matchAll(/(\/?)\bpawl:([a-z][a-z-]*)/g)]
    .filter(([, slash, name]) => !has(SKILLS, name) && !has(slash ? SLASH_COMMANDS : AGENTS, name))
    .map(([whole]) => whole);
}

export const unknownKeys = (markdown) =>
  codeSpans(markdown)
    .flatMap((span) => span.match(/^[a-z]+(\.[a-zA-Z]+)+(?=$|:)/)?.[0] ?? [])
    .filter((key) => KEYS.includes(key.split(".")[0]) && !KEYS.includes(key) && !/\.(md|log|json|[jt]s)$/.test(key));

export function unknownScripts(markdown) {
  const { scripts } = JSON.parse(read("package.json"));
  const asRunHere = markdown.matchAll(/(?:^|`)npm run (?:-s |--silent )?([\w:-]+)/gm);
  return [...asRunHere].map(([, name]) => name).filter((name) => !scripts[name]);
}

const OWN_PATH =
  /^(\.ci|\.claude-plugin|agents|bench|bin|commands|docs|evals|examples|hooks|scripts|skills|src|test)\/[\w./-]+$/;
// In the reader's project. Pawl keeps no file directly in src/ or test/.
const EXAMPLE_PATH = /^(src|test)\/([\w.-]+\.\w+$|search\/)|^evals\/results\//;

const anchorsOf = (file) =>
  [...prose(read(file)).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

export function unknownFiles(markdown, file) {
  const exists = (path) => existsSync(join(PLUGIN_ROOT, path));
  const links = [
    ...prose(markdown)
      .replace(/`[^`]*`/g, "")
      .matchAll(/\]\((?!\w+:)([^)\s]+)\)/g),
  ].map(([, link]) => link);
  const isBroken = (link) => {
    const [path, anchor] = link.split("#");
    const target = path ? posix.join(posix.dirname(file), path) : file;
    return !exists(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  const paths = codeSpans(markdown).filter((span) => OWN_PATH.test(span) && !EXAMPLE_PATH.test(span));
  const inPlugin = [...markdown.matchAll(/\$\{CLAUDE_PLUGIN_ROOT\}\/([\w./-]*\w)/g)].map(([, path]) => path);
  return [...links.filter(isBroken), ...[...paths, ...inPlugin].filter((path) => !exists(path))];
}
