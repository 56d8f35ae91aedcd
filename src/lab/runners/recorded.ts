import { statSync } from "node:fs";
import { pathsIn } from "../../util/files.ts";
import { readEvents } from "./events.ts";
import { readReports } from "./read-reports.ts";
import { mergeResults, type RunnerResults } from "./runner-results.ts";
import { resultsFolder } from "./scratch.ts";

/** What runners wrote to the scratch folder, because Pawl was injected into them. */
export type Recorded = RunnerResults & { runnersStarted: number };

export function readRecorded(scratch: string, root: string): Recorded {
  // A file of events is named for the time at which its process started.
  const files = pathsIn(resultsFolder(scratch)).sort();
  const processes = files.filter((path) => path.endsWith(".jsonl")).map((path) => readEvents(path, root, scratch));
  const fromEvents = mergeResults(processes);

  const reports = files.filter((path) => /\.(xml|trx)$/.test(path) && statSync(path).size > 0);
  const fromReports = readReports(reports, root);
  // PHPUnit writes both events and a report, and is one runner.
  if (fromEvents.runners.includes("phpunit")) fromReports.runners = [];

  const withEvents = processes.filter(({ runners }) => runners.length > 0);
  const withOnlyAReport = reports.filter((path) => /(\.trx|pytest\.xml)$/.test(path));
  return { ...mergeResults([fromEvents, fromReports]), runnersStarted: withEvents.length + withOnlyAReport.length };
}
