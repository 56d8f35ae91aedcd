import type { Repository } from "../git/locate.ts";
import type { Project } from "../workspace/files/project.ts";

/** Where commands run: the person's working files, or the private checkout. */
export type RunFolder = {
  root: string;
  env: NodeJS.ProcessEnv;
  /** Nothing here is the person's, so Pawl may delete and rewrite files. */
  isPrivate: boolean;
  /** A folder outside `root` for what Pawl remembers about this folder. Losing it only costs time. */
  notes: string;
};

/** What is the same for every run of one lab. */
export type LabSetup = Project & {
  /** All of the repository's worktrees. */
  checkouts: Repository[];
  main: Repository;
  home: string;
  onOutput?: ((text: string) => void) | undefined;
};

/** `relocate` rewrites a command that names the person's checkout. */
export type RunContext = { runFolder: RunFolder; logFile: string; relocate?: (command: string) => string };
