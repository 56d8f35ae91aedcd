import { posix } from "node:path";
import { shellQuote } from "../../util/text.ts";
import { type Checks, type Folder, openFolder, type Stack } from "./folder.ts";
import { makeRule } from "./make-rule.ts";
import { DETECTORS, isManifest } from "./stacks.ts";
import { workspaceFolder } from "./workspace.ts";

type DetectedSuite = { name: string; cwd: string; command: string; inputs?: string[]; report?: string };

export type DetectedProject = {
  test?: { command?: string; suites?: DetectedSuite[] };
  checks: { lint?: string; typecheck?: string; format?: string };
  /** Test globs beyond the usual ones, from the project's own config. */
  testPaths?: string[];
};

type FoundStack = Stack & { cwd: string };

const IN_SAMPLE_FOLDER = /(^|\/)(examples?|samples?|demos?|_*fixtures?_*|templates?|playgrounds?)\//i;
const IN_SUPPORT_FOLDER = /(^|\/)(testdata|tests?|__tests__|spec|docs?|bench(es|marks?)?|fuzz)\//i;
const IN_VENDORED_OR_HIDDEN_FOLDER = /(^|\/)(vendor|third[_-]party|node_modules|[._][^/]+)\//i;

/** Pawl cannot record the results of a runner inside a container or a tox environment. */
const ISOLATES_RUNNER = /\b(docker|tox|nox)\b/;
/** Make stops at the first of several steps that fails, and a lint or an install has no place in every run. */
const DOES_MORE_THAN_TEST = /\$\(MAKE\)|&&|\b(lint|vet|fmt|install|watch)\b/;

/** Works out how a repository is tested and checked. `files` are relative to `root`, with forward slashes. */
export function detectProject(root: string, files: string[]): DetectedProject {
  const found = findStacks(root, files);
  const top = openFolder(root, files, ".");
  const test = describeTests(found, top);
  const testPaths = found.flatMap(({ cwd, testPaths = [] }) => testPaths.map((glob) => posix.join(cwd, glob)));
  // Paths are given from the root, so only the root's formatters can take them.
  const atRoot = found.filter(({ cwd }) => cwd === ".");
  const checks = {
    lint: makeCommand(top, "lint") ?? checkCommand(found, "lint"),
    typecheck: makeCommand(top, "typecheck") ?? checkCommand(found, "typecheck"),
    format: checkCommand(atRoot, "format"),
  };
  return {
    ...(test && { test }),
    checks: Object.fromEntries(Object.entries(checks).filter(([, command]) => command)),
    ...(testPaths.length > 0 && { testPaths }),
  };
}

function findStacks(root: string, files: string[]): FoundStack[] {
  const manifests = files.filter((file) => isManifest(file) && isPackage(root, file));
  const found: FoundStack[] = [];
  for (const cwd of new Set([".", ...manifests.map((file) => posix.dirname(file)).sort()])) {
    const folder = openFolder(root, files, cwd);
    const stacks = DETECTORS.flatMap((detect) => detect(folder) ?? []).map((stack) => ({ ...stack, cwd }));
    found.push(...stacks.filter((stack) => !isTestedFromAbove(stack, found)));
  }
  return found;
}

function isPackage(root: string, manifest: string): boolean {
  // .NET keeps its tests in projects of their own.
  if (manifest.endsWith("proj")) return true;
  if (IN_SAMPLE_FOLDER.test(manifest)) return false;
  if (!IN_SUPPORT_FOLDER.test(manifest) && !IN_VENDORED_OR_HIDDEN_FOLDER.test(manifest)) return true;
  // A workspace may have a package that is named `test` or `docs`.
  const folder = posix.dirname(manifest);
  return workspaceFolder(root, folder) !== folder;
}

const isSameStackAbove = (above: FoundStack, stack: FoundStack): boolean =>
  above !== stack && above.name === stack.name && (above.cwd === "." || stack.cwd.startsWith(`${above.cwd}/`));

const isTestedFromAbove = (stack: FoundStack, found: FoundStack[]): boolean =>
  found.some((above) => isSameStackAbove(above, stack) && above.test && above.coversSubfolders);

function describeTests(found: FoundStack[], top: Folder): DetectedProject["test"] {
  const tested = found.flatMap((stack) => (stack.test ? [{ ...stack, test: stack.test }] : []));
  const [first] = tested;
  if (!first) {
    const command = makeCommand(top, "test") ?? makeCommand(top, "check");
    return command ? { command } : undefined;
  }
  if (tested.length === 1 && first.cwd === ".") {
    // A Makefile knows what a lone suite needs around it.
    return { command: !first.outranksMake && makeOnlyTests(top) ? "make test" : first.test };
  }
  return { suites: tested.map((stack) => ({ name: suiteName(stack, tested), cwd: stack.cwd, command: stack.test })) };
}

function suiteName({ name, cwd }: FoundStack, all: FoundStack[]): string {
  if (cwd === ".") return name;
  const sharesFolder = all.filter((other) => other.cwd === cwd).length > 1;
  return sharesFolder ? `${cwd}-${name}` : cwd;
}

function makeCommand(folder: Folder, target: string): string | undefined {
  const rule = makeRule(folder, target);
  return rule && !ISOLATES_RUNNER.test(rule.text) ? `make ${target}` : undefined;
}

function makeOnlyTests(folder: Folder): boolean {
  const rule = makeRule(folder, "test");
  if (!rule?.recipe) return false;
  return !ISOLATES_RUNNER.test(rule.text) && !DOES_MORE_THAN_TEST.test(rule.text);
}

/** One command for a check. A package is left out when the same stack is already checked from above it. */
function checkCommand(found: FoundStack[], check: keyof Checks): string | undefined {
  const checked = found.filter(({ checks }) => checks[check]);
  const commands = checked
    .filter((stack) => !checked.some((above) => isSameStackAbove(above, stack)))
    .map(({ cwd, checks }) => (cwd === "." ? checks[check] : `(cd ${shellQuote(cwd)} && ${checks[check]})`));
  return commands.join(" && ") || undefined;
}
