import { spawnSync } from "node:child_process";
import type { Repository } from "../../git/locate.ts";
import type { Config } from "../../ticket/config/config.ts";
import { NO_TEST_COMMAND } from "./bootstrap.ts";

/** The programs that the config's commands start with, and that the shell cannot find. */
export function missingPrograms(repo: Repository, { test, checks }: Config): string[] {
  const commands = [...test.suites.map(({ command }) => command), checks.lint, checks.typecheck, checks.format];
  const programs = commands.flatMap((command) => command?.match(/^(?:\w+=\S* +)*([\w.-]+)(?: |$)/)?.[1] ?? []);
  const isMissing = (program: string) =>
    spawnSync("sh", ["-c", 'command -v "$0"', program], { env: repo.env, stdio: "ignore" }).status;
  return [...new Set(programs)].filter((program) => program !== NO_TEST_COMMAND && isMissing(program));
}
