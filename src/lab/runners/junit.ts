import type { LocateTest } from "./locate-test.ts";
import { noResults, type RunnerResults } from "./runner-results.ts";
import { descendants, type Element } from "./xml.ts";

/** How pytest, JUnit 4 and JUnit 5 show that a failure came before the test. */
const FAILED_IN_SET_UP = /^failed on setup with |\bRunBefores\.invokeMethod\(|\.invokeBefore(Each|All)Method/;
/** What runners call an entry that stands for a whole class or file. */
const NAMES_OF_NO_TEST = ["initializationError", "classMethod", "Error", ""];
/** CTest and GoogleTest mark a disabled test only by its `status`. */
const NOT_RUN = ["disabled", "notrun"];

export function readJunit(report: Element, locate: LocateTest): RunnerResults {
  const results = noResults(["junit"]);
  for (const testCase of descendants(report, "testcase")) {
    const { attributes, children } = testCase;
    const name = attributes.name ?? "";
    const className = attributes.classname ?? attributes.class ?? "";
    const file = locate(attributes.file, className || name);
    const id = [className, name].filter(Boolean).join(" > ");
    const failure = children.find((child) => child.name === "failure" || child.name === "error");
    if (!failure) {
      results.tests.push({ id, file, status: isSkipped(testCase) ? "skipped" : "passed" });
      continue;
    }

    const message = explain(failure, name);
    const isNamedForFile = name === className && name === file;
    if (failure.attributes.message === "collection failure" || NAMES_OF_NO_TEST.includes(name) || isNamedForFile) {
      results.loadErrors.push({ id, file, message });
    } else {
      // The script injected into PHPUnit adds `phase`.
      const neverRan = failure.attributes.phase === "setup" || FAILED_IN_SET_UP.test(message);
      results.tests.push({ id, file, status: neverRan ? "unloadable" : "failed", message });
    }
  }
  return results;
}

const isSkipped = ({ attributes, children }: Element): boolean =>
  NOT_RUN.includes(attributes.status ?? "") || children.some((child) => child.name === "skipped");

const firstLine = (text: string): string => text.split("\n", 1)[0] ?? "";

/** The failure's text, after its summary unless the text repeats that. */
function explain({ attributes, text }: Element, testName: string): string {
  const summary = attributes.message ?? "";
  // PHPUnit opens with a line that only names the test.
  const detail = firstLine(text).includes(`::${testName}`) ? text.split("\n").slice(1).join("\n") : text;
  return firstLine(detail).includes(firstLine(summary)) ? detail : `${summary}\n${detail}`;
}
