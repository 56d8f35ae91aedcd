// Where code spells out the name of a file or folder, as an import of it does.

import { posix } from "node:path";
import { snapshotEnv } from "../git/objects.ts";
import { splitNul, tryGit } from "../git/run.ts";
import { patch } from "../git/trees.ts";
import { classify, isCode } from "../ticket/config/paths.ts";
import { changesBetween } from "../workspace/files/changes.ts";
import type { Project } from "../workspace/files/project.ts";

const ADDED_LINE = /^\+(?!\+\+ ).*/gm;
const BEFORE = ["/", '"', "'", "`", " "];
const AFTER = ["/", '"', "'", "`"];

function spellingsOf(path: string): string[] {
  const { base, name } = posix.parse(path);
  // An import may leave the extension out.
  const starts = new Set([...BEFORE.map((before) => `${before}${base}`), `/${name}`]);
  return [...starts].flatMap((start) => AFTER.map((after) => `${start}${after}`));
}

export const mentions = (line: string, path: string): boolean => spellingsOf(path).some((text) => line.includes(text));

/** The lines of code that `tree` has gained since `start`. */
export function addedLines(project: Project, start: string, tree: string): string[] {
  const changes = changesBetween(project, start, tree).filter(({ kind }) => isCode(kind));
  return patch(project.repo, start, changes, 0).match(ADDED_LINE) ?? [];
}

/** The kind of each file in `tree` that mentions `path`. */
export function kindsMentioning({ repo, config }: Project, tree: string, path: string) {
  const grep = ["grep", "-lzIF", ...spellingsOf(path).flatMap((text) => ["-e", text]), tree];
  const files = splitNul(tryGit(repo, grep, { env: snapshotEnv(repo) }) ?? "");
  return files.map((file) => classify(file.slice(`${tree}:`.length), config));
}
