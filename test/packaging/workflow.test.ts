import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { needs } from "../support/needs.ts";
import { PLUGIN_ROOT } from "../support/project.ts";

test("this repository's workflow passes actionlint", () => {
  needs("actionlint -version");
  const result = spawnSync("actionlint", [".github/workflows/test.yml"], { cwd: PLUGIN_ROOT, encoding: "utf8" });
  expect(result).toMatchObject({ status: 0, stdout: "" });
});
