import { join, posix } from "node:path";
import { readIfPresent } from "../../util/files.ts";
import {
  type NxDependency,
  type NxProject,
  parseNxProject,
  parseNxSettings,
  parseTurboSettings,
  type TurboTask,
} from "./manifests.ts";
import { type Task, type TaskSettings, tasksOf } from "./task.ts";
import { type Package, type PackageWorkspace, siblingsOf } from "./workspace.ts";

const readFile = ({ root }: PackageWorkspace, { folder }: Package, name: string): string | undefined =>
  readIfPresent(join(root, folder, name));

export const taskSettings = (workspace: PackageWorkspace, task: Task): TaskSettings =>
  turboSettings(workspace, task) ?? nxSettings(workspace, task) ?? { dependsOn: [], outputs: [] };

/** Every walk of the graph asks again. A workspace is opened afresh for each run, so nothing here grows old. */
const knownDependencies = new WeakMap<Package, Package[]>();

/** The siblings that a package lists in its manifest or tells Nx about. */
export function dependenciesOf(workspace: PackageWorkspace, owner: Package): Package[] {
  const dependencies = knownDependencies.get(owner) ?? [
    ...siblingsOf(workspace, owner),
    ...nxProjectsNamed(workspace, nxProject(workspace, owner).implicitDependencies ?? []),
  ];
  knownDependencies.set(owner, dependencies);
  return dependencies;
}

function turboTasks(workspace: PackageWorkspace, owner: Package) {
  const read = (name: string) => parseTurboSettings(readFile(workspace, owner, name));
  const file = read("turbo.json") ?? read("turbo.jsonc");
  return file?.tasks ?? file?.pipeline;
}

const turboName = ({ top }: PackageWorkspace, owner: Package) => (owner === top ? "//" : owner.manifest.name);

function turboSettings(workspace: PackageWorkspace, { owner, name }: Task): TaskSettings | undefined {
  const shared = turboTasks(workspace, workspace.top);
  if (!shared) return undefined;
  // In a monorepo, a task with no package in its name is for every package but the root.
  const isMonorepoRoot = owner === workspace.top && workspace.packages.length > 1;
  const inherited = shared[`${turboName(workspace, owner)}#${name}`] ?? (isMonorepoRoot ? undefined : shared[name]);
  const own = owner === workspace.top ? undefined : turboTasks(workspace, owner)?.[name];
  const setting = (key: keyof TurboTask) => {
    const fromRoot = inherited?.[key] ?? [];
    return (own?.[key] ?? fromRoot).flatMap((item) => (item === "$TURBO_EXTENDS$" ? fromRoot : [item]));
  };
  // A glob may start with `$TURBO_ROOT$`.
  const fromRepositoryRoot = (glob: string) =>
    posix.join(glob.startsWith("$") ? workspace.top.folder : owner.folder, glob.replace(/^\$\w+\$/, "."));
  return {
    dependsOn: setting("dependsOn").flatMap((dependency) => turboDependency(workspace, owner, dependency)),
    outputs: withoutExclusions(setting("outputs")).map(fromRepositoryRoot),
  };
}

const withoutExclusions = (globs: string[]): string[] => globs.filter((glob) => !glob.startsWith("!"));

function turboDependency(workspace: PackageWorkspace, owner: Package, dependency: string): Task[] {
  if (dependency.startsWith("^")) return tasksOf(dependenciesOf(workspace, owner), dependency.slice(1));
  const [packageName, task] = dependency.split("#");
  if (task === undefined) return [{ owner, name: dependency }];
  const named = workspace.packages.filter((other) => turboName(workspace, other) === packageName);
  return tasksOf(named, task);
}

function nxProject(workspace: PackageWorkspace, owner: Package): NxProject {
  const inManifest = owner.manifest.nx;
  const inFile = parseNxProject(readFile(workspace, owner, "project.json"));
  return {
    name: owner.manifest.name,
    ...inManifest,
    ...inFile,
    targets: { ...inManifest?.targets, ...inFile?.targets },
  };
}

const nxProjectsNamed = (workspace: PackageWorkspace, names: string[]): Package[] =>
  names.flatMap((name) => workspace.packages.filter((other) => nxProject(workspace, other).name === name));

function nxSettings(workspace: PackageWorkspace, { owner, name }: Task): TaskSettings | undefined {
  const file = parseNxSettings(readFile(workspace, workspace.top, "nx.json"));
  if (!file) return undefined;
  const project = nxProject(workspace, owner);
  const own = project.targets?.[name];
  const defaults = file.targetDefaults?.[own?.executor ?? ""] ?? file.targetDefaults?.[name];
  const target = { ...defaults, ...own };
  const fromRepositoryRoot = (glob: string) => {
    const filledIn = glob
      .replace("{options.outputPath}", target.options?.outputPath ?? "")
      .replace("{workspaceRoot}", ".")
      .replace("{projectRoot}", posix.relative(workspace.top.folder, owner.folder) || ".")
      .replace("{projectName}", project.name ?? "");
    return posix.join(workspace.top.folder, filledIn);
  };
  return {
    dependsOn: (target.dependsOn ?? []).flatMap((dependency) => nxDependency(workspace, owner, dependency)),
    outputs: withoutExclusions(target.outputs ?? ["{options.outputPath}"]).map(fromRepositoryRoot),
    nxProject: project.name,
  };
}

function nxDependency(workspace: PackageWorkspace, owner: Package, dependency: NxDependency): Task[] {
  if (typeof dependency === "string") {
    if (dependency.startsWith("^")) return tasksOf(dependenciesOf(workspace, owner), dependency.slice(1));
    // A colon either follows a project's name, or is part of a target's.
    const [projectName = "", ...rest] = dependency.split(":");
    const named = rest.length > 0 ? nxProjectsNamed(workspace, [projectName]) : [];
    return named.length > 0 ? tasksOf(named, rest.join(":")) : [{ owner, name: dependency }];
  }
  const { target, dependencies, projects = "self" } = dependency;
  if (target === undefined) return [];
  if (dependencies || projects === "dependencies") return tasksOf(dependenciesOf(workspace, owner), target);
  return tasksOf(projects === "self" ? [owner] : nxProjectsNamed(workspace, [projects].flat()), target);
}
