// Release 0.1.0 kept a ticket's lane, rounds and exemptions in the Markdown that it wrote, where commits now have
// trailers. This is the only place that reads such Markdown back. It knows that release's files by their wording.

import { unescapeMarkdown, WORD_JOINER } from "../../util/text.ts";
import type { Lane, TrackedFinding } from "../state.ts";
import type { RecordedRound, TicketRecord } from "../trailers.ts";

const OLD_QUICK_BODY = /A\s+small\s+change,\s+made\s+in\s+the\s+quick\s+lane\./;
const OLD_HARDEN_BODY = /The\s+critic\s+reads\s+the\s+files\s+in\s+scope,/;
const OLD_REVIEW_BYLINE = /Written\s+by\s+Pawl\s+from\s+the\s+verdicts\s+it\s+heard/;
const OLD_EXEMPTIONS_BYLINE = /Written\s+by\s+Pawl,\s+for\s+the\s+pull\s+request/;

export function laneInOldTicket(text: string): Lane | undefined {
  if (OLD_QUICK_BODY.test(text)) return "quick";
  return OLD_HARDEN_BODY.test(text) ? "harden" : undefined;
}

/** `read` gives the text of one of the ticket's documents, by its name. */
export function readOldDocuments(read: (name: string) => string | undefined): TicketRecord {
  const round = readOldReview(read("review.md") ?? "");
  return { rounds: round ? [round] : [], ...readOldExemptions(read("exemptions.md") ?? "") };
}

const LIST_ITEM = /^- (.+)/gm;
const ABOUT_LOST_TESTS = /tests removed or skipped|lost-tests/;

export function readOldExemptions(text: string): Omit<TicketRecord, "rounds"> {
  const items = OLD_EXEMPTIONS_BYLINE.test(text) ? [...text.matchAll(LIST_ITEM)] : [];
  const exemptions = items.map(([, item = ""]) => item.replaceAll(WORD_JOINER, ""));
  return { exemptions, reasonForLostTests: exemptions.find((item) => ABOUT_LOST_TESTS.test(item)) };
}

const OUTCOME_AND_ROUND = /^[*_]{2}(Passed|Failed)[*_]{2}\s+in\s+round\s+(\d+)/m;
const TABLE_CELL = /\|((?:\\.|[^|\\])*)(?=\|)/g;
const FINDING_ID = /^F\d+$/;
const FILE_AND_LINE = /^(.+?)(?::(\d+))?$/;
const STATUS_AND_REASON = /^(closed|dismissed|raised again)(?:: (.*))?$/;

/** Also after a formatter has padded the tables. */
function readOldReview(text: string): RecordedRound | undefined {
  const [, outcome, round] = text.match(OUTCOME_AND_ROUND) ?? [];
  if (!outcome || !OLD_REVIEW_BYLINE.test(text)) return undefined;
  const number = Number(round);
  const rows = text.split(/\r?\n/).map(cellsOf);
  const verdicts = rows.filter((row) => row.length === 2 && (row[1] === "pass" || row[1] === "fail"));
  const findings = rows.filter(([id = ""]) => FINDING_ID.test(id)).map((row) => findingOf(row, number));
  return { number, passed: outcome === "Passed", verdicts: Object.fromEntries(verdicts), findings };
}

const cellsOf = (line: string): string[] =>
  [...line.matchAll(TABLE_CELL)].map(([, cell = ""]) => unescapeMarkdown(cell.trim()));

function findingOf(row: string[], round: number): TrackedFinding {
  const [id = "", severity, place = "", summary = "", raisedBy = "", outcome = ""] = row;
  const [, file, line] = place.match(FILE_AND_LINE) ?? [];
  const [, status = "open", why] = outcome.match(STATUS_AND_REASON) ?? [];
  return {
    id,
    severity: severity === "nit" ? "nit" : "important",
    summary,
    file,
    line: line ? Number(line) : undefined,
    reviewers: raisedBy.split(", "),
    round,
    status: status as TrackedFinding["status"],
    why,
  };
}
