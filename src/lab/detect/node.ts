import { BadInput } from "../../util/errors.ts";
import { type Checks, type Folder, firstOf, type Stack } from "./folder.ts";
import { type Manifest, parseManifest } from "./manifests.ts";
import { configuredTestPaths } from "./node-test-paths.ts";
import { EXEC, type PackageManager, packageManager } from "./package-manager.ts";
import { runsWorkspaceScripts } from "./scripts.ts";

type NodePackage = { folder: Folder; manifest: Manifest; manager: PackageManager };

/** What `npm init` writes, or a script that does nothing. */
const PLACEHOLDER_SCRIPT = /no test specified|^(echo [^&;|]*|exit \d|true)$/;
const LINTER = /^(npx )?(eslint|xo|standard|semistandard|jshint|oxlint|biome|prettier|tslint)\b/;
const CALLS_LINT_SCRIPT = /^\w+ (run )?(-s |--silent )?lint\S*$/;
const REWRITES_FILES = /--(fix|write|apply)\b/;
const RUNS_WITHOUT_EXEC = /^(npm|npx|pnpm|yarn|bun|node|make|sh|bash|rm|cd|\.\S+) /;
const TEST_FILE = /(^|\/)(tests?|__tests__)\/.*\.[cm]?[jt]sx?$|\.(test|spec)\.[cm]?[jt]sx?$/;
const FOUND_BY_NODE_TEST = /^test\/.*\.[cm]?js$|^(src\/|lib\/)?[^/]*\.test\.[cm]?js$/;
const PRETTIER_CONFIG = /^(\.prettierrc|prettier\.config\.)/;
const NX_TEST_PLUGIN = /@nx\/(jest|vite)/;
const NX_TEST_TARGET = /"test"\s*:\s*\{[^}]*"(executor|command)"/;
const LINT_SCRIPTS = ["lint", "lint:check", "check:lint"];
const TYPECHECK_SCRIPTS = ["typecheck", "type-check", "check-types", "check:types", "check:type", "test:types", "tsc"];

export function node(folder: Folder): Stack | undefined {
  if (!folder.has("package.json")) return undefined;
  const owner = { folder, manifest: requireManifest(folder), manager: packageManager(folder) };
  return {
    name: "node",
    test: testCommand(owner),
    coversSubfolders: isWorkspaceRoot(owner) || hasNxTargets(folder),
    outranksMake: true,
    checks: checksOf(owner),
    testPaths: configuredTestPaths(folder, testScript(owner)),
  };
}

function requireManifest(folder: Folder): Manifest {
  const text = folder.read("package.json") || "{}";
  const syntaxError = jsonSyntaxError(text);
  if (syntaxError === undefined) return parseManifest(text) ?? {};
  throw new BadInput(`${folder.path}/package.json is not valid JSON: ${syntaxError}`, "fix it, then run `pawl init`.");
}

function jsonSyntaxError(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

const dependsOn = ({ manifest }: NodePackage, name: string): boolean =>
  name in { ...manifest.dependencies, ...manifest.devDependencies };

const isWorkspaceRoot = ({ folder, manifest }: NodePackage): boolean =>
  Boolean(manifest.workspaces) || folder.has("pnpm-workspace.yaml");

/** Empty if the package has none that does anything. */
function testScript({ manifest }: NodePackage): string {
  const script = manifest.scripts?.test ?? "";
  return PLACEHOLDER_SCRIPT.test(script) ? "" : script;
}

function testCommand(owner: NodePackage): string | undefined {
  const { folder, manifest, manager } = owner;
  const script = testScript(owner);
  // Task runners replay cached output, so such a script is passed over, and each package becomes a suite of its own.
  const testsWorkspace = runsWorkspaceScripts(script, { folder: folder.path, manifest });
  if (!testsWorkspace) {
    const split = splitOffLinters(owner);
    if (split) return split.test;
    if (script) return manager === "bun" ? "bun run test" : `${manager} test`;
    if (manifest.scripts?.["test:unit"]) return `${manager} run test:unit`;
  }
  if (hasNxTargets(folder)) return `NX_DAEMON=false ${EXEC[manager]} nx run-many -t test --skip-nx-cache`;
  const runner = isWorkspaceRoot(owner) ? undefined : runnerWithoutScript(owner);
  if (runner) return runner;
  const hasPackagesBelow = folder.holds(/\/package\.json$/);
  return testsWorkspace && !hasPackagesBelow ? `${manager} test` : undefined;
}

function runnerWithoutScript(owner: NodePackage): string | undefined {
  const { folder, manager } = owner;
  const tests = folder.files.filter((file) => TEST_FILE.test(file));
  if (tests.length === 0) return undefined;
  return firstOf(
    [dependsOn(owner, "vitest"), `${EXEC[manager]} vitest run`],
    [dependsOn(owner, "jest"), `${EXEC[manager]} jest`],
    [dependsOn(owner, "mocha"), `${EXEC[manager]} mocha`],
    [tests.slice(0, 20).some((file) => folder.read(file).includes("bun:test")), "bun test"],
    [folder.holds(FOUND_BY_NODE_TEST), "node --test"],
  );
}

/**
 * Makes two commands of a test script such as `eslint . && mocha`, whose linter would keep the tests from running
 * over an unused parameter in a stub. Undefined if the script has no linter, or its parts cannot run on their own.
 */
function splitOffLinters(owner: NodePackage): { test: string; lint: string } | undefined {
  const script = testScript(owner);
  if (/["'()`;]/.test(script) || owner.manifest.scripts?.pretest) return undefined;
  const parts = script.split("&&").map((part) => part.trim());
  const linters = parts.filter((part) => LINTER.test(part) || CALLS_LINT_SCRIPT.test(part));
  const others = parts.filter((part) => !linters.includes(part));
  const maySetVariable = others.some((part) => part.includes("="));
  if (linters.length === 0 || others.length === 0 || maySetVariable) return undefined;
  const outsideScript = (part: string) => (RUNS_WITHOUT_EXEC.test(part) ? part : `${EXEC[owner.manager]} ${part}`);
  return { test: others.map(outsideScript).join(" && "), lint: linters.map(outsideScript).join(" && ") };
}

function checksOf(owner: NodePackage): Checks {
  const { folder, manifest, manager } = owner;
  const scripts = manifest.scripts ?? {};
  const exec = EXEC[manager];
  const onlyChecks = (command: string | undefined) => command && !REWRITES_FILES.test(command);
  const firstScript = (names: string[]) => {
    const found = names.find((name) => onlyChecks(scripts[name]));
    return found && `${manager} run ${found}`;
  };
  const lintInTestScript = splitOffLinters(owner)?.lint;
  const usesTypeScript = folder.has("tsconfig.json") && dependsOn(owner, "typescript");
  const configuresPrettier =
    manifest.prettier || folder.holds(PRETTIER_CONFIG) || Object.values(scripts).join().includes("prettier");
  const usesBiome = dependsOn(owner, "@biomejs/biome") && folder.has("biome.json", "biome.jsonc");
  return {
    lint: firstScript(LINT_SCRIPTS) ?? (onlyChecks(lintInTestScript) ? lintInTestScript : undefined),
    typecheck: firstScript(TYPECHECK_SCRIPTS) ?? (usesTypeScript ? `${exec} tsc --noEmit` : undefined),
    format: firstOf(
      [dependsOn(owner, "prettier") && configuresPrettier, `${exec} prettier --write --ignore-unknown {files}`],
      [usesBiome, `${exec} biome format --write --no-errors-on-unmatched {files}`],
    ),
  };
}

/** Whether some project's tests are a target that only Nx can run, since no script stands for it. */
function hasNxTargets(folder: Folder): boolean {
  if (!folder.has("nx.json")) return false;
  if (NX_TEST_PLUGIN.test(folder.read("nx.json"))) return true;
  return folder.files.some((file) => file.endsWith("project.json") && NX_TEST_TARGET.test(folder.read(file)));
}
