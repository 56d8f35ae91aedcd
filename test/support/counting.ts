import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Shell text that notes a run in the scratch home, outside the repository. */
export const noting = (name) => `echo ${name} >> "$HOME/runs"`;

export function runsOf(project) {
  const file = join(project.env.HOME, "runs");
  return existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [];
}
