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

const spellingsOf = (path: string) =>
  BEFORE.flatMap((before) => AFTER.map((after) => `${before}${posix.basename(path)}${after}`));

export const mentions = (line: string, path: string): boolean => spellingsOf(path).some((text) => line.includes(text));

/** The lines of code that `tree` has gained since `start`. */
export function addedLines(project: Project, start: string, tree: string): string[] {
  const changes = changesBetween(project, start, tree).filter(({ kind }) => isCode(kind));
  return patch(project.repo, start, changes, 0).match(ADDED_LINE) ?? [];
}

export function isMentionedByTests({ repo, config }: Project, tree: string, path: string): boolean {
  const grep = ["grep", "-lzIF", ...spellingsOf(path).flatMap((text) => ["-e", text]), tree];
  const files = splitNul(tryGit(repo, grep, { env: snapshotEnv(repo) }) ?? "");
  return files.some((file) => classify(file.slice(`${tree}:`.length), config) === "test");
}
