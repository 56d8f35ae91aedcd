import picomatch from "picomatch";
import { isKnown } from "../../../guard/shell/effects.ts";
import { resolve } from "../../../guard/shell/files.ts";
import { parseOptions } from "../../../guard/shell/options.ts";
import { wrapper } from "../../../guard/shell/programs/wrappers.ts";
import { type Call, fork } from "../../../guard/shell/scope.ts";
import { addBuild, addOther, addRunner, addUnreadTask, type CommandStep, readTask, type StepReader } from "./steps.ts";
import { nearestPackage, type PackageScripts, selectPackages } from "./workspaces.ts";

/** Words that come before the command to make it run across the workspace, as in `yarn workspaces foreach run`. */
const ACROSS_WORKSPACE = ["recursive", "multi", "m", "workspaces", "foreach"];
const MANAGER_OPTIONS =
  "C|prefix|dir|cwd= F|filter-prod|include|from|filter= exclude= r|recursive parallel workspaces " +
  "workspace-concurrency= j|jobs= reporter= loglevel= resume-from=";

/** Reads a script, with the scripts that run before and after it. */
function readScript(name: string, { folder, scripts }: PackageScripts, call: Call, steps: CommandStep[]): void {
  readTask(name, steps, () => {
    for (const text of [scripts[`pre${name}`], scripts[name], scripts[`post${name}`]]) {
      if (typeof text === "string") call.script(text, { ...fork(call.scope), cwd: folder });
    }
  });
}

/** Reads a script in each package that has it. If none has, the task is defined somewhere that Pawl does not read. */
export function readInEach(name: string, packages: PackageScripts[], call: Call, steps: CommandStep[]): void {
  const holders = packages.filter(({ scripts }) => name in scripts);
  for (const holder of holders) readScript(name, holder, call, steps);
  if (holders.length === 0) addUnreadTask(name, call, steps);
}

export function execInEach(args: string[], folders: string[], call: Call): void {
  for (const cwd of folders) wrapper("p|package= c|command=")({ ...call, args, scope: { ...call.scope, cwd } });
}

/** What a package manager is asked to do. `filters` is absent unless that is to be done across the workspace. */
function readRequest({ name, args }: Call) {
  const spec = `${MANAGER_OPTIONS} ${name === "npm" ? "w|workspace=" : "w|workspace-root"}`;
  const spelledOut = args.map((arg) => (arg === "-ws" ? "--workspaces" : arg));
  const given = parseOptions(spelledOut, spec);
  const words = [...given.operands];
  const filters = [...given.all("filter"), ...given.all("workspace"), ...given.all("exclude").map((one) => `!${one}`)];
  let isRecursive = given.has("recursive", "parallel", "workspaces");
  while (ACROSS_WORKSPACE.includes(words[0] ?? "")) {
    words.shift();
    isRecursive = true;
  }
  // As in `yarn workspace NAME test`.
  if (words[0] === "workspace") {
    words.shift();
    filters.push(...words.splice(0, 1));
  }
  return { words, filters: isRecursive || filters.length > 0 ? filters : undefined, folder: given.get("cwd") ?? "." };
}

export const packageManager: StepReader = (outer, steps) => {
  const { words, filters, folder } = readRequest(outer);
  const call = { ...outer, scope: { ...outer.scope, cwd: resolve(outer.scope.cwd, folder) } };
  const [verb = "install", subject = ""] = words;
  const name = /^run(-script)?$/.test(verb) ? subject : verb.replace(/^t(st)?$/, "test");
  const packages = filters ? selectPackages(call.scope, filters) : ownPackage(call);
  const folders = filters ? packages.map((one) => one.folder) : [call.scope.cwd];
  const argsFrom = (word: string) => call.args.slice(call.args.indexOf(word));
  // All but npm also run an installed program by its bare name.
  const isScript = call.name === "npm" || name === "test" || packages.some(({ scripts }) => name in scripts);

  if (/^(exec|x|dlx)$/.test(verb)) execInEach(argsFrom(verb).slice(1), folders, call);
  else if (/^(install|i|ci)$/.test(verb)) addBuild(call, steps);
  else if (call.name === "bun" && verb === "test") addRunner(call, steps);
  else if (!isKnown(call.scope.cwd) && name === "test") addRunner(call, steps);
  else if (/^(publish|version|pack|deploy)$/.test(verb)) addOther(call, steps);
  else if (name.startsWith("/")) readMatching(name, packages, call, steps);
  else if (isScript) readInEach(name, packages, call, steps);
  else execInEach(argsFrom(name), folders, call);
};

function ownPackage({ scope }: Call): PackageScripts[] {
  const own = nearestPackage(scope);
  return own ? [own] : [];
}

/** pnpm takes a regular expression between slashes for the name of a script. */
function readMatching(pattern: string, packages: PackageScripts[], call: Call, steps: CommandStep[]): void {
  const prefix = /^\/\^?([\w:-]*)/.exec(pattern)?.[1] ?? "";
  const names = new Set(packages.flatMap(({ scripts }) => Object.keys(scripts)));
  for (const name of names) {
    if (name.startsWith(prefix)) readInEach(name, packages, call, steps);
  }
}

export const npmRunAll: StepReader = (call, steps) => {
  const own = nearestPackage(call.scope);
  if (!own) return addOther(call, steps);
  // In its patterns, a colon separates as a slash does in a glob.
  const asPath = (name: string) => name.replaceAll(":", "/");
  for (const task of parseOptions(call.args, "max-parallel= npm-path=").operands.filter(Boolean)) {
    const isNamed = picomatch(asPath(task.split(" ")[0] || task));
    const names = Object.keys(own.scripts).filter((name) => isNamed(asPath(name)));
    for (const name of names) readScript(name, own, call, steps);
  }
};
