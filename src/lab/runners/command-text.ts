import { resolve } from "node:path";
import { readIfPresent } from "../../util/files.ts";

/** The command, followed by the text of the files that it probably runs. For searching, not for running. */
export function commandWithScripts(command: string, root: string): string {
  const scripts = command.split(/\s+/).filter((word) => word.endsWith(".sh") || word.startsWith("./"));
  const paths = ["package.json", "Makefile", "justfile", ...scripts].map((name) => resolve(root, name));
  return [command, ...paths.map(readIfPresent)].join("\n");
}
