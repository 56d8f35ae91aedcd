import type { Folder } from "../../lab/detect/folder.ts";

/** A step of a GitHub Actions job. */
export type Step =
  { uses: string; with?: Record<string, string | boolean> } | { run: string; "working-directory"?: string };

/** A folder where the config runs something. `commands` has a line for each. */
export type Use = { root: string; folder: Folder; commands: string };

export const runIn = ({ path }: Folder, ...lines: string[]): Step => ({
  run: lines.join("\n"),
  ...(path !== "." && { "working-directory": path }),
});

export const calls = ({ commands }: Use, program: string): boolean =>
  new RegExp(`(^|[\\s/"'])${program}($|[\\s"'])`).test(commands);
