import { posix } from "node:path";
import type { Config, Suite } from "../../ticket/config/config.ts";
import { classify, isCode } from "../../ticket/config/paths.ts";
import { once } from "../../util/once.ts";
import { shellQuote } from "../../util/text.ts";
import { openFolder } from "./folder.ts";
import { type BuiltImports, type BuiltPackage, builtImports } from "./imports.ts";
import { isInside } from "./is-inside.ts";
import { entryPoints, findIgnored, type TreeOnDisk, usualOutputs } from "./outputs.ts";
import { EXEC, packageManager } from "./package-manager.ts";
import { buildsItself, followScripts, runsWorkspaceScripts, usesTaskRunner } from "./scripts.ts";
import { isSameTask, type Task, tasksOf } from "./task.ts";
import { dependenciesOf, taskSettings } from "./task-runners.ts";
import { openPackageWorkspace, ownerOf, type Package, type PackageWorkspace, workspaceFolder } from "./workspace.ts";

/** Paths are from the repository's root. */
export type Build = {
  command: string;
  folder: string;
  /** The git-ignored paths that it is known to write. It may write others. */
  outputs: string[];
  /** Whether a change to this file calls for building again. */
  reads(path: string): boolean;
};

const OTHER_LANGUAGE = /\b(pytest|unittest|manage\.py|go test|cargo|rspec|rake|phpunit|mvnw?|gradlew?|dotnet)\b/;
const BUILD_TASK = /build|compile|bundle/;
const CHECK_TASK = /^(test|lint|format|check|type-?check)/;
const TYPES_FILE = /\.d\.[cm]?ts$/;
/** From the package's folder. Narrower than `paths.tests`, since `src/test/helper.ts` may well be built and shipped. */
const ONLY_A_TEST = /^(tests?|spec)\/|(^|\/)__(tests|snapshots)__\/|\.(test|spec)\.\w+$/;

/** What must be built before the tests run, each after what it depends on. `notes` is a folder for caches. */
export function detectBuilds(checkout: TreeOnDisk, config: Config, notes: string): Build[] {
  const suites = config.test.suites.filter(({ command }) => !OTHER_LANGUAGE.test(command));
  const tops = suites.map((suite) => workspaceFolder(checkout.root, folderOf(suite)));
  return [...new Set(tops)].flatMap((top) => {
    const workspace = openPackageWorkspace(checkout.root, top);
    if (!workspace) return [];
    const tested = suites.filter((_, index) => tops[index] === top).flatMap((suite) => testedBy(suite, workspace));
    return tested.length > 0 ? buildsIn(workspace, tested, { checkout, config, notes }) : [];
  });
}

type Context = { checkout: TreeOnDisk; config: Config; notes: string };

function buildsIn(workspace: PackageWorkspace, tested: TestedPackage[], { checkout, config, notes }: Context): Build[] {
  const built = builtPackages(checkout, workspace);
  const imports = builtImports({ checkout, workspace, built, testGlobs: config.paths.tests, notes });
  const wanted = tested.flatMap((test) => neededBy(test, workspace, built, imports));
  const tasks = withPrerequisites(wanted, (task) => prerequisites(task, workspace));
  const declaredOutputs = (task: Task) => taskSettings(workspace, task).outputs;
  const ignored = findIgnored(checkout, tasks.flatMap(declaredOutputs));

  const outputsOf = (task: Task) => {
    const declared = declaredOutputs(task).flatMap((glob) => ignored(glob) ?? []);
    const own = built.find(({ folder }) => folder === task.owner.folder);
    if (!own || !BUILD_TASK.test(task.name)) return declared;
    // A package that offers its source is not built merely because it lies between two that are.
    const isUsed = own.entryPoints.length > 0 || wanted.some((other) => isSameTask(other, task));
    return isUsed ? [...new Set([...declared, ...own.outputs])] : declared;
  };
  return tasks.flatMap((task) => {
    const command = commandFor(task, workspace);
    const outputs = outputsOf(task);
    if (!command || outputs.length === 0 || CHECK_TASK.test(task.name)) return [];
    const runsBuiltTests = tested.some((test) => test.owner === task.owner && namesOutput(test, outputs));
    return [{ command, folder: task.owner.folder, outputs, reads: inputsOf(task, workspace, config, runsBuiltTests) }];
  });
}

/** `command` tests the package from its folder. It is empty where a runner above the package finds its tests. */
type TestedPackage = { owner: Package; command: string; isSuite: boolean };

const folderOf = ({ cwd = "." }: Suite): string => posix.join(cwd, ".").replace(/\/$/, "");

/** Leaves out a suite that builds all it needs. A command at the top of a workspace may test any package in it. */
function testedBy(suite: Suite, workspace: PackageWorkspace): TestedPackage[] {
  const { command } = suite;
  const owner = ownerOf(workspace, folderOf(suite));
  if (!owner || usesTaskRunner(command, owner)) return [];
  if (owner !== workspace.top) return [{ owner, command, isSuite: true }];
  if (buildsItself(command, owner)) return [];
  const runsTheirScripts = runsWorkspaceScripts(command, owner);
  const members = workspace.packages.filter((member) => member !== owner);
  return [
    { owner, command, isSuite: true },
    ...members.map((member) => ({ owner: member, command: runsTheirScripts ? "npm test" : "", isSuite: false })),
  ];
}

/** The packages that can be built and have somewhere git-ignored to write. */
function builtPackages(checkout: TreeOnDisk, workspace: PackageWorkspace): BuiltPackage[] {
  const buildable = workspace.packages.filter((owner) => commandFor({ owner, name: "build" }, workspace));
  const candidates = (owner: Package) => [...entryPoints(owner), ...usualOutputs(owner)];
  const ignored = findIgnored(checkout, buildable.flatMap(candidates));
  return buildable
    .map((owner) => ({
      folder: owner.folder,
      name: owner.manifest.name,
      outputs: [...new Set(candidates(owner).flatMap((path) => ignored(path) ?? []))],
      entryPoints: entryPoints(owner).filter((path) => ignored(path) && !TYPES_FILE.test(path)),
    }))
    .filter(({ outputs }) => outputs.length > 0);
}

/** The tasks that must run before a package's tests. */
function neededBy(
  test: TestedPackage,
  workspace: PackageWorkspace,
  built: BuiltPackage[],
  imports: BuiltImports,
): Task[] {
  const { owner, command } = test;
  const hasTestScript = Boolean(owner.manifest.scripts?.test);
  // An example or a site may depend on every package, and have no tests.
  if (!hasTestScript && !test.isSuite && !imports.has(owner)) return [];
  const scripts = new Set(followScripts(command, owner).scripts);
  if (hasTestScript) scripts.add("test");
  const declared = [...scripts].flatMap((name) => taskSettings(workspace, { owner, name }).dependsOn);
  const siblings = withDependencies(dependenciesOf(workspace, owner), workspace).map(({ folder }) => folder);
  const imported = imports.get(owner) ?? [];
  const used = built.filter(
    ({ folder, outputs, entryPoints }) =>
      (entryPoints.length > 0 && siblings.includes(folder)) ||
      imported.includes(folder) ||
      (folder === owner.folder && namesOutput(test, outputs)),
  );
  const usedPackages = workspace.packages.filter(({ folder }) => used.some((other) => other.folder === folder));
  const tasks = [...declared, ...tasksOf(usedPackages, "build")];
  return buildsItself(command, owner) ? tasks.filter((task) => !isSameTask(task, { owner, name: "build" })) : tasks;
}

/** Whether the test command runs files from the build's output, as `node --test dist/test` does. */
function namesOutput({ owner, command }: TestedPackage, outputs: string[]): boolean {
  const words = followScripts(command, owner).commands.flatMap((part) => part.split(/[\s"']+/));
  return words.some((word) => outputs.some((output) => isInside(posix.join(owner.folder, word), output)));
}

/** Whatever a task runner declares, a build comes after those of the package's dependencies. */
function prerequisites(task: Task, workspace: PackageWorkspace): Task[] {
  const siblings = task.name === "build" ? dependenciesOf(workspace, task.owner) : [];
  return [...taskSettings(workspace, task).dependsOn, ...tasksOf(siblings, "build")];
}

/** `tasks` and all that they lead to, each after its prerequisites. A cycle is cut where it closes. */
function withPrerequisites(tasks: Task[], before: (task: Task) => Task[]): Task[] {
  const seen = new Set<string>();
  const visit = (task: Task): Task[] => {
    const id = `${task.owner.folder}#${task.name}`;
    if (seen.has(id)) return [];
    seen.add(id);
    return [...before(task).flatMap(visit), task];
  };
  return tasks.flatMap(visit);
}

function withDependencies(packages: Package[], workspace: PackageWorkspace): Package[] {
  const all = new Set(packages);
  // The loop also visits what it adds.
  for (const owner of all) {
    for (const dependency of dependenciesOf(workspace, owner)) all.add(dependency);
  }
  return [...all];
}

function commandFor(task: Task, workspace: PackageWorkspace): string | undefined {
  const { owner, name } = task;
  const manager = () => packageManager(openFolder(workspace.root, [], workspace.top.folder));
  if (owner.manifest.scripts?.[name]) return `${manager()} run ${shellQuote(name)}`;
  const { nxProject } = taskSettings(workspace, task);
  if (!nxProject || owner === workspace.top) return undefined;
  // Only Nx knows the targets that its plugins add, and `run-many` passes where there is none.
  const selection = `-t ${shellQuote(name)} -p ${shellQuote(nxProject)}`;
  return `NX_DAEMON=false ${EXEC[manager()]} nx run-many ${selection} --skip-nx-cache`;
}

/** Files in no package count too: they are shared configs and build scripts. */
function inputsOf(task: Task, workspace: PackageWorkspace, config: Config, runsBuiltTests: boolean): Build["reads"] {
  // The root's own dependencies are there for every package, as a shared compiler config often is.
  const sources = once(() => {
    const earlier = withPrerequisites([task], (later) => prerequisites(later, workspace)).map(({ owner }) => owner);
    const shared = dependenciesOf(workspace, workspace.top).filter(({ manifest }) => !manifest.scripts?.build);
    return withDependencies([...earlier, ...shared], workspace);
  });
  return (path) => {
    const owner = ownerOf(workspace, path) ?? workspace.top;
    if (ONLY_A_TEST.test(posix.relative(owner.folder, path))) return runsBuiltTests && owner === task.owner;
    if (owner === workspace.top) return isCode(classify(path, config));
    return sources().includes(owner);
  };
}
