import { join, posix } from "node:path";
import { parseNote, readIfPresent } from "../../base/files.ts";
import { type Package, siblingsOf, type Workspace } from "./workspace.ts";

/** A script of a package, or a target of an Nx project. */
export type Task = { owner: Package; name: string };

/** What Turborepo or Nx is told about a task. `outputs` are globs from the repository's root. */
export type Declared = {
  dependsOn: Task[];
  outputs: string[];
  /** The name by which Nx knows the package, where Nx may have a target that no script stands for. */
  nxProject?: string | undefined;
};

type TurboTask = { dependsOn?: string[]; outputs?: string[] };
type TurboFile = { tasks?: Record<string, TurboTask>; pipeline?: Record<string, TurboTask> };

type NxDependency = string | { target: string; dependencies?: boolean; projects?: string | string[] };
type NxTarget = {
  executor?: string;
  dependsOn?: NxDependency[];
  outputs?: string[];
  options?: { outputPath?: string };
};
type NxProject = { name?: string; implicitDependencies?: string[]; targets?: Record<string, NxTarget> };
type NxFile = { targetDefaults?: Record<string, NxTarget> };

/** Both runners allow comments and trailing commas. */
function readConfig<T>({ root }: Workspace, { folder }: Package, name: string): T | undefined {
  const keepStrings = (match: string) => (match.startsWith('"') ? match : "");
  const json = readIfPresent(join(root, folder, name))
    ?.replace(/"(?:\\.|[^"\\])*"|\/\/.*|\/\*[\s\S]*?\*\//g, keepStrings)
    .replace(/"(?:\\.|[^"\\])*"|,(?=\s*[}\]])/g, keepStrings);
  return parseNote<T>(json);
}

export const declaredTask = (workspace: Workspace, task: Task): Declared =>
  turboTask(workspace, task) ?? nxTask(workspace, task) ?? { dependsOn: [], outputs: [] };

/** Every walk of the graph asks again. A workspace is opened afresh for each run, so nothing here grows old. */
const knownDependencies = new WeakMap<Package, Package[]>();

/** The siblings that a package lists in its manifest or tells Nx about. */
export function dependenciesOf(workspace: Workspace, owner: Package): Package[] {
  const dependencies = knownDependencies.get(owner) ?? [
    ...siblingsOf(workspace, owner),
    ...nxProjectsNamed(workspace, nxProject(workspace, owner).implicitDependencies ?? []),
  ];
  knownDependencies.set(owner, dependencies);
  return dependencies;
}

const tasksOf = (owners: Package[], name: string): Task[] => owners.map((owner) => ({ owner, name }));

function turboTasks(workspace: Workspace, owner: Package): Record<string, TurboTask> | undefined {
  const file =
    readConfig<TurboFile>(workspace, owner, "turbo.json") ?? readConfig<TurboFile>(workspace, owner, "turbo.jsonc");
  return file?.tasks ?? file?.pipeline;
}

function turboTask(workspace: Workspace, { owner, name }: Task): Declared | undefined {
  const shared = turboTasks(workspace, workspace.top);
  if (!shared) return undefined;
  const turboName = (other: Package) => (other === workspace.top ? "//" : other.manifest.name);
  // In a monorepo, a task with no package in its name is for every package but the root.
  const isMonorepoRoot = owner === workspace.top && workspace.packages.length > 1;
  const inherited = shared[`${turboName(owner)}#${name}`] ?? (isMonorepoRoot ? undefined : shared[name]);
  const own = owner === workspace.top ? undefined : turboTasks(workspace, owner)?.[name];
  const setting = (key: keyof TurboTask) =>
    (own?.[key] ?? inherited?.[key] ?? []).flatMap((item) =>
      item === "$TURBO_EXTENDS$" ? (inherited?.[key] ?? []) : [item],
    );
  const resolve = (dependency: string): Task[] => {
    if (dependency.startsWith("^")) return tasksOf(dependenciesOf(workspace, owner), dependency.slice(1));
    const [packageName, task] = dependency.split("#");
    if (task === undefined) return [{ owner, name: dependency }];
    const named = workspace.packages.filter((other) => turboName(other) === packageName);
    return tasksOf(named, task);
  };
  return {
    dependsOn: setting("dependsOn").flatMap(resolve),
    outputs: setting("outputs")
      .filter((glob) => !glob.startsWith("!"))
      .map((glob) =>
        posix.join(glob.startsWith("$") ? workspace.top.folder : owner.folder, glob.replace(/^\$\w+\$/, ".")),
      ),
  };
}

function nxProject(workspace: Workspace, owner: Package): NxProject {
  const inManifest = owner.manifest.nx as NxProject | undefined;
  const inFile = readConfig<NxProject>(workspace, owner, "project.json");
  return {
    name: owner.manifest.name,
    ...inManifest,
    ...inFile,
    targets: { ...inManifest?.targets, ...inFile?.targets },
  };
}

const nxProjectsNamed = (workspace: Workspace, names: string[]): Package[] =>
  names.flatMap((name) => workspace.packages.filter((other) => nxProject(workspace, other).name === name));

function nxTask(workspace: Workspace, { owner, name }: Task): Declared | undefined {
  const file = readConfig<NxFile>(workspace, workspace.top, "nx.json");
  if (!file) return undefined;
  const project = nxProject(workspace, owner);
  const own = project.targets?.[name];
  const target = { ...(file.targetDefaults?.[own?.executor ?? ""] ?? file.targetDefaults?.[name]), ...own };
  const resolve = (dependency: NxDependency): Task[] => {
    if (typeof dependency === "string") {
      if (dependency.startsWith("^")) return tasksOf(dependenciesOf(workspace, owner), dependency.slice(1));
      // A colon either follows a project's name, or is part of a target's.
      const [projectName = "", ...rest] = dependency.split(":");
      const named = rest.length > 0 ? nxProjectsNamed(workspace, [projectName]) : [];
      return named.length > 0 ? tasksOf(named, rest.join(":")) : [{ owner, name: dependency }];
    }
    const { target: task, dependencies, projects = "self" } = dependency;
    if (dependencies || projects === "dependencies") return tasksOf(dependenciesOf(workspace, owner), task);
    return tasksOf(projects === "self" ? [owner] : nxProjectsNamed(workspace, [projects].flat()), task);
  };
  const locate = (glob: string) =>
    posix.join(
      workspace.top.folder,
      glob
        .replace("{options.outputPath}", target.options?.outputPath ?? "")
        .replace("{workspaceRoot}", ".")
        .replace("{projectRoot}", posix.relative(workspace.top.folder, owner.folder) || ".")
        .replace("{projectName}", project.name ?? ""),
    );
  return {
    dependsOn: (target.dependsOn ?? []).flatMap(resolve),
    outputs: (target.outputs ?? ["{options.outputPath}"]).filter((glob) => !glob.startsWith("!")).map(locate),
    nxProject: project.name,
  };
}
