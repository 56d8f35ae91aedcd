import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../../base/files.ts";
import { shellQuote } from "../../base/text.ts";
import type { SuiteRequest } from "./result.ts";
import type { Addition } from "./stand-ins.ts";

/** What may stand before a runner's name. */
const LAUNCHER = String.raw`(\w+=\S* |(npx|c8|nyc|cross-env|(uv|poetry|pnpm|yarn|bundle) (run|exec))( --\S+)* )*(\S*/)?`;
const RUNNER = String.raw`vitest|jest|mocha|pytest|rspec|phpunit|(node|tsx)( \S+)* --test|python3? (-m (pytest|unittest)|manage\.py test)|(go|cargo|dotnet|make) test\S*|(npm|pnpm|yarn) (run )?(-s |--silent )?test\S*`;
const RUNS_TESTS = new RegExp(`^${LAUNCHER}(${RUNNER})( |$)`);

/**
 * In `jest && pytest`, one old jest failure would hide every pytest result. This lets each runner of such a chain
 * run, and keeps the failing exit code. Whatever else follows the runners still waits for all of them to pass.
 */
export function keepGoing(command: string): string {
  const unquoted = command.replace(/'[^'&]*'|"[^"&]*"/g, "");
  if (/['"`()|;#{}\\\n]/.test(unquoted)) return command;
  const groups: string[][] = [];
  for (const part of command.split("&&").map((text) => text.trim())) {
    const group = groups.at(-1);
    if (group && RUNS_TESTS.test(part) && RUNS_TESTS.test(group[0] ?? "")) group.push(part);
    else groups.push([part]);
  }
  const runAll = (parts: string[]) =>
    `(failed=0; ${parts.map((part) => `${part} || failed=$?`).join("; ")}; exit $failed)`;
  if (groups.every((parts) => parts.length === 1)) return command;
  return groups.map((parts) => (parts.length > 1 ? runAll(parts) : parts[0])).join(" && ");
}

/** What the environment needs, so that the programs that the command starts go on past a failure too. */
export function keepGoingEnv({ env }: SuiteRequest, root: string, scratch: string): Record<string, Addition> {
  const shell = env.npm_config_script_shell ? undefined : writeScriptShell(root, scratch);
  return shell ? { npm_config_script_shell: { text: shell, separator: "" } } : {};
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
