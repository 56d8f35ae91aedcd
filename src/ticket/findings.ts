import { type Finding, openFindings, type Round, type TicketState, type TrackedFinding } from "./state.ts";

const MOST_NITS = 5;

export const THE_PERSON = "the person";

/** Whose verdicts are needed before a finding closes. The code reviewer checks the person's for them. */
export const checkersOf = ({ reviewers }: TrackedFinding): string[] =>
  reviewers.map((name) => (name === THE_PERSON ? "code-reviewer" : name));

const isImportant = (finding: Finding) => finding.severity === "important";

/** The same for two findings that say the same thing about the same file. */
const identityOf = ({ severity, file, summary }: Finding) =>
  `${severity} ${file} ${summary.toLowerCase().replace(/\.$/, "")}`;

type RaisedFinding = Finding & { reviewers: string[] };

/**
 * All findings, once `round` is finished. One closes when all who raised it have given a verdict and none repeats it.
 * One that still stands is numbered anew, so that each number has one step.
 */
export function findingsAfter(state: TicketState, round: Round): TrackedFinding[] {
  const raised = raisedIn(round, state);
  const earlier = state.review.findings.map((finding): TrackedFinding => {
    if (finding.status !== "open" || !isImportant(finding)) return finding;
    return { ...finding, status: raised.has(identityOf(finding)) ? "raised again" : "closed" };
  });

  const all = [...raised.values()];
  const nits = round.number === 1 ? all.filter((finding) => !isImportant(finding)).slice(0, MOST_NITS) : [];
  const added = [...all.filter(isImportant), ...nits].map(
    (finding, index): TrackedFinding => ({
      ...finding,
      id: `F${earlier.length + index + 1}`,
      round: round.number,
      status: "open",
    }),
  );
  return [...earlier, ...added];
}

/** What stands after `round`, by identity, less what the person has dismissed. */
function raisedIn(round: Round, state: TicketState): Map<string, RaisedFinding> {
  const dismissed = state.review.findings.filter(({ status }) => status === "dismissed").map(identityOf);
  const isDismissed = (finding: Finding) => dismissed.includes(identityOf(finding));
  const raised = new Map<string, RaisedFinding>();
  const raise = (finding: Finding, by: string[]) => {
    if (isDismissed(finding)) return;
    const others = raised.get(identityOf(finding))?.reviewers ?? [];
    raised.set(identityOf(finding), { ...finding, reviewers: [...new Set([...others, ...by])] });
  };

  for (const finding of openFindings(state)) {
    const wasChecked = checkersOf(finding).every((name) => round.verdicts[name]);
    if (!wasChecked) raise(finding, finding.reviewers);
  }
  for (const [reviewer, { findings, criteria }] of Object.entries(round.verdicts)) {
    for (const finding of findings) raise(finding, [reviewer]);
    // An unmet criterion needs a finding of its own only where the reviewer gave none that blocks.
    if (findings.some((finding) => isImportant(finding) && !isDismissed(finding))) continue;
    const unmet = state.definition.criteria.filter(({ id }) => criteria[id] === "unmet");
    for (const { id, text } of unmet)
      raise({ severity: "important", summary: `${id} is not met: ${text}` }, [reviewer]);
  }
  return raised;
}

/** As in `src/slug.js:12`. Empty for a finding that is about no file. */
export function placeOfFinding({ file, line }: Pick<Finding, "file" | "line">): string {
  if (!file) return "";
  return line ? `${file}:${line}` : file;
}
