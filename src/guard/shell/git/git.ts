import { callOf } from "../call.ts";
import { isKnown, UNKNOWN } from "../effects.ts";
import { resolve } from "../files.ts";
import { type Options, parseLeadingOptions, splitAtEquals } from "../options.ts";
import type { Scope } from "../scope.ts";
import { type Call, fork, type Program } from "../scope.ts";
import { noteUnreadable } from "../unclear.ts";
import { BRANCHES } from "./branches.ts";
import { HISTORY } from "./history.ts";
import { skippedHooks } from "./hooks.ts";
import { QUERIES } from "./queries.ts";
import { WORKING_FILES } from "./working-files.ts";

const GLOBAL_OPTIONS = "C= c= config-env= git-dir= work-tree= namespace= h|help v|version";
const SUBCOMMANDS = [QUERIES, HISTORY, BRANCHES, WORKING_FILES];

/** Reads git's own options, then hands the rest to the subcommand's row, or to the alias it names. */
export const git: Program = (outer) => {
  const given = parseLeadingOptions(outer.args, GLOBAL_OPTIONS);
  const [name, ...args] = given.operands;
  if (!name || given.has("help", "version") || args[0] === "--help" || args[0] === "-h") return {};

  const scope = { ...fork(outer.scope), cwd: folderOf(given, outer.scope) };
  const { shared } = scope;
  const earlierSettings = shared.settings;
  for (const setting of [...given.all("c"), ...given.all("config-env")]) applySetting(setting, scope);

  const call = callOf(name, args, scope);
  const effectsBefore = shared.effects.length;
  const subcommand = SUBCOMMANDS.find((rows) => rows.has(name))?.get(name) ?? runAlias;
  const result = subcommand(call);
  shared.settings = earlierSettings;
  const skipped = skippedHooks(scope);
  const runsHooks = HISTORY.has(name) && (shared.effects.length > effectsBefore || args.includes("--continue"));
  if (skipped && runsHooks) call.emit({ kind: "skip-hooks", what: skipped });
  return result;
};

function folderOf(given: Options, { cwd, variables }: Scope): string {
  const folder = given.all("C").reduce(resolve, cwd);
  const gitDir = given.get("git-dir") ?? variables.get("GIT_DIR")?.[0];
  return gitDir ? resolve(folder, gitDir).replace(/\/\.git$/, "") : folder;
}

function applySetting(setting: string, { shared, variables }: Scope): void {
  const { name, value = "true" } = splitAtEquals(setting);
  const key = name.toLowerCase();
  shared.settings = new Map(shared.settings).set(key, value);
  // Git hands its `-c` settings down in the same variable.
  if (key.startsWith("core.hookspath")) variables.set("GIT_CONFIG_PARAMETERS", [setting]);
}

function runAlias({ name, args, scope, script, emit }: Call): ReturnType<Program> {
  if (!isKnown(name)) emit({ kind: "unclear", what: "git's subcommand is only known once it runs" });
  const { shared, cwd } = scope;
  const alias =
    shared.settings.get(`alias.${name.toLowerCase()}`) ??
    (isKnown(name + cwd) ? shared.host.gitAlias(cwd, name) : undefined);
  if (!alias) return noteUnreadable(scope, `Pawl does not know git ${name}`, args.join(" "));
  scope.variables.set("@", args);
  if (!alias.startsWith("!")) return script(`git ${alias} "$@"`, scope);
  return script(`${alias.slice(1)} "$@"`, { ...scope, cwd: shared.host.repository(cwd)?.root ?? UNKNOWN });
}
