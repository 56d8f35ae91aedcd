import { spawnSync } from "node:child_process";

/** The oldest Claude Code that the end-to-end tests have been run against. */
export const OLDEST_CLIENT = "2.1.198";

const VERSION_LINE = /^(\d+\.\d+\.\d+)\S* \(Claude Code\)/;

/** The version of the Claude Code that runs this command, or in a terminal, of the one on PATH. */
export function clientVersion(env: NodeJS.ProcessEnv): string | undefined {
  // Where Claude Code is a script, the variable names Node.
  for (const program of [env.CLAUDE_CODE_EXECPATH, "claude"]) {
    if (!program) continue;
    const { stdout } = spawnSync(program, ["--version"], { env, encoding: "utf8", timeout: 10_000 });
    const version = stdout?.match(VERSION_LINE)?.[1];
    if (version) return version;
  }
  return undefined;
}
