import { markdownProse, markdownText } from "../../util/text.ts";
import type { Round, TicketState, TrackedFinding } from "../state.ts";

export const table = (headings: string[], rows: string[][]) =>
  [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function standing(round: Round, id: string): string {
  const said = Object.values(round.verdicts).map(({ criteria }) => criteria[id]);
  if (said.includes("unmet")) return "unmet";
  return said.includes("met") ? "met" : "not judged";
}

function resultOf({ pass }: TicketState["review"]): string {
  if (!pass) return "Failed";
  return pass.waived ? "Waived by the person" : "Passed";
}

function findingRow({ id, severity, status, file, line, summary, reviewers, why }: TrackedFinding): string[] {
  const place = file && line ? `${file}:${line}` : (file ?? "");
  const outcome = severity === "nit" ? "" : markdownText(why ? `${status}: ${why}` : status);
  return [id, severity, markdownText(place), markdownProse(summary), reviewers.join(", "), outcome];
}

/** The verdict of the last finished round, and every finding so far. */
export function renderReview({ definition: ticket, review }: TicketState, round: Round): string {
  const verdicts = round.reviewers.map((name) => [name, round.verdicts[name]?.verdict ?? "no verdict"]);
  const criteria = ticket.criteria.map(({ id, text }) => [`${id}: ${markdownProse(text)}`, standing(round, id)]);
  const findingColumns = ["Finding", "Severity", "Where", "Summary", "Raised by", "Status"];
  const fingerprint = round.tree.slice(0, 12);
  const parts = [
    `# Review: ${markdownProse(ticket.title)}`,
    `**${resultOf(review)}** in round ${round.number}, for fingerprint \`${fingerprint}\`. Pawl wrote this from the reviewers' verdicts.`,
    table(["Reviewer", "Verdict"], verdicts),
    criteria.length > 0 && table(["Criterion", "Standing"], criteria),
    review.findings.length > 0 && table(findingColumns, review.findings.map(findingRow)),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
