import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { shellQuote } from "../../base/text.ts";
import { keepGoingEnv } from "./chains.ts";
import type { SuiteRequest } from "./result.ts";
import { SCRIPTS } from "./scripts.ts";
import { type Addition, writeStandIns } from "./stand-ins.ts";

/** Set by a runner that Pawl itself runs under; they would make the project's runner act as its worker. */
const OUTER_RUNNER = /^(NODE_TEST_CONTEXT|VITEST(_(POOL_ID|WORKER_ID|MODE))?|JEST_WORKER_ID|PYTEST_CURRENT_TEST)$/;

/** Writes the injected scripts into `scratch`, and returns the environment that makes every known runner load them. */
export function inject(request: SuiteRequest, root: string, scratch: string, recipe: string): NodeJS.ProcessEnv {
  const { env: given, filter } = request;
  const env = Object.fromEntries(Object.entries(given).filter(([name]) => !OUTER_RUNNER.test(name)));
  const results = join(scratch, "results");
  const added: Record<string, Addition> = {
    NODE_OPTIONS: { text: `--require ${JSON.stringify(join(scratch, "preload.cjs"))}`, separator: " " },
    PYTHONPATH: { text: scratch, separator: delimiter },
    // For a pytest that PYTHONPATH does not reach. One that it does reach drops this.
    PYTEST_ADDOPTS: { text: shellQuote(`--junitxml=${join(results, "pytest.xml")}`), separator: " " },
    SPEC_OPTS: {
      text: `--require ${shellQuote(join(scratch, "rspec.rb"))} -f progress -f PawlFormatter`,
      separator: " ",
    },
    // RUBYOPT has no way to quote a space.
    ...(!/\s/.test(scratch) && { RUBYOPT: { text: `-r${join(scratch, "minitest-start.rb")}`, separator: " " } }),
    // Spring would run Rails' tests in a server that Pawl is not in.
    ...(!env.DISABLE_SPRING && { DISABLE_SPRING: { text: "1", separator: "" } }),
    // An empty entry stands for PHP's own folder of settings.
    PHP_INI_SCAN_DIR: { text: scratch + (env.PHP_INI_SCAN_DIR ? "" : delimiter), separator: delimiter },
    // MSBuild reads its properties from the environment.
    ...(!env.VSTestLogger && {
      VSTestLogger: { text: "trx", separator: "" },
      VSTestResultsDirectory: { text: results, separator: "" },
    }),
    ...keepGoingEnv(request, root, scratch),
    PATH: { text: join(scratch, "bin"), separator: delimiter },
  };
  mkdirSync(results);
  writeStandIns(scratch, env.PATH ?? "", recipe, added);
  writeFileSync(join(scratch, "pawl.ini"), `auto_prepend_file="${join(scratch, "phpunit.php")}"\n`);
  for (const [name, text] of Object.entries(SCRIPTS)) writeFileSync(join(scratch, name), text);
  const files = filter && "files" in filter ? filter.files.map((file) => resolve(root, file)) : undefined;
  const name = filter && "name" in filter ? filter.name : undefined;
  writeFileSync(join(scratch, "run.json"), JSON.stringify({ root, files, name, added }));

  for (const [variable, { text, separator }] of Object.entries(added)) {
    env[variable] = env[variable] ? text + separator + env[variable] : text;
  }
  return { PYTHONDONTWRITEBYTECODE: "1", ...env };
}
