import type { Package } from "./workspace.ts";

const CALLS_SCRIPTS = /^(\w+=\S* +)*(npm|pnpm|yarn|bun|node --run|run-[sp]|npm-run-all2?|concurrently)\b/;
const TASK_RUNNER = /(^|[\s/])(turbo|nx|lerna) /;
const CALLS_BUILD = /\s["']?(npm:)?(build|compile)["']?(\s|$)/;
const EMITS_WITH_TSC = /(^|[\s/])tsc(\s|$)(?!.*--noEmit)/;

/** The simple commands that `command` leads to through the package's scripts, and the names of those scripts. */
export function follow(command: string, { manifest }: Package): { commands: string[]; scripts: string[] } {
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
  follow(command, owner).commands.some((part) => TASK_RUNNER.test(part));

/** Whether `command` builds the package as part of testing it. */
export function buildsItself(command: string, owner: Package): boolean {
  const build = owner.manifest.scripts?.build;
  // Where a bundler makes the output, `tsc` only checks the types.
  const buildsWithTsc = !build || follow(build, owner).commands.some((part) => EMITS_WITH_TSC.test(part));
  const lastStep = build && follow(build, owner).commands.at(-1);
  return follow(command, owner).commands.some(
    (part) =>
      part === lastStep ||
      (CALLS_SCRIPTS.test(part) && CALLS_BUILD.test(part)) ||
      (buildsWithTsc && EMITS_WITH_TSC.test(part)),
  );
}
