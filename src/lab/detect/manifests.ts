// The files in which a project describes its packages and tasks. A broken one reads as absent: the tool that owns it
// says what is wrong when the tests run.
import { parseJson, parseJsonWithComments, parseYaml } from "./formats.ts";

export type NxDependency = string | { target?: string; dependencies?: boolean; projects?: string | string[] };
type NxTarget = {
  executor?: string;
  dependsOn?: NxDependency[];
  outputs?: string[];
  options?: { outputPath?: string };
};
export type NxProject = { name?: string; implicitDependencies?: string[]; targets?: Record<string, NxTarget> };
type NxSettings = { targetDefaults?: Record<string, NxTarget> };

export type TurboTask = { dependsOn?: string[]; outputs?: string[] };
type TurboSettings = { tasks?: Record<string, TurboTask>; pipeline?: Record<string, TurboTask> };

/** pnpm-workspace.yaml, lerna.json, and Yarn's long form of `workspaces`. */
type PackageList = { packages?: string[] };

export type Manifest = {
  name?: string;
  version?: string;
  scripts?: Record<string, string>;
  packageManager?: string;
  workspaces?: string[] | PackageList;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  nx?: NxProject;
  [key: string]: unknown;
};

type ComposerManifest = { scripts?: Record<string, string | string[]> };

const reader =
  <T>(parse: (content: string) => unknown) =>
  (content: string | undefined): T | undefined =>
    content === undefined ? undefined : ((parse(content) ?? undefined) as T | undefined);

export const parseManifest = reader<Manifest>(parseJson);
export const parseComposerManifest = reader<ComposerManifest>(parseJson);
export const parseLernaSettings = reader<PackageList>(parseJson);
export const parsePnpmWorkspace = reader<PackageList>(parseYaml);
export const parseNxProject = reader<NxProject>(parseJsonWithComments);
export const parseNxSettings = reader<NxSettings>(parseJsonWithComments);
export const parseTurboSettings = reader<TurboSettings>(parseJsonWithComments);
