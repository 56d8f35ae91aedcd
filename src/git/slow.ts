import { execa } from "execa";
import type { Repository } from "./locate.ts";
import { gitEnv } from "./run.ts";

/** For git commands that run the project's hooks or use the network, and so must not hold up the process. */
export async function slowGit(
  repo: Repository,
  args: string[],
  input = "",
  env: NodeJS.ProcessEnv = {},
): Promise<{ ok: boolean; output: string }> {
  const options = {
    cwd: repo.root,
    env: { ...gitEnv(repo), ...env },
    extendEnv: false,
    input,
    all: true,
    reject: false,
  } as const;
  const { failed, all, shortMessage } = await execa("git", args, options);
  return { ok: !failed, output: all || shortMessage || "" };
}
