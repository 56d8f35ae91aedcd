import type { LocateTest } from "./locate-test.ts";
import type { TestResult } from "./result.ts";
import { noResults, type RunnerResults } from "./runner-results.ts";
import { descendants, type Element } from "./xml.ts";

const STATUSES: Record<string, TestResult["status"]> = {
  Passed: "passed",
  Failed: "failed",
  Error: "failed",
  Timeout: "failed",
};

/** Reads the report that `dotnet test` writes. */
export function readTrx(report: Element, locate: LocateTest): RunnerResults {
  const classNames = new Map(descendants(report, "UnitTest").map((test) => [test.attributes.id, classNameOf(test)]));
  const tests = descendants(report, "UnitTestResult").map((result): TestResult => {
    const { testId, testName = "", outcome = "" } = result.attributes;
    const className = classNames.get(testId) ?? "";
    const details = descendants(result, "ErrorInfo")[0]?.children ?? [];
    return {
      // xUnit puts the class in the name; MSTest and NUnit do not.
      id: testName.startsWith(className) ? testName : `${className}.${testName}`,
      file: locate(undefined, className),
      status: STATUSES[outcome] ?? "skipped",
      message: details.map(({ text }) => text).join("\n"),
    };
  });
  const errors = descendants(report, "RunInfo")
    .filter(({ attributes }) => attributes.outcome === "Error")
    .flatMap((info) => descendants(info, "Text"))
    .map(({ text }) => text);
  // xUnit also logs each failed test as an error of the run.
  const crashes = errors.filter((text) => tests.length === 0 || /aborted/i.test(text));
  return { ...noResults(["trx"]), tests, crashes };
}

/** The assembly's name may follow, after a comma. */
const classNameOf = (test: Element): string | undefined =>
  descendants(test, "TestMethod")[0]?.attributes.className?.split(",")[0];
