import type { TreeId } from "../util/ids.ts";
import type { Selection, TestRun } from "./test-run.ts";

/** A run of the working files. Tests may write snapshots, so `tree` is their fingerprint after it. */
export type WorkingRun = {
  run: TestRun;
  tree: TreeId;
  /** Other files that changed while the tests ran. The run is then not about `tree`, which is the one from before it. */
  disturbed: string[];
};

export type WorkingRunOptions = {
  selection?: Selection;
  /** Uses each suite's quicker command. */
  fast?: boolean | undefined;
  /** Whether a run of the same files, stored at that time, will do. */
  reuses: (run: TestRun, at: number) => boolean;
  /** The log's name, so that a second look does not replace the log of the run that the agent asked for. */
  log?: string;
  /** The fingerprint of the working files, where the caller has just taken it. */
  tree?: TreeId;
};

/** `output` has no colours, secrets or absolute paths of the checkout. */
export type CheckResult = { exitCode: number | null; output: string; tail: string };

/** For one run: working files to put beside the tree, and ignored ones that the private checkout is to do without. */
export type FileOverrides = { extra?: string[] | undefined; withheld?: string[] };

/** The only way to run a project's tests and checks. Every run is checked for whose code it saw. */
export interface Lab {
  /** Tests the working files where they are. */
  runWorkingFiles(options: WorkingRunOptions): Promise<WorkingRun>;
  /** What an earlier run of the working files gave when they held `tree`, if every suite has one that will do. */
  recall(tree: TreeId, reuses: WorkingRunOptions["reuses"]): WorkingRun | undefined;
  /** Tests any content in the private checkout. The same question gets the same answer, unless it is asked `again`. */
  run(tree: TreeId, selection?: Selection, options?: FileOverrides & { again?: boolean }): Promise<TestRun>;
  /** Runs a linter or a type checker on `tree`, or without one on the working files. */
  check(command: string, log: string, tree?: TreeId, extra?: string[]): Promise<CheckResult>;
  /** Changes with what a run of the working files can read and no fingerprint holds, such as ignored files. */
  surroundings(): string;
  /** Ignored files that the private checkout has, other than dependencies. */
  ignoredData(): string[];
  /** Ignored files that the private checkout lacks because of their size. */
  leftOut(): string[];
  /** Working files that a run of them sees, and that its fingerprint does not hold. */
  leftAlone(): string[];
  /** Ignored working files that may stand in for the source of `tree`: old build output, and new code. */
  suspectFiles(tree: TreeId): string[];
}
