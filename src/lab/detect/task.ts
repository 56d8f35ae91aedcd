import type { Package } from "./workspace.ts";

/** A script of a package, or a target of an Nx project. */
export type Task = { owner: Package; name: string };

/** What Turborepo or Nx is told about a task. `outputs` are globs from the repository's root. */
export type TaskSettings = {
  dependsOn: Task[];
  outputs: string[];
  /** The name by which Nx knows the package, where Nx may have a target that no script stands for. */
  nxProject?: string | undefined;
};

export const tasksOf = (owners: Package[], name: string): Task[] => owners.map((owner) => ({ owner, name }));

export const isSameTask = (one: Task, other: Task): boolean => one.owner === other.owner && one.name === other.name;
