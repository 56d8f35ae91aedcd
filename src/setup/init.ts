import { join } from "node:path";
import { stringify } from "yaml";
import { BadInput } from "../base/errors.ts";
import { writeAtomically } from "../base/files.ts";
import { CONFIG_PATH } from "../config/paths.ts";
import { parseSettings, readSettings } from "../config/read.ts";
import { detectProject } from "../detect/detect.ts";
import { listFiles } from "../git/status.ts";
import { START_WORK } from "../workflow/next.ts";
import { requireRepository } from "../workspace/open.ts";

export async function init(cwd: string, env: NodeJS.ProcessEnv, options: { test?: string }): Promise<string> {
  const repo = requireRepository(cwd, env);
  if (await readSettings(repo))
    return `${CONFIG_PATH} already exists, and is left as it is. Edit it to change a setting.\nNext: ${START_WORK}`;

  const { test: detected, checks, testPaths } = detectProject(repo.root, listFiles(repo));
  const test = options.test ? { command: options.test } : detected;
  if (!test) throw new BadInput("no test command was found.", 'run `pawl init --test "<command>"`.');
  const text = stringify(
    {
      test,
      ...(testPaths && { paths: { tests: ["$defaults", ...testPaths] } }),
      ...(Object.keys(checks).length > 0 && { checks }),
    },
    { lineWidth: 0 },
  );
  await parseSettings(text);
  writeAtomically(join(repo.root, CONFIG_PATH), text);
  return `Wrote ${CONFIG_PATH}:\n\n${text.replace(/^(?=.)/gm, "  ")}\nNext: ${START_WORK}`;
}
