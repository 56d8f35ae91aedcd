import { callOf } from "../call.ts";
import { isKnown, UNKNOWN } from "../effects.ts";
import { resolve } from "../files.ts";
import { parseLeadingOptions } from "../options.ts";
import { type Call, fork, type Program } from "../scope.ts";
import { noteUnreadable } from "../unclear.ts";
import { BRANCHES } from "./branches.ts";
import { HISTORY } from "./history.ts";
import { skippedHooks } from "./hooks.ts";
import { QUERIES } from "./queries.ts";
import { WORKING_FILES } from "./working-files.ts";

const GLOBAL = "C= c= config-env= git-dir= work-tree= namespace= h|help v|version";

/** Reads git's own options, then hands the rest to the subcommand's row, or to the alias it names. */
export const git: Program = (outer) => {
  const given = parseLeadingOptions(outer.args, GLOBAL);
  const [name, ...args] = given.operands;
  if (!name || given.has("help", "version") || args[0] === "--help" || args[0] === "-h") return {};

  const scope = fork(outer.scope);
  const { shared } = scope;
  scope.cwd = given.all("C").reduce(resolve, scope.cwd);
  const gitDir = given.get("git-dir") ?? scope.variables.get("GIT_DIR")?.[0];
  if (gitDir) scope.cwd = resolve(scope.cwd, gitDir).replace(/\/\.git$/, "");
  const { settings } = shared;
  for (const setting of [...given.all("c"), ...given.all("config-env")]) {
    const [, key = "", value = "true"] = /^([^=]*)(?:=(.*))?$/s.exec(setting) ?? [];
    shared.settings = new Map(shared.settings).set(key.toLowerCase(), value);
    // Git hands its `-c` settings down in the same variable.
    if (/^core\.hookspath/i.test(setting)) scope.variables.set("GIT_CONFIG_PARAMETERS", [setting]);
  }

  const call = callOf(name, args, scope);
  const start = shared.effects.length;
  const subcommand = [QUERIES, HISTORY, BRANCHES, WORKING_FILES].find((rows) => rows.has(name))?.get(name);
  const result = (subcommand ?? aliased)(call);
  shared.settings = settings;
  const skipped = skippedHooks(scope);
  const runsHooks = HISTORY.has(name) && (shared.effects.length > start || args.includes("--continue"));
  if (skipped && runsHooks) call.emit({ kind: "skip-hooks", what: skipped });
  return result;
};

function aliased({ name, args, scope, script, emit }: Call): ReturnType<Program> {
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
