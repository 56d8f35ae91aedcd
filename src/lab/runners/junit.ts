import { type Findings, noFindings } from "./findings.ts";
import { descendants, type Element } from "./xml.ts";

/** Finds the file of a test from the path or the class that its report gives. */
export type Locate = (file: string | undefined, className: string) => string | undefined;

/** How pytest, JUnit 4 and JUnit 5 show that a failure came before the test. */
const IN_SET_UP = /^failed on setup with |\bRunBefores\.invokeMethod\(|\.invokeBefore(Each|All)Method/;

export function readJunit(report: Element, locate: Locate): Findings {
  const findings = noFindings(["junit"]);
  for (const { attributes, children } of descendants(report, "testcase")) {
    const { name = "", classname = attributes.class ?? "" } = attributes;
    const file = locate(attributes.file, classname || name);
    const problem = children.find((child) => child.name === "failure" || child.name === "error");
    const id = [classname, name].filter(Boolean).join(" > ");
    if (!problem) {
      findings.tests.push({
        id,
        file,
        status: children.some((child) => child.name === "skipped") ? "skipped" : "passed",
      });
    } else if (
      problem.attributes.message === "collection failure" ||
      /^(initializationError|classMethod|Error|)$/.test(name) ||
      (name === classname && name === file)
    ) {
      findings.loadErrors.push({ id, file, message: explain(problem, name) });
    } else {
      const message = explain(problem, name);
      // The script injected into PHPUnit adds `phase`.
      const neverRan = problem.attributes.phase === "setup" || IN_SET_UP.test(message);
      findings.tests.push({ id, file, status: neverRan ? "unloadable" : "failed", message });
    }
  }
  return findings;
}

function explain({ attributes: { message = "" }, text }: Element, name: string): string {
  // PHPUnit opens with a line that only names the test.
  const [first = "", ...rest] = text.split("\n");
  const detail = first.includes(`::${name}`) ? rest.join("\n") : text;
  return detail.split("\n", 1)[0]?.includes(message.split("\n", 1)[0] ?? "") ? detail : `${message}\n${detail}`;
}
