import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { shellQuote } from "../../util/text.ts";
import { runnersCarryOn } from "./carry-on.ts";
import { writeScriptShell } from "./chains.ts";
import type { SuiteRequest } from "./result.ts";
import { resultsFolder } from "./scratch.ts";
import { SCRIPTS } from "./scripts.ts";
import { type Addition, writeStandIns } from "./stand-ins.ts";
import { byWayOfRun, writeStarter } from "./starters.ts";

type Additions = Record<string, Addition>;

/** Set by a runner that Pawl itself runs under; they would make the project's runner act as its worker. */
const OUTER_RUNNER = /^(NODE_TEST_CONTEXT|VITEST(_(POOL_ID|WORKER_ID|MODE))?|JEST_WORKER_ID|PYTEST_CURRENT_TEST)$/;
/** These would conflict with `withoutTaskCaches`. */
const CACHE_SETTING = /^(TURBO_(CACHE(_DIR)?|FORCE|REMOTE_ONLY|REMOTE_CACHE_READ_ONLY)|NX_SKIP_NX_CACHE|NX_DAEMON)$/;

const value = (text: string): Addition => ({ text, separator: "" });
const options = (text: string): Addition => ({ text, separator: " " });
const folder = (text: string): Addition => ({ text, separator: delimiter });

/** Writes the injected scripts into `scratch`, and returns the environment that makes every known runner load them. */
export function inject(request: SuiteRequest, root: string, scratch: string, commandText: string): NodeJS.ProcessEnv {
  const kept = Object.entries(request.env).filter(([name]) => !OUTER_RUNNER.test(name) && !CACHE_SETTING.test(name));
  const env = Object.fromEntries(kept);
  const added = { ...recordingResults(env, scratch), ...withoutTaskCaches(scratch) };
  const scriptShell = writeScriptShell(root, scratch, env);
  if (scriptShell) added.npm_config_script_shell = value(scriptShell);
  if (runnersCarryOn(scratch)) added.MAVEN_OPTS = options("-Dmaven.test.failure.ignore=true");

  mkdirSync(resultsFolder(scratch));
  writeStandIns(scratch, env.PATH ?? "", commandText, added);
  writeFileSync(join(scratch, "pawl.ini"), `auto_prepend_file="${join(scratch, "phpunit.php")}"\n`);
  for (const [name, text] of Object.entries(SCRIPTS)) writeFileSync(join(scratch, name), text);
  writeSettings(request, root, scratch, added);

  for (const [variable, { text, separator }] of Object.entries(added)) {
    env[variable] = env[variable] ? text + separator + env[variable] : text;
  }
  return { PYTHONDONTWRITEBYTECODE: "1", ...env };
}

function recordingResults(env: NodeJS.ProcessEnv, scratch: string): Additions {
  const results = resultsFolder(scratch);
  const added: Additions = {
    NODE_OPTIONS: options(`--require ${JSON.stringify(byWayOfRun(scratch, writeStarter(scratch, "node.cjs")))}`),
    PYTHONPATH: folder(scratch),
    // For a pytest that PYTHONPATH does not reach. One that it does reach drops this.
    PYTEST_ADDOPTS: options(shellQuote(`--junitxml=${join(results, "pytest.xml")}`)),
    // Tells Ruby's starters which run they are for.
    PAWL_RUN_FOLDERS: folder(scratch),
    SPEC_OPTS: options(`--require ${shellQuote(writeStarter(scratch, "rspec.rb"))} -f progress -f PawlFormatter`),
    // An empty entry stands for PHP's own folder of settings.
    PHP_INI_SCAN_DIR: folder(env.PHP_INI_SCAN_DIR ? scratch : scratch + delimiter),
    PATH: folder(join(scratch, "bin")),
  };
  // RSpec's starter loads this one, so it is written in any case.
  const rubyStarter = writeStarter(scratch, "ruby.rb");
  // RUBYOPT has no way to quote a space.
  if (!/\s/.test(scratch)) added.RUBYOPT = options(`-r${rubyStarter}`);
  // Spring would run Rails' tests in a server that Pawl is not in.
  if (!env.DISABLE_SPRING) added.DISABLE_SPRING = value("1");
  // MSBuild reads its properties from the environment.
  if (!env.VSTestLogger) {
    added.VSTestLogger = value("trx");
    added.VSTestResultsDirectory = value(results);
  }
  return added;
}

/** A replayed task runs no test, and a task whose failure Pawl hid must not be remembered as a success. */
const withoutTaskCaches = (scratch: string): Additions => ({
  TURBO_CACHE: value("local:,remote:"),
  // For versions before 2.3, and for a command that turns the cache on again.
  TURBO_CACHE_DIR: value(join(scratch, "turbo")),
  NX_SKIP_NX_CACHE: value("true"),
  // A daemon would keep this run's variables, and give them to the tasks of later runs.
  NX_DAEMON: value("false"),
});

/** What the injected scripts need to know: the filter, and what to take out of the environment again. */
function writeSettings({ filter }: SuiteRequest, root: string, scratch: string, added: Additions): void {
  const files = filter && "files" in filter ? filter.files.map((file) => resolve(root, file)) : undefined;
  const name = filter && "name" in filter ? filter.name : undefined;
  writeFileSync(join(scratch, "run.json"), JSON.stringify({ root, files, name, added }));
}
