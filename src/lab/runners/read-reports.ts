import { readFileSync } from "node:fs";
import { readJunit } from "./junit.ts";
import { localPath } from "./local-path.ts";
import { type LocateTest, testLocator } from "./locate-test.ts";
import { mergeResults, noResults, type RunnerResults } from "./runner-results.ts";
import { TapReader } from "./tap.ts";
import { readTrx } from "./trx.ts";
import { parseXml } from "./xml.ts";

/** Reads JUnit XML, TRX and TAP files. One that is cut short spoils the whole run. */
export function readReports(paths: string[], root: string): RunnerResults {
  const locate = testLocator(root);
  return mergeResults(paths.toSorted().map((path) => readReport(path, root, locate)));
}

function readReport(path: string, root: string, locate: LocateTest): RunnerResults {
  // TextDecoder drops a byte order mark.
  const text = new TextDecoder().decode(readFileSync(path)).trimStart();
  const results = text.startsWith("<") ? readXml(text, locate) : readTap(text);
  if (results.runners.length > 0) return { ...results, finished: true };
  return { ...noResults(), crashes: [`${localPath(root, path)} is not a complete JUnit XML, TRX or TAP report.`] };
}

function readXml(text: string, locate: LocateTest): RunnerResults {
  const xml = parseXml(text);
  if (xml?.name === "TestRun") return readTrx(xml, locate);
  if (xml?.name.startsWith("testsuite")) return readJunit(xml, locate);
  return noResults();
}

function readTap(text: string): RunnerResults {
  const tap = new TapReader();
  for (const line of text.split(/\r?\n/)) tap.read(line);
  return tap.results();
}
