import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { SuiteRequest } from "./result.ts";
import { SCRIPTS } from "./scripts.ts";

/** Text put at the front of a variable, which a runner takes out again before it starts any test. */
type Addition = { text: string; separator: string };

/** Set by a runner that Pawl itself runs under; they would make the project's runner act as its worker. */
const OUTER_RUNNER = /^(NODE_TEST_CONTEXT|VITEST(_(POOL_ID|WORKER_ID|MODE))?|JEST_WORKER_ID|PYTEST_CURRENT_TEST)$/;

/** Writes the injected scripts into `scratch`, and returns the environment that makes every known runner load them. */
export function inject({ env: given, filter }: SuiteRequest, root: string, scratch: string): NodeJS.ProcessEnv {
  const env = Object.fromEntries(Object.entries(given).filter(([name]) => !OUTER_RUNNER.test(name)));
  const added: Record<string, Addition> = {
    NODE_OPTIONS: { text: nodeOptions(scratch, env.NODE_OPTIONS ?? ""), separator: " " },
  };
  mkdirSync(join(scratch, "results"));
  for (const [name, text] of Object.entries(SCRIPTS)) writeFileSync(join(scratch, name), text);
  const files = filter && "files" in filter ? filter.files.map((file) => resolve(root, file)) : undefined;
  const name = filter && "name" in filter ? filter.name : undefined;
  writeFileSync(join(scratch, "run.json"), JSON.stringify({ root, files, name, added }));

  for (const [variable, { text, separator }] of Object.entries(added)) {
    env[variable] = env[variable] ? text + separator + env[variable] : text;
  }
  return env;
}

function nodeOptions(scratch: string, own: string): string {
  const toStdout = "--test-reporter-destination=stdout";
  const ownLacksDestination = own.includes("--test-reporter") && !own.includes("--test-reporter-destination");
  return [
    `--require ${JSON.stringify(join(scratch, "preload.cjs"))}`,
    `--test-reporter=${pathToFileURL(join(scratch, "node-test-reporter.cjs"))} ${toStdout}`,
    ownLacksDestination ? toStdout : `--test-reporter=spec ${toStdout}`,
  ].join(" ");
}
