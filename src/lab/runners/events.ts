import { readFileSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import * as z from "zod/mini";
import { parseJson } from "../../util/files.ts";
import { localPath } from "./local-path.ts";
import { TEST_STATUSES } from "./result.ts";
import { noResults, type RunnerResults } from "./runner-results.ts";

/** Python and Ruby write null where JavaScript leaves a key out. */
const optionalText = z.nullish(z.string());
/** An anonymous class has no title. */
const titles = z.array(z.nullable(z.string()));
/** The id of a test or a load error is its `scope` (by default its `file`), followed by its titles. */
const details = { scope: optionalText, file: optionalText, message: optionalText };

/** A line written by a script in `injected/`. The commonest come first, since each is tried in turn. */
const eventSchema = z.union([
  z.strictObject({ test: titles, status: z.enum(TEST_STATUSES), ...details }),
  z.strictObject({ loaded: z.array(z.string()) }),
  z.strictObject({ loadError: titles, ...details }),
  z.strictObject({ runner: z.string(), filters: z.boolean() }),
  z.strictObject({ begin: z.literal(true) }),
  z.strictObject({ end: z.literal(true) }),
  z.strictObject({ crash: z.string() }),
  z.strictObject({ stopped: z.string() }),
]);

type RunnerEvent = z.infer<typeof eventSchema>;
type Details = Omit<Extract<RunnerEvent, { loadError: unknown }>, "loadError">;

/** Follows the name of a runner that was started in a way that a filter cannot narrow. */
const UNFILTERED = " (script)";
const QUOTED_CHARACTERS = 200;

/** Reads what the injected scripts in `scratch` recorded for one process. */
export function readEvents(path: string, root: string, scratch: string): RunnerResults {
  const { events, malformed } = parseLines(readFileSync(path, "utf8"));
  const results = noResults();
  for (const event of events) {
    if ("test" in event) results.tests.push({ ...identify(root, event.test, event), status: event.status });
    else if ("loadError" in event) results.loadErrors.push(identify(root, event.loadError, event));
    else if ("runner" in event) results.runners.push(event.filters ? event.runner : event.runner + UNFILTERED);
    else if ("crash" in event) results.crashes.push(event.crash);
    else if ("stopped" in event) results.stopped = event.stopped;
  }

  const begun = events.filter((event) => "begin" in event).length;
  const ended = events.filter((event) => "end" in event).length;
  if (begun > ended) results.crashes.push("The test runner exited before its tests had finished.");
  if (malformed[0] !== undefined) {
    const runner = results.runners[0] ?? "the test runner";
    const quoted = malformed[0].slice(0, QUOTED_CHARACTERS);
    results.crashes.push(`Pawl cannot read a result from ${runner}, so some may be missing: ${quoted}`);
  }

  const loaded = events
    .flatMap((event) => ("loaded" in event ? event.loaded : []))
    .filter((file) => isAbsolute(file) && dirname(file) !== scratch);
  return { ...results, loaded: loaded.length > 0 ? loaded : undefined, finished: ended > 0 };
}

function parseLines(text: string): { events: RunnerEvent[]; malformed: string[] } {
  const events: RunnerEvent[] = [];
  const malformed: string[] = [];
  // What follows the last newline is empty, or was cut short by a kill.
  for (const line of text.split("\n").slice(0, -1)) {
    const parsed = z.safeParse(eventSchema, parseJson(line));
    if (parsed.success) events.push(parsed.data);
    else malformed.push(line);
  }
  return { events, malformed };
}

function identify(root: string, ownTitles: (string | null)[], event: Details) {
  const file = event.file ? localPath(root, event.file) : undefined;
  const id = [event.scope ?? file, ...ownTitles].filter(Boolean).join(" > ");
  return { id, file, message: event.message ?? "" };
}
