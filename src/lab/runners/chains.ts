import { join } from "node:path";
import { readIfPresent } from "../../util/files.ts";
import { shellQuote } from "../../util/text.ts";
import { writeLastingProgram } from "./starters.ts";
import { onlyTestsWithGradle } from "./steps/jvm.ts";

const ASSIGNMENT = String.raw`\w+=\S* `;
const LAUNCHER = String.raw`(npx|c8|nyc|cross-env|(uv|poetry|pnpm|yarn|bundle) (run|exec))( --\S+)* `;
const FOLDER = String.raw`\S*/`;
const RUNNER = [
  "vitest|jest|mocha|pytest|rspec|phpunit",
  String.raw`(node|tsx)( \S+)* --test`,
  String.raw`python3? (-m (pytest|unittest)|manage\.py test)`,
  String.raw`(go|cargo|dotnet|make|mvnw?|gradlew?) test\S*`,
  String.raw`(npm|pnpm|yarn) (run )?(-s |--silent )?test\S*`,
].join("|");
const STARTS_RUNNER = new RegExp(`^(${ASSIGNMENT}|${LAUNCHER})*(${FOLDER})?(${RUNNER})( |$)`);

const QUOTED_WITHOUT_AMPERSAND = /'[^'&]*'|"[^"&]*"/g;
const SHELL_SYNTAX = /['"`()|;#{}\\\n]/;
const JSON_STRING = /"(?:\\["\\/]|[^"\\\n\r\t])*"/g;

/**
 * In `jest && pytest`, one old jest failure would hide every pytest result. This rewrites such a chain so that each
 * runner runs, and keeps the failing exit code. Whatever else follows the runners still waits for all of them to pass.
 * Unlike `carry-on.ts`, it hides no exit code, so it also serves a command that does more than test.
 */
export function runEveryRunner(command: string): string {
  const isPlainChain = !SHELL_SYNTAX.test(command.replace(QUOTED_WITHOUT_AMPERSAND, ""));
  if (!isPlainChain) return command;
  const parts = command.split("&&").map((part) => part.trim());
  const rewritten = groupRunners(parts.map(continueGradle)).map(runAll).join(" && ");
  return rewritten === parts.join(" && ") ? command : rewritten;
}

/** Runners that follow each other form one group. Any other command is a group of its own. */
function groupRunners(commands: string[]): string[][] {
  const groups: string[][] = [];
  for (const command of commands) {
    const group = groups.at(-1);
    if (group && STARTS_RUNNER.test(command) && STARTS_RUNNER.test(group[0] ?? "")) group.push(command);
    else groups.push([command]);
  }
  return groups;
}

function runAll(commands: string[]): string {
  if (commands.length === 1) return commands.join();
  const guarded = commands.map((command) => `${command} || failed=$?`);
  return `(failed=0; ${guarded.join("; ")}; exit $failed)`;
}

/** Pawl injects nothing into Gradle, which has its own option to go on to its other projects. */
function continueGradle(command: string): string {
  const [program = "", ...args] = command.split(/\s+/);
  const needsOption = /(^|\/)gradlew?$/.test(program) && !args.includes("--continue") && onlyTestsWithGradle(args);
  return needsOption ? `${command} --continue` : command;
}

/**
 * Writes a shell for npm, pnpm and Yarn that rewrites the chains in package.json's scripts in the same way, and gives
 * its path. Undefined where no script needs it, or the project has a shell of its own.
 */
export function writeScriptShell(root: string, scratch: string, env: NodeJS.ProcessEnv): string | undefined {
  const read = (name: string) => readIfPresent(join(root, name)) ?? "";
  if (env.npm_config_script_shell || read(".npmrc").includes("script-shell")) return undefined;
  const strings = (read("package.json").match(JSON_STRING) ?? []).map((text): string => JSON.parse(text));
  const chains = strings.filter((script) => runEveryRunner(script) !== script);
  if (chains.length === 0) return undefined;
  const cases = chains.map((script) => `${shellQuote(script)}) exec sh -c ${shellQuote(runEveryRunner(script))};;`);
  return writeLastingProgram(scratch, ["#!/bin/sh", "case $2 in", ...cases, "esac", 'exec sh "$@"', ""].join("\n"));
}
