import { spawnSync } from "node:child_process";
import { TestRunner } from "vitest";

/** Skips the running test where `probe` fails. `.ci/run` installs every program, and allows no skipping. */
export function needs(probe) {
  if (process.env.PAWL_TEST_ALL_RUNNERS || spawnSync("sh", ["-c", probe]).status === 0) return;
  TestRunner.getCurrentTest().context.skip(`\`${probe}\` fails on this machine`);
}
