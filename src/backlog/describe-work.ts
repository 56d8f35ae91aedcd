import { count, listSome, shellQuote } from "../util/text.ts";
import type { FinishedWork } from "./finished.ts";

export function describeWork(work: FinishedWork): string {
  const { worktree, outsideScope } = work;
  const rerun = worktree ? [`(cd ${shellQuote(worktree)} && pawl test --fresh)`] : [];
  const rounds = count(work.reviewRounds, "round");
  const sections: Record<string, string[]> = {
    Commits: work.commits,
    Diff: work.diff.map((line) => line.trim()),
    Proof: work.proof,
    Review: [work.isReviewed ? `passed, after ${rounds}` : `these commits have not passed (${rounds} so far)`],
    Nits: work.nits,
    Exemptions: work.exemptions,
    Cost: [work.cost],
    "Outside scope": [outsideScope ? listSome(outsideScope, 30) || "nothing" : "the ticket names no scope"],
    Uncommitted: work.uncommitted,
    "To look closer": [`git diff ${work.range}`, ...rerun],
  };
  const lines = Object.entries(sections).flatMap(([name, items]) => describeSection(name, items));
  const where = worktree ? `${work.branch}, in ${worktree}` : work.branch;
  return [`${work.id}: ${work.title} (${where})`, ...lines].join("\n");
}

function describeSection(name: string, items: string[]): string[] {
  if (items.length === 0) return [];
  if (items.length === 1) return [`  ${name}: ${items[0]}`];
  return [`  ${name}:`, ...items.map((item) => `    ${item}`)];
}
