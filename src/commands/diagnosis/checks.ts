import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { locateRepository, type Repository } from "../../git/locate.ts";
import { isSandboxed, sandboxRefusal } from "../../host/client/sandbox.ts";
import { clientVersion, OLDEST_CLIENT } from "../../host/client/version.ts";
import { describeProblem } from "../../lab/describe.ts";
import { openLab } from "../../lab/open.ts";
import { failures, passingIds } from "../../lab/test-run.ts";
import { stateFolder } from "../../ledger/layout.ts";
import { type Config, type Suite, withDefaults } from "../../ticket/config/config.ts";
import { CONFIG_PATH } from "../../ticket/config/paths.ts";
import { DamagedState, PawlError } from "../../util/errors.ts";
import { count, lastLines } from "../../util/text.ts";
import { readSettings } from "../../workspace/files/read-config.ts";
import { lacksTestCommand } from "../setup/bootstrap.ts";
import { type Damage, findDamage, isFromNewerPawl } from "./damage.ts";

/** A `problem` stops Pawl from working. A `note` may be nothing to worry about. */
export type Check = { name: string; status: "ok" | "note" | "problem"; detail: string; next?: string };

const HOOKS = [
  "inject-state",
  "guard-write",
  "guard-bash",
  "post-write",
  "stop-gate",
  "guard-agent",
  "capture-verdict",
  "typed-command",
];
const VERSION_NUMBER = /\d+\.\d+\.\d+/;
const TEST_SECONDS = 30;

const ok = (name: string, detail: string): Check => ({ name, status: "ok", detail });
const note = (name: string, detail: string): Check => ({ name, status: "note", detail });
const problem = (name: string, detail: string, next: string): Check => ({ name, status: "problem", detail, next });

function versionOf(program: string, env: NodeJS.ProcessEnv): string | undefined {
  const { stdout } = spawnSync(program, ["--version"], { env, encoding: "utf8", timeout: 10_000 });
  return stdout?.match(VERSION_NUMBER)?.[0];
}

const isAtLeast = (version: string, least: string) => version.localeCompare(least, "en", { numeric: true }) >= 0;

function checkProgram(program: string, least: string, env: NodeJS.ProcessEnv): Check {
  const version = versionOf(program, env);
  if (version && isAtLeast(version, least)) return ok(program, version);
  const detail = version ? `${version} is too old` : "not on PATH";
  return problem(program, detail, `install ${program} ${least} or later, and restart Claude Code.`);
}

function checkClient(env: NodeJS.ProcessEnv): Check {
  const name = "Claude Code";
  const version = clientVersion(env);
  if (!version) return note(name, `not found; Pawl needs ${OLDEST_CLIENT} or later`);
  if (isAtLeast(version, OLDEST_CLIENT)) return ok(name, version);
  const detail = `${version} is older than ${OLDEST_CLIENT}, so the gates may not hold`;
  return problem(name, detail, "the person runs `claude update`, and restarts Claude Code.");
}

function checkSandbox(repo: Repository): Check[] {
  const refusal = sandboxRefusal(repo);
  if (refusal) return [problem("sandbox", refusal.message, refusal.next)];
  return isSandboxed(repo.env) ? [ok("sandbox", "on, and lets Pawl write to this worktree and to .git")] : [];
}

function checkForge(program: string, env: NodeJS.ProcessEnv): Check {
  const version = versionOf(program, env);
  if (!version) return note(program, "not on PATH; Pawl needs it for pull requests or issues");
  if (program !== "gh") return ok(program, version);
  // `gh auth status` would go to the network.
  const isSignedIn = spawnSync("gh", ["auth", "token"], { env, stdio: "ignore", timeout: 10_000 }).status === 0;
  return isSignedIn ? ok("gh", version) : note("gh", `${version}, not signed in to github.com; run \`gh auth login\``);
}

async function checkSuite(repo: Repository, config: Config, suite: Suite): Promise<Check> {
  const name = suite.name ? `tests (${suite.name})` : "tests";
  const command = `\`${suite.command}\``;
  const timeout = Math.min(TEST_SECONDS, config.test.timeout);
  const lab = openLab({
    repo,
    config: { ...config, test: { ...config.test, suites: [suite], timeout } },
    start: undefined,
    records: join(repo.gitDir, "pawl", "doctor-runs"),
    logFile: () => join(repo.gitDir, "pawl", "doctor.log"),
  });
  const { run } = await lab.runWorkingFiles({ reuses: () => false });
  const runner = run.runners[suite.name];
  if (run.problem?.outcome === "timeout" && config.test.timeout > TEST_SECONDS)
    return note(name, `${command} starts, and was stopped after ${TEST_SECONDS} s`);
  if (run.problem?.outcome === "no-tests") return note(name, `${command} finds no tests`);
  if (run.problem) {
    const detail = describeProblem({ ...run.problem, tail: lastLines(run.problem.tail, 8) });
    return problem(name, detail, `get ${command} to run, or correct it in ${CONFIG_PATH}.`);
  }
  if (!runner) {
    const outcome = failures(run).length > 0 ? "fails" : "passes";
    return note(name, `${command} gives only an exit code, which ${outcome}; see \`test.report\``);
  }
  return ok(name, `${command} (${runner}): ${passingIds(run).length} passed, ${failures(run).length} failed`);
}

async function checkConfig(repo: Repository): Promise<Check[]> {
  try {
    const settings = await readSettings(repo);
    if (!settings) return [problem("config", `there is no ${CONFIG_PATH}`, "run `pawl init`.")];
    const config = withDefaults(settings);
    const checks = [ok("config", CONFIG_PATH)];
    if (lacksTestCommand(settings)) return [...checks, note("tests", "no command yet; `pawl test` looks for one")];
    for (const suite of config.test.suites) checks.push(await checkSuite(repo, config, suite));
    return checks;
  } catch (error) {
    // `checkState` has reported it.
    if (error instanceof DamagedState) return [];
    if (error instanceof PawlError) return [problem("config", error.message, error.next)];
    throw error;
  }
}

function checkState(found: Damage[]): Check[] {
  const damage = found.map(({ error }) => problem("state", error.message, error.next));
  return damage.length > 0 ? damage : [ok("state", "readable")];
}

function ago(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return "within the last minute";
  if (hours < 2) return `${count(minutes, "minute")} ago`;
  if (hours < 48) return `${count(hours, "hour")} ago`;
  return `${count(Math.floor(hours / 24), "day")} ago`;
}

function checkHooks(repo: Repository): Check[] {
  const checks = HOOKS.map((hook) => {
    const fired = statSync(stateFolder(repo, `${hook}.fired`), { throwIfNoEntry: false });
    return fired ? ok(hook, `last fired ${ago(Date.now() - fired.mtimeMs)}`) : note(hook, "has not fired here yet");
  });
  if (checks.some(({ status }) => status === "ok")) return checks;
  return [note("hooks", "none has fired here yet; if Claude Code has worked here, check /plugin and /hooks")];
}

/** The forges' programs that the config has a use for. */
async function forgeProgramsOf(repo: Repository | undefined): Promise<string[]> {
  // `checkConfig` reports a config that cannot be read.
  const settings = repo ? await readSettings(repo).catch(() => undefined) : undefined;
  const used = [settings?.ship?.command ?? "gh"];
  if (settings?.queue?.tracker === "github") used.push("gh");
  return ["gh", "glab"].filter((name) => used.includes(name));
}

export async function runDoctor(cwd: string, env: NodeJS.ProcessEnv): Promise<Check[]> {
  const repo = locateRepository(cwd, env);
  const forges = (await forgeProgramsOf(repo)).map((name) => checkForge(name, env));
  const programs = [checkProgram("node", "20.19", env), checkProgram("git", "2.38", env), ...forges, checkClient(env)];
  if (!repo)
    return [...programs, problem("repository", `${cwd} is not in one`, "change to your project, or run `git init`.")];
  const damage = findDamage(repo);
  // A test run writes to the state, which a sandbox may forbid, and which has to be left as it is if a newer Pawl owns it.
  const mayWrite = !sandboxRefusal(repo) && !damage.some(isFromNewerPawl);
  const config = mayWrite ? await checkConfig(repo) : [];
  return [...programs, ...checkSandbox(repo), ...checkState(damage), ...config, ...checkHooks(repo)];
}

export function describeChecks(checks: Check[]): string {
  const marks = { ok: "✓", note: "!", problem: "✗" };
  return checks
    .map(({ name, status, detail }) => `${marks[status]} ${name}: ${detail.replaceAll("\n", "\n    ")}`)
    .join("\n");
}
