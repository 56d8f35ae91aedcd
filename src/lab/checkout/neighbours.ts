import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { readIfPresent } from "../../util/files.ts";
import type { Project } from "../../workspace/files/project.ts";
import type { IgnoredEntry } from "./ignored.ts";

const PATH_UPWARDS = /(?<![\w./])(\.\.\/)+[\w@][\w.@-]*/g;
const MANIFESTS = [
  "package.json",
  "pnpm-workspace.yaml",
  "pyproject.toml",
  "requirements.txt",
  "go.mod",
  "go.work",
  "Cargo.toml",
  "Gemfile",
  "composer.json",
  "settings.gradle",
  "settings.gradle.kts",
];

/** Folders beside the repository that a manifest or the test command names, as in `replace lib => ../lib`. */
export function listNeighbours({ repo, config }: Project): IgnoredEntry[] {
  const parent = dirname(repo.root);
  const names = config.test.suites.flatMap(({ cwd = ".", command }) => {
    const folder = resolve(repo.root, cwd);
    const manifests = MANIFESTS.map((name) => readIfPresent(join(folder, name)) ?? "");
    const paths = [command, ...manifests].flatMap((text) => text.match(PATH_UPWARDS) ?? []);
    return paths.map((path) => relative(parent, resolve(folder, path)).split(sep)[0] ?? "");
  });
  return [...new Set(names)]
    .filter((name) => name !== ".." && join(parent, name) !== repo.root && existsSync(join(parent, name)))
    .map((path) => ({ root: parent, path, kind: "dependency" }));
}
