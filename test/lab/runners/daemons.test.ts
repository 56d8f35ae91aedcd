import { spawnSync } from "node:child_process";
import { chownSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeWith, folder, PYTHON } from "./support.ts";

const SAVE_ENVIRONMENT = `node -e 'fs.writeFileSync("env.json", JSON.stringify(process.env))'`;

/** Runs `command` once the test command has ended, with the variables that a daemon would have kept from it. */
async function afterTheRun(command, files = {}) {
  const { cwd, run } = folder(files);
  await run(SAVE_ENVIRONMENT);
  const env = JSON.parse(readFileSync(join(cwd, "env.json"), "utf8"));
  return spawnSync("sh", ["-c", command], { cwd, env, encoding: "utf8" });
}

test("a daemon can still start Node after the run", async () => {
  expect(await afterTheRun("node -p 1+1")).toMatchObject({ status: 0, stdout: "2\n", stderr: "" });
});

test("a daemon can still run a package's script after the run", async () => {
  const scripts = { test: "jest && mocha", serve: "echo served" };
  const result = await afterTheRun("npm run -s serve", { "package.json": JSON.stringify({ scripts }) });
  expect(result).toMatchObject({ status: 0, stdout: "served\n" });
});

/** Starts a daemon that waits, with its script already running, until the run is over. Gives its output. */
async function outliveTheRun(program, script) {
  const { cwd, run, write } = folder({ daemon: script });
  const daemon = `(${program} daemon; echo "exit $?") > log 2>&1 &`;
  await run(`${daemon} until [ -e started ] || grep -qs exit log; do sleep 0.02; done`);
  write({ go: "" });
  const log = () => readFileSync(join(cwd, "log"), "utf8");
  await vi.waitUntil(() => log().includes("exit"), 30_000);
  return log();
}

describeWith(`${PYTHON} --version`)("Python", () => {
  test("a daemon can import unittest after the run", async () => {
    const wait = "while not os.path.exists('go'): time.sleep(0.02)";
    const script = ["import os, time", "open('started', 'w').close()", wait, "import unittest"].join("\n");
    expect(await outliveTheRun(PYTHON, script)).toBe("exit 0\n");
  });
});

describeWith("rspec --version")("Ruby", () => {
  test("a daemon can load Minitest after the run", async () => {
    const script = "File.write('started', ''); sleep 0.02 until File.exist?('go'); require 'minitest'";
    expect(await outliveTheRun("ruby", script)).toBe("exit 0\n");
  });

  test("a daemon can still start Ruby and RSpec after the run", async () => {
    const result = await afterTheRun("rspec", { "spec/a_spec.rb": "RSpec.describe(1) { it { is_expected.to eq 1 } }" });
    expect(result).toMatchObject({ status: 0, stderr: "" });
    expect(result.stdout).toContain("1 example, 0 failures");
  });
});

test.skipIf(process.getuid() !== 0)("a folder for the scripts that another user has made is refused", async () => {
  const { cwd, run } = folder({ "pawl-start-0/node.cjs": "" });
  chownSync(join(cwd, "pawl-start-0"), 65534, 65534);
  vi.stubEnv("TMPDIR", cwd);
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(run("true")).rejects.toThrow("belongs to another user");
});
