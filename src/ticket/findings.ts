import { type Finding, openFindings, type Round, type TicketState, type TrackedFinding } from "./state.ts";

const MOST_NITS = 5;

export const THE_PERSON = "the person";

/** Who must be heard before a finding closes. The code reviewer checks the person's for them. */
export const checkersOf = ({ reviewers }: TrackedFinding): string[] =>
  reviewers.map((name) => (name === THE_PERSON ? "code-reviewer" : name));

const isImportant = (finding: Finding) => finding.severity === "important";

const gist = ({ severity, file, summary }: Finding) =>
  `${severity} ${file} ${summary.toLowerCase().replace(/\.$/, "")}`;

/**
 * All findings, once `round` is finished. One closes when all who raised it have been heard and none repeats it.
 * One that still stands is numbered anew, so that each number has one step.
 */
export function findingsAfter(state: TicketState, round: Round): TrackedFinding[] {
  const earlier = state.review.findings;
  const dismissed = earlier.filter(({ status }) => status === "dismissed").map(gist);
  const raised = new Map<string, Finding & { reviewers: string[] }>();
  const raise = (finding: Finding, by: string[]) => {
    const reviewers = [...new Set([...(raised.get(gist(finding))?.reviewers ?? []), ...by])];
    if (!dismissed.includes(gist(finding))) raised.set(gist(finding), { ...finding, reviewers });
  };

  for (const finding of openFindings(state)) {
    if (!checkersOf(finding).every((name) => round.verdicts[name])) raise(finding, finding.reviewers);
  }
  for (const [reviewer, { findings, criteria }] of Object.entries(round.verdicts)) {
    for (const finding of findings) raise(finding, [reviewer]);
    if (findings.some((finding) => isImportant(finding) && raised.has(gist(finding)))) continue;
    for (const { id, text } of state.definition.criteria.filter(({ id }) => criteria[id] === "unmet")) {
      raise({ severity: "important", summary: `${id} is not met: ${text}` }, [reviewer]);
    }
  }

  const all = [...raised.values()];
  const nits = round.number === 1 ? all.filter((finding) => !isImportant(finding)).slice(0, MOST_NITS) : [];
  const settle = (finding: TrackedFinding): TrackedFinding =>
    finding.status === "open" && isImportant(finding)
      ? { ...finding, status: raised.has(gist(finding)) ? "raised again" : "closed" }
      : finding;
  const track = (finding: (typeof all)[number], index: number): TrackedFinding => ({
    ...finding,
    id: `F${earlier.length + index + 1}`,
    round: round.number,
    status: "open",
  });
  return [...earlier.map(settle), ...[...all.filter(isImportant), ...nits].map(track)];
}
