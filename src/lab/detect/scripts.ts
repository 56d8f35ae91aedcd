import type { Package } from "./workspace.ts";

const CALLS_SCRIPTS = /^(\w+=\S* +)*(npm|pnpm|yarn|bun|node --run|run-[sp]|npm-run-all2?|concurrently)\b/;
const TASK_RUNNER = /(^|[\s/])(turbo|nx|lerna) /;
const NAMES_BUILD = /\s["']?(npm:)?(build|compile)["']?(\s|$)/;
const EMITS_WITH_TSC = /(^|[\s/])tsc(\s|$)(?!.*--noEmit)/;
const ACROSS_WORKSPACE = [
  /\b(turbo|nx|lerna|workspaces?)\b/,
  /\s--?ws\b/,
  /\b(pnpm|bun)\b[^&;|]*\s(-r|-F|(--)?recursive|--filter|--parallel)\b/,
];

/** The simple commands that `command` leads to through the package's scripts, and the names of those scripts. */
export function followScripts(command: string, { manifest }: Package): { commands: string[]; scripts: string[] } {
  const commands: string[] = [];
  const scripts: string[] = [];
  const visit = (text: string) => {
    for (const part of text.split(/&&|\|\||;/).map((words) => words.trim())) {
      commands.push(part);
      const words = CALLS_SCRIPTS.test(part) ? part.split(/[\s"']+/) : [];
      for (const name of words.flatMap((word) => [`pre${word}`, word])) {
        const script = manifest.scripts?.[name];
        if (typeof script !== "string" || scripts.includes(name)) continue;
        scripts.push(name);
        visit(script);
      }
    }
  };
  visit(command);
  return { commands, scripts };
}

/** Whether `command` hands over to a program that builds what the tests depend on by itself. */
export const usesTaskRunner = (command: string, owner: Package): boolean =>
  followScripts(command, owner).commands.some((part) => TASK_RUNNER.test(part));

/** Whether `command` runs the scripts of the workspace's other packages. */
export const runsWorkspaceScripts = (command: string, owner: Package): boolean =>
  followScripts(command, owner).commands.some((part) => ACROSS_WORKSPACE.some((pattern) => pattern.test(part)));

/** Whether `command` builds the package as part of testing it. */
export function buildsItself(command: string, owner: Package): boolean {
  const buildScript = owner.manifest.scripts?.build;
  const buildCommands = buildScript ? followScripts(buildScript, owner).commands : [];
  // Where a bundler makes the output, `tsc` only checks the types.
  const buildsWithTsc = !buildScript || buildCommands.some((part) => EMITS_WITH_TSC.test(part));
  const builds = (part: string) =>
    part === buildCommands.at(-1) ||
    (CALLS_SCRIPTS.test(part) && NAMES_BUILD.test(part)) ||
    (buildsWithTsc && EMITS_WITH_TSC.test(part));
  return followScripts(command, owner).commands.some(builds);
}
