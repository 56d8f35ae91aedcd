import type { Config } from "../ticket/config/config.ts";
import { table } from "../ticket/documents/review.ts";
import { describeProof } from "../ticket/exemptions.ts";
import { placeOfFinding } from "../ticket/findings.ts";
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

/** Shortens texts and lists to fit `most`, and makes them safe for Markdown. */
function shortenerFor(most: number) {
  const longestText = most * 30;
  const text = (words: string) => markdownProse(words.length > longestText ? `${words.slice(0, longestText)}…` : words);
  const list = (items: string[], limit = most) => {
    const shown = items.length > limit ? [...items.slice(0, limit), `… and ${items.length - limit} more`] : items;
    return shown.map(text);
  };
  const bullets = (items: string[]) =>
    list(items, most * 10)
      .map((item) => `- ${item}`)
      .join("\n");
  return { text, list, bullets };
}
type Shortener = ReturnType<typeof shortenerFor>;

/** `most` bounds every list and text, so that a huge ticket can be shown in less room. */
export function renderEvidence(evidence: Evidence, most = Number.POSITIVE_INFINITY): string {
  const { state, exemptions, isFinal } = evidence;
  const shorten = shortenerFor(most);
  const sections = {
    Proof: table(["Criterion or step", "Shown by"], proofRows(state, shorten)),
    "Exemptions and overrides": shorten.bullets(exemptions) || "None.",
    Checks: isFinal && table(["Check", "Result"], checks(evidence)),
    Review: [describeReview(evidence), shorten.bullets(findings(state))].filter(Boolean).join("\n\n"),
    Screenshots: screenshots(evidence, shorten).join("\n\n"),
  };
  return [
    ...(isFinal ? [] : ["> **Work in progress.** This has not passed review."]),
    ...Object.entries(sections).flatMap(([heading, content]) => (content ? `### ${heading}\n\n${content}` : [])),
    "Recorded by Pawl. `pawl verify` re-proves the steps from git alone.",
  ].join("\n\n");
}

/** A row for each criterion, and for each step that covers none. */
function proofRows({ steps, definition: { criteria } }: TicketState, { text, list }: Shortener): string[][] {
  const proofOf = (step: Step) => {
    const tests = list(step.done?.tests.map(({ id }) => id) ?? []);
    return [`Step ${steps.indexOf(step) + 1}: ${text(describeProof(step))}`, ...tests].join("<br>• ");
  };
  const ofCriteria = criteria.map((criterion) => {
    const proofs = steps.filter((step) => step.criteria.includes(criterion.id)).map(proofOf);
    return [`**${criterion.id}** ${text(criterion.text)}`, proofs.join("<br>") || "no step yet"];
  });
  const otherSteps = steps.filter((step) => !criteria.some(({ id }) => step.criteria.includes(id)));
  const ofOtherSteps = otherSteps.map((step) => {
    const label = step.finding ? `**${step.finding}** ` : "";
    return [label + text(step.title), proofOf(step)];
  });
  return [...ofCriteria, ...ofOtherSteps];
}

function screenshots({ state, addressOf }: Evidence, { text }: Shortener): string[] {
  return state.steps.flatMap(({ done, why, title }) => {
    if (!done?.screenshot) return [];
    const caption = text(why ?? title);
    const address = addressOf(done.screenshot);
    return address ? `![${caption}](${address})` : `- ${caption}: ${text(done.screenshot)} (not linked)`;
  });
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
  const rows = reviewers.map((name) => [name, verdicts[name]?.verdict ?? "no verdict"]);
  return `Passed in round ${number}.\n\n${table(["Reviewer", "Verdict"], rows)}`;
}

const findings = ({ review }: TicketState): string[] =>
  review.findings.map((finding) => {
    const standing = finding.severity === "nit" ? "nit" : finding.status;
    const heading = `${finding.id} (${standing}) ${placeOfFinding(finding)}`.trimEnd();
    return `${heading}: ${finding.summary}`;
  });
