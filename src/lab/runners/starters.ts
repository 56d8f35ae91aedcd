import { renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { digest } from "../../util/digest.ts";
import { draftOf, writeAtomically } from "../../util/files.ts";
import { privateFolder } from "../private-folder.ts";
import nodeStarter from "./injected/start-node.cjs?raw" with { type: "text" };
import rspecStarter from "./injected/start-rspec.rb?raw" with { type: "text" };
import rubyStarter from "./injected/start-ruby.rb?raw" with { type: "text" };

// A daemon that the test command starts keeps Pawl's variables after the run's folder is gone. Node, Ruby and npm fail
// if a variable names a missing file, so theirs name files in a folder that stays.

const STARTERS = { "node.cjs": nodeStarter, "ruby.rb": rubyStarter, "rspec.rb": rspecStarter };

const FOLDER = "pawl-start";

const lastingFolder = (scratch: string) => privateFolder(dirname(scratch), FOLDER);

export const isStarter = (file: string): boolean =>
  Object.hasOwn(STARTERS, basename(file)) && basename(dirname(file)).startsWith(FOLDER);

/** Writes a script that loads the run's own while there is one, and gives its path. */
export function writeStarter(scratch: string, name: keyof typeof STARTERS): string {
  const starter = join(lastingFolder(scratch), name);
  writeAtomically(starter, STARTERS[name]);
  return starter;
}

/**
 * Turborepo passes on NODE_OPTIONS and drops the variables that it does not know. So the starter's path also says which
 * run it is for, as `<scratch>/../<folder>/node.cjs`. Node resolves `..` without looking at the disk.
 */
export const byWayOfRun = (scratch: string, starter: string): string => scratch + sep + relative(scratch, starter);

/** Writes a program that needs nothing from the run, and gives its path. Runs that need the same one share it. */
export function writeLastingProgram(scratch: string, text: string): string {
  const program = join(lastingFolder(scratch), digest(text).slice(0, 12));
  const draft = draftOf(program);
  writeFileSync(draft, text, { mode: 0o700 });
  renameSync(draft, program);
  return program;
}
