import { table } from "../../ticket/documents/review.ts";
import { count, fenced, listSome, markdownText, oneLine } from "../../util/text.ts";
import type { Verification } from "./verification.ts";

const HEADINGS = ["Step", "Commit", "Result", "Title", "Evidence"];
const TITLE_COLUMN = HEADINGS.indexOf("Title");
const TITLE_WIDTH = 48;

function headline({ result, reason, base, tickets, steps }: Verification): string {
  if (reason) return `verify ${result}: ${reason}.`;
  const tally = (["proved", "exempt", "failed"] as const).flatMap((each) => {
    const amount = steps.filter((step) => step.result === each).length;
    return amount > 0 ? `${amount} ${each}` : [];
  });
  return `verify ${result} for ${listSome(tickets)}, against ${base}: ${[count(steps.length, "step"), ...tally].join(", ")}.`;
}

function rows({ steps, tip, commit, tickets }: Verification): string[][] {
  const stepRows = steps.map((step) => [
    `${tickets.length > 1 ? `${step.ticket} ` : ""}${step.number}`,
    step.commit.slice(0, 7),
    step.result,
    step.title,
    `${step.detail}${step.tests.length > 0 ? `: ${listSome(step.tests, 3)}` : ""}`,
  ]);
  const result = tip?.result === "proved" ? "passed" : tip?.result;
  return [...stepRows, ["tip", commit.slice(0, 7), result ?? "", "The whole suite", tip?.detail ?? ""]];
}

function remarks({ outside, criteria, notes, tickets }: Verification): string[] {
  const unproved = criteria
    .filter(({ proved }) => !proved)
    .map(({ ticket, id, text }) => `No proven test: ${tickets.length > 1 ? `${ticket} ` : ""}${id} ${text}`);
  const stray = outside.length > 0 ? [`Failed: source changed outside any step: ${listSome(outside, 20)}`] : [];
  return [...stray, ...unproved, ...notes];
}

const outputs = ({ steps, tip }: Verification): string[] => [
  ...steps.flatMap(({ number, output }) => (output ? `Step ${number}:\n${output}` : [])),
  ...(tip?.output ? [`The tip:\n${tip.output}`] : []),
];

export function renderText(report: Verification): string {
  if (report.reason) return `pawl: ${headline(report)}`;
  const clip = (title: string) => (title.length > TITLE_WIDTH ? `${title.slice(0, TITLE_WIDTH - 1)}…` : title);
  const cells = [HEADINGS, ...rows(report)].map((row) =>
    row.map((cell, at) => oneLine(at === TITLE_COLUMN ? clip(cell) : cell)),
  );
  const widths = HEADINGS.map((_, at) => Math.max(...cells.map((row) => row[at]?.length ?? 0)));
  const lines = cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  const parts = [
    `pawl: ${headline(report)}`,
    lines.join("\n"),
    remarks(report).map(oneLine).join("\n"),
    ...outputs(report),
  ];
  return parts.filter(Boolean).join("\n\n");
}

/** For GitHub's job summary. */
export function renderMarkdown(report: Verification): string {
  const cells = rows(report).map((row) => row.map(markdownText));
  const parts = [
    `### Pawl ${markdownText(headline(report))}`,
    report.reason ? "" : table(HEADINGS, cells),
    remarks(report)
      .map((remark) => `- ${markdownText(remark)}`)
      .join("\n"),
    ...outputs(report).map((output) => fenced(output)),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

export function nextAfter({ result, reason, outside, steps, tip, base, changesTestConfig }: Verification): string {
  if (result !== "failed") return "nothing.";
  if (reason) return 'make the change in a ticket: `pawl quick "<title>"`, or /pawl:refine-ticket.';
  if (tip?.result === "failed" && changesTestConfig)
    return `if the tests need this branch's \`test\` settings, ask the person to put those on ${base} first. Otherwise fix the tests in a new step (\`pawl amend --step\`). Then run \`pawl verify\` again.`;
  if (tip?.result === "failed")
    return "install the project's dependencies, or fix the tests in a new step (`pawl amend --step`). Then run `pawl verify` again.";
  if (outside.length > 0)
    return 'put that change in a step, starting with `pawl amend --step "<what changed> (no test: <reason>)"`.';
  const commit = steps.find((step) => step.result === "failed")?.commit;
  return `read the step with \`git show ${commit?.slice(0, 7)}\`, and redo it with a test that fails first.`;
}
