import type { Folder } from "./folder.ts";

/** The rule for `target` as the folder's Makefile spells it. `recipe` is the part of `text` after its first line. */
export function makeRule(folder: Folder, target: string): { text: string; recipe: string } | undefined {
  const match = new RegExp(`^${target} *:(?!=).*((?:\\n\\t.*)*)`, "m").exec(folder.read("GNUmakefile", "Makefile"));
  return match ? { text: match[0], recipe: match[1] ?? "" } : undefined;
}
