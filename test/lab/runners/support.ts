import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { describe, onTestFinished } from "vitest";
import { runSuite } from "../../../src/lab/runners/run-suite.ts";

export const NODE_MODULES = resolve("node_modules");
/** Debian installs pytest and Django for its own Python, which may not be the first on PATH. */
export const PYTHON = existsSync("/usr/bin/python3") ? "/usr/bin/python3" : "python3";
/** Where .ci/install-runners puts what Debian lacks. */
const EXTRA = ["/opt/pawl-runners/bin", "/opt/pawl-runners/lib/dotnet"];
/** Bun's install script, which pnpm does not run, would have copied the program from here. */
export const BUN = join(
  realpathSync(`${NODE_MODULES}/bun`),
  `../@oven/bun-${process.platform}-${process.arch.replace("arm64", "aarch64")}/bin`,
);
export const TOOLS = {
  PATH: [BUN, `${NODE_MODULES}/.bin`, process.env.PATH, ...EXTRA].join(":"),
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  MSBUILDDISABLENODEREUSE: "1",
  // These runs are too short to gain from optimising compilers.
  DOTNET_TieredPGO: "0",
  JAVA_TOOL_OPTIONS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
};
/** vitest sets TEST, which rake would take for the name of a file. */
export const env = { ...process.env, ...TOOLS, TEST: undefined };

/** A `describe` that is skipped where `probe` fails, unless every runner is required. */
export function describeWith(probe) {
  const isPresent = spawnSync("sh", ["-c", probe], { env }).status === 0;
  return describe.skipIf(!isPresent && process.env.PAWL_TEST_ALL_RUNNERS !== "1");
}

/** A scratch folder holding `files`, with a space in its path. */
export function folder(files = {}) {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "pawl-runners-")));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  symlinkSync(NODE_MODULES, join(parent, "node_modules"));
  const cwd = join(parent, "my project");
  mkdirSync(cwd);
  const write = (more) => {
    for (const [path, text] of Object.entries(more)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
  };
  write(files);
  const logFile = join(parent, "log");
  const run = (command, options = {}) => runSuite({ command, cwd, env, timeoutSeconds: 150, logFile, ...options });
  return { cwd, logFile, write, run };
}

export const statuses = (result) => Object.fromEntries(result.tests.map((test) => [test.id, test.status]));
export const ran = (result) => result.tests.filter((test) => test.status !== "skipped").map((test) => test.id);
