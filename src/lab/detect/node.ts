import { BadInput } from "../../base/errors.ts";
import { parseNote } from "../../base/files.ts";
import { type Folder, firstOf, type Stack } from "./folder.ts";
import { follow } from "./scripts.ts";
import type { Manifest } from "./workspace.ts";

export const EXEC = { npm: "npx --no-install", pnpm: "pnpm exec", yarn: "yarn run", bun: "bun run" };
export type Manager = keyof typeof EXEC;

export const LOCKFILES: Record<Manager, string[]> = {
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};

export const RUNS_WORKSPACES =
  /\b(turbo|nx|lerna|workspaces?)\b|\s--?ws\b|\b(pnpm|bun)\b[^&;|]*\s(-r|-F|(--)?recursive|--filter|--parallel)\b/;
const LINTER =
  /^(npx )?(eslint|xo|standard|semistandard|jshint|oxlint|biome|prettier|tslint)\b|^\w+ (run )?(-s |--silent )?lint\S*$/;
const TEST_FILE = /(^|\/)(tests?|__tests__)\/.*\.[cm]?[jt]sx?$|\.(test|spec)\.[cm]?[jt]sx?$/;
const REWRITES_FILES = /--(fix|write|apply)\b/;

export function node(folder: Folder): Stack | undefined {
  if (!folder.has("package.json")) return undefined;
  const manifest = readManifest(folder);
  const scripts = manifest.scripts ?? {};
  const manager = packageManager(folder);
  const exec = EXEC[manager];
  const uses = (name: string) =>
    JSON.stringify([manifest.dependencies, manifest.devDependencies]).includes(`"${name}":`);
  const script = (...names: string[]) => {
    const found = names.find((name) => scripts[name] && !REWRITES_FILES.test(scripts[name]));
    return found && `${manager} run ${found}`;
  };

  const own = /no test specified|^(echo [^&;|]*|exit \d|true)$/.test(scripts.test ?? "true") ? undefined : scripts.test;
  const parts = own && !/["'()`;]/.test(own) ? own.split("&&").map((part) => part.trim()) : [];
  const linters = parts.filter((part) => LINTER.test(part));
  const rest = parts.filter((part) => !LINTER.test(part));
  const reached = follow(own ?? "", { folder: folder.path, manifest }).commands;
  const runsAllWorkspaces = reached.some((command) => RUNS_WORKSPACES.test(command));
  // A linter in the chain would stop the tests from running over an unused parameter in a stub.
  const unchain = linters.length > 0 && rest.length > 0 && !scripts.pretest && !rest.join().includes("=");
  const standalone = (commands: string[]) =>
    commands
      .map((part) => (/^(npm|npx|pnpm|yarn|bun|node|make|sh|bash|rm|cd|\.\S+) /.test(part) ? part : `${exec} ${part}`))
      .join(" && ");
  const tests = folder.files.filter((file) => TEST_FILE.test(file));
  const hasTests = tests.length > 0;
  const isWorkspaceRoot = Boolean(manifest.workspaces) || folder.has("pnpm-workspace.yaml");

  return {
    name: "node",
    // Task runners replay cached output, so each package is run as a suite of its own.
    test:
      firstOf(
        [unchain && !runsAllWorkspaces, standalone(rest)],
        [own && !runsAllWorkspaces, manager === "bun" ? "bun run test" : `${manager} test`],
        [scripts["test:unit"] && !runsAllWorkspaces, `${manager} run test:unit`],
        [hasNxTargets(folder), `NX_DAEMON=false ${exec} nx run-many -t test --skip-nx-cache`],
        [isWorkspaceRoot, ""],
        [hasTests && uses("vitest"), `${exec} vitest run`],
        [hasTests && uses("jest"), `${exec} jest`],
        [hasTests && uses("mocha"), `${exec} mocha`],
        [tests.slice(0, 20).some((file) => folder.read(file).includes("bun:test")), "bun test"],
        [folder.holds(/^test\/.*\.[cm]?js$|^(src\/|lib\/)?[^/]*\.test\.[cm]?js$/), "node --test"],
      ) || (runsAllWorkspaces && !folder.holds(/\/package\.json$/) ? `${manager} test` : undefined),
    coversSubfolders: isWorkspaceRoot || hasNxTargets(folder),
    outranksMake: true,
    checks: {
      lint:
        script("lint", "lint:check", "check:lint") ??
        (unchain && !REWRITES_FILES.test(linters.join()) ? standalone(linters) : undefined),
      typecheck:
        script("typecheck", "type-check", "check-types", "check:types", "check:type", "test:types", "tsc") ??
        firstOf([folder.has("tsconfig.json") && uses("typescript"), `${exec} tsc --noEmit`]),
      format: firstOf(
        [
          uses("prettier") &&
            (manifest.prettier ||
              folder.holds(/^(\.prettierrc|prettier\.config\.)/) ||
              /prettier/.test(Object.values(scripts).join())),
          `${exec} prettier --write --ignore-unknown {files}`,
        ],
        [
          uses("@biomejs/biome") && folder.has("biome.json", "biome.jsonc"),
          `${exec} biome format --write --no-errors-on-unmatched {files}`,
        ],
      ),
    },
    testPaths: configuredTests(folder, own ?? ""),
  };
}

/** Whether some project's tests are a target that only Nx can run, since no script stands for it. */
const hasNxTargets = (folder: Folder): boolean =>
  folder.has("nx.json") &&
  (/@nx\/(jest|vite)/.test(folder.read("nx.json")) ||
    folder.files.some(
      (file) => file.endsWith("project.json") && /"test"\s*:\s*\{[^}]*"(executor|command)"/.test(folder.read(file)),
    ));

function readManifest(folder: Folder): Manifest {
  try {
    return JSON.parse(folder.read("package.json") || "{}") ?? {};
  } catch (error) {
    throw new BadInput(
      `${folder.path}/package.json is not valid JSON: ${(error as Error).message}`,
      "mend it, then run `pawl init`.",
    );
  }
}

export function packageManager(folder: Folder | undefined): Manager {
  if (!folder) return "npm";
  const found =
    parseNote<Manifest>(folder.read("package.json"))?.packageManager?.split("@")[0] ??
    Object.entries(LOCKFILES).find(([, names]) => folder.has(...names))?.[0];
  return found && found in EXEC ? (found as Manager) : packageManager(folder.parent);
}

/** Globs that the runner's config or the test script gives, when they match none of the usual names. */
function configuredTests(folder: Folder, script: string): string[] {
  const configs = folder.files.filter((file) =>
    /^((jest|vitest)\.config\.\w+|\.mocharc\.\w+|package\.json)$/.test(file),
  );
  const lists = folder
    .read(...configs)
    .matchAll(/(?:\btestMatch|\bspec|\btest:\s*\{[^{}]*?\binclude)["']?:\s*(\[[^\]]*\]|["'].*?["'])/g);
  const listed = [...lists].flatMap(([, list = ""]) =>
    [...list.matchAll(/["'](.+?)["']/g)].map(([, glob = ""]) => glob),
  );
  const operands = /(?:mocha|--test)((?: +[^-&|; ][^ ]*)+)/.exec(script)?.[1]?.trim().split(/ +/) ?? [];
  return [...listed, ...operands]
    .map((glob) => glob.replace(/["']/g, "").replace(/^(<rootDir>|\.)\//, ""))
    .filter((glob) => !/test|spec|^!/.test(glob) && !/^(\.|(src|lib|dist|build)\/?)$/.test(glob))
    .map((glob) => (/[*.]/.test(glob) ? glob : `${glob.replace(/\/$/, "")}/**`));
}
