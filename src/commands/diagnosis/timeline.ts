import type { Repository } from "../../git/locate.ts";
import { currentBranch } from "../../git/refs.ts";
import { storedTicketIds, ticketIdOn } from "../../ledger/layout.ts";
import { logOfTicket, logOfWorktree } from "../../ledger/logs.ts";
import type { Stamped, TicketEvent } from "../../ticket/events.ts";
import { BadInput } from "../../util/errors.ts";
import { count, listSome, oneLine } from "../../util/text.ts";

type Logged = Stamped<{ type: string }>;
type Wordings = { [Event in TicketEvent as Event["type"]]?: (event: Event) => string };

const LINE_WIDTH = 200;
const short = (hash: string) => hash.slice(0, 7);
const because = (why: string | undefined) => (why ? `: ${why}` : "");

const WORDINGS: Wordings = {
  opened: ({ ticket, lane, branch, base }) => `opened "${ticket.title}" (${lane}) on ${branch}, from ${base}`,
  planned: ({ steps }) => `planned ${count(steps.length, "step")}`,
  amended: () => "took in a changed ticket or plan",
  attached: ({ steps }) =>
    `rebuilt from the branch, with ${count(steps.filter(({ done }) => done).length, "step")} done`,
  restacked: ({ base }) => `its parent merged or went, so the base is ${base}`,
  promoted: () => "became a full ticket",
  reconfigured: () => "took on the changed config",
  parked: ({ parked }) => `parked: ${listSome(parked.flatMap(({ paths }) => paths)) || "nothing any more"}`,
  waiting: ({ why }) => (why ? `waiting for the person: ${why}` : "no longer waiting"),
  shipped: ({ commit, url }) => `shipped ${short(commit)}${because(url)}`,
  abandoned: ({ why }) => `the person abandoned it${because(why)}`,
  baseline: ({ baseline }) => `baseline: ${count(baseline.failing.length, "test")} already failing`,
  implementing: ({ start }) => `began implementing at ${short(start)}`,
  unloadable: () => "the new test does not load yet",
  red: ({ red }) => `red: ${listSome(red.tests.map(({ id }) => id))}`,
  passed: ({ tree, full }) => `${full ? "tests" : "fast tests"} passed on ${short(tree)}`,
  failed: ({ tree }) => `tests did not pass on ${short(tree)}`,
  retest: ({ why }) => `tests unfrozen: ${why}`,
  "seen-passing": ({ fixed }) =>
    fixed.length > 0 ? `old failures passed: ${listSome(fixed)}` : "more tests are known to pass",
  "lists-lost": () => "the lists of known tests were damaged, and the baseline is to be taken again",
  collected: () => "it is finished, so its stored results were removed",
  "history-rewritten": ({ commits }) =>
    `followed rewritten commits, with ${count(commits.filter(Boolean).length, "step")} done`,
  "tests-lost": ({ tests }) => `tests removed or skipped: ${listSome(tests) || "none"}`,
  "step-done": ({ proof }) => `step committed as ${short(proof.commit)} (${proof.by})`,
  "base-moved": ({ mergeBase }) => `followed the base to ${short(mergeBase)}`,
  "review-started": ({ reviewers, pin }) => `review of ${short(pin.tree)} opened for ${reviewers.join(", ")}`,
  "reviewer-launched": ({ reviewer, round }) => `round ${round}: ${reviewer} started`,
  verdict: ({ reviewer, round, verdict }) => {
    const findings = listSome(verdict.findings.map(({ summary }) => summary));
    return `round ${round}: ${reviewer} says ${verdict.verdict}${because(findings)}`;
  },
  "review-finished": () => "the round of review ended",
  rejected: ({ summary }) => `the person sent it back: ${summary}`,
  "review-waived": () => "the person waived the review",
  "finding-dismissed": ({ id, why }) => `the person dismissed ${id}: ${why}`,
  paused: ({ why }) => `the person paused Pawl${because(why)}`,
  refused: ({ rule, action }) => `refused (${rule}): ${action}`,
  overridden: ({ rule, action, why }) => `the person overrode ${rule} for ${action}: ${why}`,
  "override-used": () => "the override was used",
  "approval-requested": ({ what }) => `asked the person about ${what}`,
  approved: ({ what }) => `the person approved ${what}`,
};

/** An event with no sentence of its own is shown by its name and its simple fields. */
function summaryOf({ v, at, type, ...fields }: Logged): string {
  const wording = (WORDINGS as Record<string, (event: object) => string>)[type];
  const simple = Object.entries(fields).filter(([, value]) => typeof value !== "object");
  const details = simple.map(([name, value]) => `${name} ${value}`).join(", ");
  return wording?.(fields) ?? `${type.replaceAll("-", " ")}${because(details)}`;
}

/** With no `id`, the ticket on this branch, or else what happened in this worktree outside any ticket. */
export function readTimeline(repo: Repository, id = ticketIdOn(repo, currentBranch(repo) ?? "")) {
  const known = storedTicketIds(repo);
  if (id !== undefined && !known.includes(id)) {
    const next = known.length > 0 ? `run \`pawl log <id>\` with one of ${listSome(known, 20)}.` : "run `pawl status`.";
    throw new BadInput(`this clone has no record of a ticket ${JSON.stringify(id)}.`, next);
  }
  const log = id === undefined ? logOfWorktree(repo) : logOfTicket(repo, id);
  const events = log.readEvents();
  return { ticket: id ?? null, events: events.map((event) => ({ ...event, summary: oneLine(summaryOf(event)) })) };
}

export function describeTimeline({ ticket, events }: ReturnType<typeof readTimeline>): string {
  const lines = events.map(({ at, summary }) => {
    // Sweden writes dates as ISO 8601 does, and this gives them in local time.
    const line = `${new Date(at).toLocaleString("sv")}  ${summary}`;
    return line.length > LINE_WIDTH ? `${line.slice(0, LINE_WIDTH)}…` : line;
  });
  const heading = ticket ?? "No ticket is open on this branch; `pawl log <id>` shows another's timeline.";
  return [heading, ...lines].join("\n");
}
