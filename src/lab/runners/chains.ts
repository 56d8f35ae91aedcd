import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../../base/files.ts";
import { shellQuote } from "../../base/text.ts";
import { switchFile } from "./carry-on.ts";
import type { SuiteRequest } from "./result.ts";
import type { Addition } from "./stand-ins.ts";
import { onlyTestsWithGradle } from "./steps/jvm.ts";

/** What may stand before a runner's name. */
const LAUNCHER = String.raw`(\w+=\S* |(npx|c8|nyc|cross-env|(uv|poetry|pnpm|yarn|bundle) (run|exec))( --\S+)* )*(\S*/)?`;
const RUNNER = String.raw`vitest|jest|mocha|pytest|rspec|phpunit|(node|tsx)( \S+)* --test|python3? (-m (pytest|unittest)|manage\.py test)|(go|cargo|dotnet|make|mvnw?|gradlew?) test\S*|(npm|pnpm|yarn) (run )?(-s |--silent )?test\S*`;
const RUNS_TESTS = new RegExp(`^${LAUNCHER}(${RUNNER})( |$)`);

/**
 * In `jest && pytest`, one old jest failure would hide every pytest result. This lets each runner of such a chain
 * run, and keeps the failing exit code. Whatever else follows the runners still waits for all of them to pass.
 * Unlike `carry-on.ts`, it hides no exit code, so it also serves a command that does more than test.
 */
export function keepGoing(command: string): string {
  const unquoted = command.replace(/'[^'&]*'|"[^"&]*"/g, "");
  if (/['"`()|;#{}\\\n]/.test(unquoted)) return command;
  const groups: string[][] = [];
  const given = command.split("&&").map((text) => text.trim());
  for (const part of given.map(continueGradle)) {
    const group = groups.at(-1);
    if (group && RUNS_TESTS.test(part) && RUNS_TESTS.test(group[0] ?? "")) group.push(part);
    else groups.push([part]);
  }
  const runAll = (parts: string[]) =>
    `(failed=0; ${parts.map((part) => `${part} || failed=$?`).join("; ")}; exit $failed)`;
  if (groups.every((parts, at) => parts.length === 1 && parts[0] === given[at])) return command;
  return groups.map((parts) => (parts.length > 1 ? runAll(parts) : parts[0])).join(" && ");
}

/** Gradle is not heard from inside, but has an option to go on to its other projects. */
function continueGradle(command: string): string {
  const [program = "", ...args] = command.split(/\s+/);
  const needsOption = /(^|\/)gradlew?$/.test(program) && !args.includes("--continue") && onlyTestsWithGradle(args);
  return needsOption ? `${command} --continue` : command;
}

/** A replayed task runs no test, and a task whose failure Pawl hid must not be remembered as a success. */
const noCache = (scratch: string) => ({
  TURBO_CACHE: "local:,remote:",
  // For versions before 2.3, and for a command that turns the cache on again.
  TURBO_CACHE_DIR: join(scratch, "turbo"),
  NX_SKIP_NX_CACHE: "true",
  // A daemon would keep variables that name the scratch folder.
  NX_DAEMON: "false",
});
const CACHE_SETTINGS = /^(TURBO_(CACHE(_DIR)?|FORCE|REMOTE_ONLY|REMOTE_CACHE_READ_ONLY)|NX_SKIP_NX_CACHE|NX_DAEMON)$/;

export const withoutCacheSettings = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !CACHE_SETTINGS.test(name)));

/** What the environment needs, so that the programs that the command starts run all of their tests. */
export function keepGoingEnv({ env }: SuiteRequest, root: string, scratch: string): Record<string, Addition> {
  const added: Record<string, Addition> = {};
  for (const [name, text] of Object.entries(noCache(scratch))) added[name] = { text, separator: "" };
  const shell = env.npm_config_script_shell ? undefined : writeScriptShell(root, scratch);
  if (shell) added.npm_config_script_shell = { text: shell, separator: "" };
  if (existsSync(switchFile(scratch))) added.MAVEN_OPTS = { text: "-Dmaven.test.failure.ignore=true", separator: " " };
  return added;
}

/** A shell for npm, pnpm and Yarn that does the same to package.json's scripts. Undefined where none needs it. */
function writeScriptShell(root: string, scratch: string): string | undefined {
  const read = (name: string) => readIfPresent(join(root, name)) ?? "";
  const strings = read("package.json").match(/"(?:\\["\\/]|[^"\\\n\r\t])*"/g) ?? [];
  const chains = strings.map((text): string => JSON.parse(text)).filter((script) => keepGoing(script) !== script);
  if (chains.length === 0 || read(".npmrc").includes("script-shell")) return undefined;
  const cases = chains.map((script) => `${shellQuote(script)}) exec sh -c ${shellQuote(keepGoing(script))};;`);
  const shell = join(scratch, "script-shell");
  writeFileSync(shell, ["#!/bin/sh", "case $2 in", ...cases, "esac", 'exec sh "$@"', ""].join("\n"), { mode: 0o755 });
  return shell;
}
