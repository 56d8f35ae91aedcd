// The files in which a project describes its packages and tasks. Pawl reads few of their fields, and takes a broken
// file or a field of the wrong shape as absent: the tool that owns it says what is wrong when the tests run.
import * as z from "zod/mini";
import { parseJson, parseJsonWithComments, parseYaml } from "./formats.ts";

const field = <T>(schema: z.ZodMiniType<T>) => z.catch(z.optional(schema), undefined);
const byName = <T>(schema: z.ZodMiniType<T>) => field(z.record(z.string(), field(schema)));
const text = field(z.string());
const texts = field(z.array(z.string()));
const anything = z.optional(z.unknown());

const nxDependency = z.union([
  z.string(),
  z.object({
    target: text,
    dependencies: field(z.boolean()),
    projects: field(z.union([z.string(), z.array(z.string())])),
  }),
]);
const nxTarget = z.object({
  executor: text,
  dependsOn: field(z.array(nxDependency)),
  outputs: texts,
  options: field(z.object({ outputPath: text })),
});
const nxProject = z.object({ name: text, implicitDependencies: texts, targets: byName(nxTarget) });
const nxSettings = z.object({ targetDefaults: byName(nxTarget) });

const turboTask = z.object({ dependsOn: texts, outputs: texts });
const turboSettings = z.object({ tasks: byName(turboTask), pipeline: byName(turboTask) });

/** pnpm-workspace.yaml, lerna.json, and Yarn's long form of `workspaces`. */
const packageList = z.object({ packages: field(z.array(z.coerce.string())) });

const packageManifest = z.object({
  name: text,
  version: text,
  scripts: byName(z.string()),
  packageManager: text,
  workspaces: field(z.union([z.array(z.string()), packageList])),
  dependencies: byName(z.string()),
  devDependencies: byName(z.string()),
  peerDependencies: byName(z.string()),
  optionalDependencies: byName(z.string()),
  exports: anything,
  main: anything,
  module: anything,
  bin: anything,
  types: anything,
  prettier: anything,
  nx: field(nxProject),
});

const composerManifest = z.object({ scripts: byName(z.union([z.string(), z.array(z.string())])) });

export type Manifest = z.infer<typeof packageManifest>;
export type NxDependency = z.infer<typeof nxDependency>;
export type NxProject = z.infer<typeof nxProject>;
export type TurboTask = z.infer<typeof turboTask>;

const reader =
  <T>(schema: z.ZodMiniType<T>, parse: (content: string) => unknown) =>
  (content: string | undefined): T | undefined =>
    content === undefined ? undefined : z.safeParse(schema, parse(content)).data;

export const parseManifest = reader(packageManifest, parseJson);
export const parseComposerManifest = reader(composerManifest, parseJson);
export const parseLernaSettings = reader(packageList, parseJson);
export const parsePnpmWorkspace = reader(packageList, parseYaml);
export const parseNxProject = reader(nxProject, parseJsonWithComments);
export const parseNxSettings = reader(nxSettings, parseJsonWithComments);
export const parseTurboSettings = reader(turboSettings, parseJsonWithComments);
