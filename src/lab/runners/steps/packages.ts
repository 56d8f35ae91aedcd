import picomatch from "picomatch";
import { isKnown } from "../../../shell/effects.ts";
import { resolve } from "../../../shell/files.ts";
import { options } from "../../../shell/options.ts";
import { wrapper } from "../../../shell/programs/wrappers.ts";
import { type Call, fork } from "../../../shell/scope.ts";
import { readData } from "./disk.ts";
import {
  addBuild,
  addOther,
  addRunner,
  addUnreadTask,
  isNamedForTests,
  type Reader,
  readTask,
  type Step,
} from "./steps.ts";
import { nearestPackage, type Package, selectPackages } from "./workspaces.ts";

const MANAGER_OPTIONS =
  "C|prefix|dir|cwd= F|filter-prod|include|from|filter= exclude= r|recursive parallel workspaces " +
  "workspace-concurrency= j|jobs= reporter= loglevel= resume-from=";

/** Reads a script, with the scripts that run before and after it. */
function readScript(name: string, { folder, scripts }: Package, call: Call, steps: Step[]): void {
  readTask(name, steps, () => {
    for (const text of [scripts[`pre${name}`], scripts[name], scripts[`post${name}`]]) {
      if (typeof text === "string") call.script(text, { ...fork(call.scope), cwd: folder });
    }
  });
}

/** Reads a script in each package that has it. If none has, the task is defined somewhere that Pawl does not read. */
function readInEach(name: string, packages: Package[], call: Call, steps: Step[]): void {
  const holders = packages.filter(({ scripts }) => name in scripts);
  for (const holder of holders) readScript(name, holder, call, steps);
  if (holders.length === 0) addUnreadTask(name, call, steps);
}

function execInEach(args: string[], folders: string[], call: Call): void {
  for (const cwd of folders) wrapper("p|package= c|command=")({ ...call, args, scope: { ...call.scope, cwd } });
}

/** What a package manager is asked to do. `filters` is absent unless that is to be done across the workspace. */
function readRequest({ name, args }: Call) {
  const spec = `${MANAGER_OPTIONS} ${name === "npm" ? "w|workspace=" : "w|workspace-root"}`;
  const given = options(
    args.map((arg) => (arg === "-ws" ? "--workspaces" : arg)),
    spec,
  );
  const words = [...given.operands];
  const filters = [...given.all("filter"), ...given.all("workspace"), ...given.all("exclude").map((one) => `!${one}`)];
  let isRecursive = given.has("recursive", "parallel", "workspaces");
  while (/^(recursive|multi|m|workspaces|foreach)$/.test(words[0] ?? "")) {
    words.shift();
    isRecursive = true;
  }
  if (words[0] === "workspace") filters.push(...words.splice(0, 2).slice(1));
  return { words, filters: isRecursive || filters.length > 0 ? filters : undefined, folder: given.get("cwd") ?? "." };
}

export const packageManager: Reader = (outer, steps) => {
  const { words, filters, folder } = readRequest(outer);
  const call = { ...outer, scope: { ...outer.scope, cwd: resolve(outer.scope.cwd, folder) } };
  const [verb = "install", subject = ""] = words;
  const name = /^run(-script)?$/.test(verb) ? subject : verb.replace(/^t(st)?$/, "test");
  const own = nearestPackage(call.scope);
  const packages = filters ? selectPackages(call.scope, filters) : own ? [own] : [];
  const folders = filters ? packages.map((one) => one.folder) : [call.scope.cwd];
  const from = (word: string) => call.args.slice(call.args.indexOf(word));

  if (/^(exec|x|dlx)$/.test(verb)) execInEach(from(verb).slice(1), folders, call);
  else if (/^(install|i|ci)$/.test(verb)) addBuild(call, steps);
  else if (call.name === "bun" && verb === "test") addRunner(call, steps);
  else if (!isKnown(call.scope.cwd) && name === "test") addRunner(call, steps);
  else if (/^(publish|version|pack|deploy)$/.test(verb)) addOther(call, steps);
  else if (name.startsWith("/")) readMatching(name, packages, call, steps);
  else if (call.name === "npm" || packages.some(({ scripts }) => name in scripts) || name === "test")
    readInEach(name, packages, call, steps);
  // All but npm run an installed program by its bare name.
  else execInEach(from(name), folders, call);
};

/** pnpm takes a regular expression between slashes for the name of a script. */
function readMatching(pattern: string, packages: Package[], call: Call, steps: Step[]): void {
  const prefix = /^\/\^?([\w:-]*)/.exec(pattern)?.[1] ?? "";
  const names = new Set(packages.flatMap(({ scripts }) => Object.keys(scripts)));
  for (const name of names) if (name.startsWith(prefix)) readInEach(name, packages, call, steps);
}

export const npmRunAll: Reader = (call, steps) => {
  const own = nearestPackage(call.scope);
  if (!own) return addOther(call, steps);
  const asPath = (name: string) => name.replaceAll(":", "/");
  for (const task of options(call.args, "max-parallel= npm-path=").operands.filter(Boolean)) {
    const isNamed = picomatch(asPath(task.split(" ")[0] || task));
    for (const name of Object.keys(own.scripts)) if (isNamed(asPath(name))) readScript(name, own, call, steps);
  }
};

function readTasks(tasks: string[], filters: string[], call: Call, steps: Step[]): void {
  const packages = selectPackages(call.scope, filters);
  // The order is the task runner's to choose, so any task but a build may be waiting for the tests.
  const rank = (task: string) => (task === "build" ? 0 : isNamedForTests(task) ? 1 : 2);
  for (const task of tasks.toSorted((a, b) => rank(a) - rank(b))) readInEach(task, packages, call, steps);
}

export const turbo: Reader = (call, steps) => {
  const spec = "F|filter= concurrency= output-logs= log-order= log-prefix= env-mode= ui= cache= cache-dir= cwd=";
  const { operands, dashes, all, has } = options(call.args, spec);
  const tasks = operands.slice(0, dashes).filter((word) => word !== "run");
  readTasks(tasks, all("filter"), call, steps);
  // Pawl turns the cache off through a variable, which these options override and versions before 2.3 ignore.
  const version = readData<{ version?: string }>(call.scope, "node_modules/turbo/package.json")?.version ?? "";
  if (has("cache", "cache-dir", "remote-only") || /^(1|2\.[0-2])\./.test(version)) addOther(call, steps);
};

export const lerna: Reader = (call, steps) => {
  const { operands, all } = options(call.args, "scope= ignore= concurrency= loglevel=");
  const [verb, tasks = ""] = operands;
  const filters = [...all("scope"), ...all("ignore").map((name) => `!${name}`)];
  const folders = selectPackages(call.scope, filters).map(({ folder }) => folder);
  if (verb === "run") readTasks(tasks.split(","), filters, call, steps);
  else if (verb === "exec") execInEach(operands.slice(1), folders, call);
  else addOther(call, steps);
};

export const nx: Reader = (call, steps) => {
  // One option may be followed by several values.
  const valuesOf = (option: RegExp) =>
    ` ${call.args.join(" ")}`
      .split(/ (?=-)/)
      .filter((part) => option.test(part))
      .flatMap((part) => part.split(/[ =,]/).slice(1));
  const [verb = "", subject = ""] = call.args;
  if (verb === "run-many" || verb === "affected") {
    const excluded = valuesOf(/^--exclude[ =]/).map((name) => `!${name}`);
    readTasks(valuesOf(/^(-t|--targets?)[ =]/), [...valuesOf(/^(-p|--projects)[ =]/), ...excluded], call, steps);
  } else {
    const [project = "", task = ""] = verb === "run" ? subject.split(":") : [subject, verb];
    readTasks([task], [project], call, steps);
  }
  // A target may also come from project.json or a plugin, and may wait for the same target of another project.
  if (steps.at(-1)?.kind === "runner") steps.push({ kind: "unsure" });
};

export const composer: Reader = (call, steps) => {
  const [name = ""] = options(call.args).operands.filter((word) => !/^run(-script)?$/.test(word));
  const script = readData<{ scripts?: Record<string, unknown> }>(call.scope, "composer.json")?.scripts?.[name];
  if (!script) return (name === "install" ? addBuild : addOther)(call, steps);
  readTask(name, steps, () => {
    for (const line of [script].flat().map(String)) {
      if (/^(@putenv |Composer\\)/.test(line)) continue;
      call.spawn(["sh", "-c", line.replace(/^@(?=php |composer )/, "").replace(/^@/, "composer ")]);
    }
  });
};
