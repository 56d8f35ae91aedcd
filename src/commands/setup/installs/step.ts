import type { Folder } from "../../../lab/detect/folder.ts";

/** A step of a GitHub Actions job. */
export type WorkflowStep =
  { uses: string; with?: Record<string, string | boolean> } | { run: string; "working-directory"?: string };

/** A folder where the config runs something. `commands` has a line for each. */
export type CommandsInFolder = { root: string; folder: Folder; commands: string };

export const runIn = ({ path }: Folder, ...lines: string[]): WorkflowStep => ({
  run: lines.join("\n"),
  ...(path !== "." && { "working-directory": path }),
});

/** `program` may be a regular expression. */
export const calls = ({ commands }: CommandsInFolder, program: string): boolean =>
  new RegExp(`(^|[\\s/"'])${program}($|[\\s"'])`).test(commands);
