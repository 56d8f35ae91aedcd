import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { PLUGIN_ROOT } from "../support/project.ts";

const lacksActionlint = !process.env.PAWL_TEST_ALL_RUNNERS && spawnSync("actionlint", ["-version"]).status !== 0;

test.skipIf(lacksActionlint)("this repository's workflow passes actionlint", () => {
  const result = spawnSync("actionlint", [".github/workflows/test.yml"], { cwd: PLUGIN_ROOT, encoding: "utf8" });
  expect(result).toMatchObject({ status: 0, stdout: "" });
});
