import { type Findings, noFindings } from "./findings.ts";
import type { Locate } from "./junit.ts";
import type { TestResult } from "./result.ts";
import { descendants, type Element } from "./xml.ts";

const STATUSES: Record<string, TestResult["status"]> = {
  Passed: "passed",
  Failed: "failed",
  Error: "failed",
  Timeout: "failed",
};

export function readTrx(run: Element, locate: Locate): Findings {
  const findings = noFindings(["trx"]);
  const classes = new Map(
    descendants(run, "UnitTest").map((test) => [
      test.attributes.id,
      descendants(test, "TestMethod")[0]?.attributes.className,
    ]),
  );
  for (const result of descendants(run, "UnitTestResult")) {
    const { testId, testName = "", outcome = "" } = result.attributes;
    const className = classes.get(testId)?.split(",")[0] ?? "";
    findings.tests.push({
      // xUnit puts the class in the name; MSTest and NUnit do not.
      id: testName.startsWith(className) ? testName : `${className}.${testName}`,
      file: locate(undefined, className),
      status: STATUSES[outcome] ?? "skipped",
      message:
        descendants(result, "ErrorInfo")[0]
          ?.children.map(({ text }) => text)
          .join("\n") ?? "",
    });
  }
  const errors = descendants(run, "RunInfo").filter(({ attributes }) => attributes.outcome === "Error");
  const texts = errors.flatMap((info) => descendants(info, "Text")).map(({ text }) => text);
  // xUnit also logs each failed test as an error of the run.
  findings.crashes.push(...texts.filter((text) => findings.tests.length === 0 || /aborted/i.test(text)));
  return findings;
}
