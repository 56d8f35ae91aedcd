import { readdirSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { type Findings, localPath, mergeFindings, noFindings } from "./findings.ts";
import type { TestResult } from "./result.ts";

/** A line written by a script in `injected/`. */
type Event =
  | { runner: string; filters: boolean }
  | { begin: true }
  | { end: true }
  | { crash: string }
  | { stopped: string }
  | { loaded: string[] }
  | ({ test: string[]; status: TestResult["status"] } & Subject)
  | ({ loadError: string[] } & Subject);

/** The id is `scope` (by default the file) followed by the titles. */
type Subject = { file?: string | null; scope?: string; message?: string | null };

/** Marks a runner that was started in a way that a filter cannot narrow. */
const UNFILTERED = " (script)";

/** Reads what the injected scripts recorded: one file for each process, in the order they started. */
export function readEvents(folder: string, root: string): Findings {
  const logs = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
  return mergeFindings(logs.sort().map((name) => readLog(join(folder, name), root)));
}

function readLog(path: string, root: string): Findings {
  const findings = noFindings();
  const identify = (titles: string[], subject: Subject) => {
    const file = subject.file ? localPath(root, subject.file) : undefined;
    const id = [subject.scope ?? file, ...titles].filter(Boolean).join(" > ");
    return { id, file, message: subject.message ?? "" };
  };
  const scratch = dirname(dirname(path));
  const loaded: string[] = [];
  let begun = 0;
  let ended = 0;
  // What follows the last newline is empty, or was cut short by a kill.
  for (const line of readFileSync(path, "utf8").split("\n").slice(0, -1)) {
    const event: Event = JSON.parse(line);
    if ("runner" in event) findings.runners.push(event.filters ? event.runner : event.runner + UNFILTERED);
    else if ("begin" in event) begun += 1;
    else if ("end" in event) ended += 1;
    else if ("crash" in event) findings.crashes.push(event.crash);
    else if ("stopped" in event) findings.stopped = event.stopped;
    else if ("loaded" in event)
      loaded.push(...event.loaded.filter((file) => isAbsolute(file) && dirname(file) !== scratch));
    else if ("test" in event) findings.tests.push({ ...identify(event.test, event), status: event.status });
    else findings.loadErrors.push(identify(event.loadError, event));
  }
  if (begun > ended) findings.crashes.push("The test runner exited before its tests had finished.");
  return { ...findings, loaded: loaded.length > 0 ? loaded : undefined, finished: ended > 0 };
}
