import { posix } from "node:path";
import { shellQuote } from "../../base/text.ts";
import { type Checks, type Folder, openFolder, type Stack } from "./folder.ts";
import { DETECTORS, MANIFEST } from "./stacks.ts";
import { workspaceFolder } from "./workspace.ts";

type DetectedSuite = { name: string; cwd: string; command: string; inputs?: string[]; report?: string };

export type DetectedProject = {
  test?: { command?: string; suites?: DetectedSuite[] };
  checks: { lint?: string; typecheck?: string; format?: string };
  /** Test globs beyond the usual ones, from the project's own config. */
  testPaths?: string[];
};

type Found = Stack & { cwd: string };

const NOT_A_PACKAGE =
  /(^|\/)(examples?|samples?|demos?|_*fixtures?_*|testdata|tests?|__tests__|spec|templates?|vendor|third[_-]party|node_modules|docs?|bench(es|marks?)?|fuzz|playgrounds?|[._][^/]+)\//i;

const ONLY_FOR_SHOW = /(^|\/)(examples?|samples?|demos?|_*fixtures?_*|templates?|playgrounds?)\//i;

/** Works out how a repository is tested and checked. `files` are relative to `root`, with forward slashes. */
export function detectProject(root: string, files: string[]): DetectedProject {
  const manifests = files.filter((file) => MANIFEST.test(file) && isPackage(root, file));
  const found: Found[] = [];
  for (const cwd of new Set([".", ...manifests.map((file) => posix.dirname(file)).sort()])) {
    const folder = openFolder(root, files, cwd);
    const stacks = DETECTORS.flatMap((detect) => detect(folder) ?? []);
    found.push(...stacks.filter((stack) => !isCovered(stack, cwd, found)).map((stack) => ({ ...stack, cwd })));
  }
  const top = openFolder(root, files, ".");
  const test = describeTests(found, top);
  const testPaths = found.flatMap(({ cwd, testPaths = [] }) => testPaths.map((glob) => posix.join(cwd, glob)));
  const checks = {
    lint: makeTarget(top, "lint") ?? combine(found, "lint"),
    typecheck: makeTarget(top, "typecheck") ?? combine(found, "typecheck"),
    // Paths are given from the root, so only the root's formatters can take them.
    format: combine(
      found.filter(({ cwd }) => cwd === "."),
      "format",
    ),
  };
  return {
    ...(test && { test }),
    checks: Object.fromEntries(Object.entries(checks).filter(([, command]) => command)),
    ...(testPaths.length > 0 && { testPaths }),
  };
}

function isPackage(root: string, manifest: string): boolean {
  if (!NOT_A_PACKAGE.test(manifest) || manifest.endsWith("proj")) return true;
  // A workspace may have a package that is named `test` or `docs`.
  const folder = posix.dirname(manifest);
  return !ONLY_FOR_SHOW.test(manifest) && workspaceFolder(root, folder) !== folder;
}

const isBelow = (cwd: string, above: Found) => above.cwd === "." || cwd.startsWith(`${above.cwd}/`);

const isCovered = (stack: Stack, cwd: string, found: Found[]) =>
  found.some((above) => above.name === stack.name && above.test && above.coversSubfolders && isBelow(cwd, above));

function describeTests(found: Found[], top: Folder): DetectedProject["test"] {
  const suites = found.flatMap(({ name, cwd, test, outranksMake }) =>
    test ? [{ stack: name, cwd, command: test, outranksMake }] : [],
  );
  const [only] = suites;
  // A Makefile knows what a lone suite needs around it.
  const make = makeTarget(top, "test", only && UNFIT_FOR_THE_CYCLE);
  if (!only) return make || makeTarget(top, "check") ? { command: make ?? "make check" } : undefined;
  if (suites.length === 1 && only.cwd === ".") return { command: (!only.outranksMake && make) || only.command };
  return {
    suites: suites.map(({ stack, cwd, command }) => {
      const sharesFolder = suites.filter((other) => other.cwd === cwd).length > 1;
      return { name: cwd === "." ? stack : sharesFolder ? `${cwd}-${stack}` : cwd, cwd, command };
    }),
  };
}

/** Make stops at the first of several steps that fails, and a lint or an install has no place in every run. */
const UNFIT_FOR_THE_CYCLE = /\$\(MAKE\)|&&|\b(lint|vet|fmt|install|watch)\b|^[^\n]*$/;

function makeTarget(folder: Folder, target: string, unfit?: RegExp): string | undefined {
  const makefile = folder.read("GNUmakefile", "Makefile");
  const rule = new RegExp(`^${target} *:(?!=).*(\\n\\t.*)*`, "m").exec(makefile)?.[0];
  // Pawl cannot hear a runner inside a container or a tox environment.
  return rule && !/\b(docker|tox|nox)\b/.test(rule) && !unfit?.test(rule) ? `make ${target}` : undefined;
}

/** One command for a check. A package is left out when the same stack is already checked from above it. */
function combine(found: Found[], check: keyof Checks): string | undefined {
  const having = found.filter(({ checks }) => checks[check]);
  const commands = having
    .filter(
      (stack) => !having.some((above) => above !== stack && above.name === stack.name && isBelow(stack.cwd, above)),
    )
    .map(({ cwd, checks }) => (cwd === "." ? checks[check] : `(cd ${shellQuote(cwd)} && ${checks[check]})`));
  return commands.join(" && ") || undefined;
}
