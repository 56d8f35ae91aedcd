import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PLUGIN_ROOT } from "../support/client/index.mjs";
import { needs } from "../support/needs.ts";

test("the demo says that the model is scripted, shows each refusal, and ships", async () => {
  needs("gh --version");
  const { stdout } = await promisify(execFile)(process.execPath, ["examples/demo/run.mjs"], { cwd: PLUGIN_ROOT });
  expect(stdout).toContain("The model is scripted");
  expect(stdout.match(/REFUSED pawl: /g)).toHaveLength(7);
  expect(stdout).toMatch(/SENT BACK.*Round 1 failed.*Round 2 passed.*Pushed feat\/accents.*The pull request: Keep/s);
});
