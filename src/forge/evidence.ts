import type { Config } from "../ticket/config/config.ts";
import { table } from "../ticket/documents/review.ts";
import { describeProof } from "../ticket/exemptions.ts";
import type { Step, TicketState } from "../ticket/state.ts";
import { describeUnscanned, type Scan } from "../util/secrets/report.ts";
import { count, markdownProse, markdownText } from "../util/text.ts";

export type Evidence = {
  state: TicketState;
  exemptions: string[];
  config: Config;
  /** The scan of every commit in the pull request. */
  secrets: Scan;
  /** False for work in progress. */
  isFinal: boolean;
  /** Whether the change holds any code. Tests are not run for one that does not. */
  hasCode: boolean;
  /** Where a committed file can be seen. */
  addressOf: (path: string) => string | undefined;
};

/** `most` bounds every list and text, so that a huge ticket can be shown in less room. */
export function renderEvidence(evidence: Evidence, most = Number.POSITIVE_INFINITY): string {
  const { state, exemptions, isFinal, addressOf } = evidence;
  const text = (words: string) => markdownProse(words.length > most * 30 ? `${words.slice(0, most * 30)}…` : words);
  const some = (items: string[], limit = most) =>
    items.length > limit ? [...items.slice(0, limit), `… and ${items.length - limit} more`] : items;
  const bullets = (items: string[]) => some(items, most * 10).map((item) => `- ${text(item)}`);
  const proofOf = (step: Step) => {
    const tests = some(step.done?.tests.map(({ id }) => id) ?? []).map((id) => `<br>• ${text(id)}`);
    return `Step ${state.steps.indexOf(step) + 1}: ${text(describeProof(step))}${tests.join("")}`;
  };
  const rows = [
    ...state.definition.criteria.map(({ id, text: criterion }) => {
      const proofs = state.steps.filter(({ criteria }) => criteria.includes(id)).map(proofOf);
      return [`**${id}** ${text(criterion)}`, proofs.join("<br>") || "no step yet"];
    }),
    ...state.steps
      .filter(({ criteria }) => !state.definition.criteria.some(({ id }) => criteria.includes(id)))
      .map((step) => [`${step.finding ? `**${step.finding}** ` : ""}${text(step.title)}`, proofOf(step)]),
  ];
  const screenshots = state.steps.flatMap(({ done, why, title }) => {
    if (!done?.screenshot) return [];
    const [caption, address] = [text(why ?? title), addressOf(done.screenshot)];
    return address ? `![${caption}](${address})` : `- ${caption}: ${text(done.screenshot)} (not linked)`;
  });
  const sections = {
    Proof: table(["Criterion or step", "Shown by"], rows),
    "Exemptions and overrides": bullets(exemptions).join("\n") || "None.",
    Checks: isFinal && table(["Check", "Result"], checks(evidence)),
    Review: [describeReview(evidence), bullets(findings(state)).join("\n")].filter(Boolean).join("\n\n"),
    Screenshots: screenshots.join("\n\n"),
  };
  return [
    ...(isFinal ? [] : ["> **Work in progress.** This has not passed review."]),
    ...Object.entries(sections).flatMap(([heading, content]) => (content ? `### ${heading}\n\n${content}` : [])),
    "Recorded by Pawl. `pawl verify` re-proves the steps from git alone.",
  ].join("\n\n");
}

function checks({ state, config, hasCode, secrets }: Evidence): string[][] {
  const result = (usual: string, ...rules: string[]) =>
    state.overrides.some(({ rule, used }) => used && rules.includes(rule)) ? "overridden: see above" : usual;
  const oldFailures = state.baseline?.failing.length;
  const tests = oldFailures ? `passed, but for ${count(oldFailures, "old failure")}` : "passed";
  const hasMoreRoom = state.approvals.some(({ subject }) => subject.startsWith("size:"));
  const unscanned = describeUnscanned(secrets);
  const secretsResult = result(describeSecrets(secrets), "secret", "secret-in-history");
  return [
    [
      "Diff size",
      result(hasMoreRoom ? "over the limit, with approval" : "within the limit", "quick-size", "approval-size"),
    ],
    ["Secrets", unscanned ? `${secretsResult}. ${markdownText(unscanned)}` : secretsResult],
    ...(["lint", "typecheck"] as const).flatMap((name) => {
      const command = config.checks[name];
      const usual = state.baseline?.checks[name] ? "no new complaint" : "passed";
      return command ? [[`${name}: ${markdownText(command)}`, result(usual, name)]] : [];
    }),
    ...config.test.suites.map(({ name, command }) => [
      `Tests${name && ` (${markdownText(name)})`}: ${markdownText(command)}`,
      result(hasCode ? tests : "not run: no code changed", "tests"),
    ]),
  ];
}

/** Never where a secret is, since anyone may read this. */
function describeSecrets({ found, unscanned }: Scan): string {
  if (found.length > 0) return `**${found.length} found** in this branch's commits`;
  return unscanned.length > 0 ? "none in the files that were scanned" : "none found";
}

function describeReview({ state: { review }, isFinal }: Evidence): string {
  if (!isFinal) return "Not passed yet.";
  if (review.pass?.waived || !review.last) return "**Not reviewed.** The person let it ship without a passed review.";
  const { number, reviewers, verdicts } = review.last;
  const rows = reviewers.map((name) => [name, verdicts[name]?.verdict ?? "not heard"]);
  return `Passed in round ${number}.\n\n${table(["Reviewer", "Verdict"], rows)}`;
}

const findings = ({ review }: TicketState): string[] =>
  review.findings.map(({ id, severity, status, file, line, summary }) => {
    const place = file ? ` ${file}${line ? `:${line}` : ""}` : "";
    return `${id} (${severity === "nit" ? "nit" : status})${place}: ${summary}`;
  });
