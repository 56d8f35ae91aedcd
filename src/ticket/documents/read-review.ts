import type { TrackedFinding, Verdict } from "../state.ts";

export type RecordedReview = {
  round: number;
  passed: boolean;
  verdicts: Record<string, Verdict>;
  findings: TrackedFinding[];
};

const cellsOf = (line: string): string[] =>
  [...line.matchAll(/\|((?:\\.|[^|\\])*)(?=\|)/g)].map(([, cell = ""]) =>
    cell.trim().replace(/\\([!-/:-@[-`{-~])|\u2060/g, "$1"),
  );

function findingOf([id = "", severity, place = "", summary = "", by = "", outcome = ""]: string[], round: number) {
  const [, file, line] = place.match(/^(.+?)(?::(\d+))?$/) ?? [];
  const [, status = "open", why] = outcome.match(/^(closed|dismissed)(?:: (.*))?$/) ?? [];
  return {
    ...{ id, summary, file, why, round, status },
    severity: severity === "nit" ? "nit" : "important",
    line: line ? Number(line) : undefined,
    reviewers: by.split(", "),
  } as TrackedFinding;
}

/** Reads back what `renderReview` wrote, also after a formatter has padded its tables. */
export function readReview(text: string): RecordedReview | undefined {
  const [, outcome, number] = text.match(/^[*_]{2}(Passed|Failed)[*_]{2}\s+in\s+round\s+(\d+)/m) ?? [];
  if (!outcome) return undefined;
  const round = Number(number);
  const rows = text.split(/\r?\n/).map(cellsOf);
  const verdicts = rows.flatMap(([reviewer, verdict, ...rest]) =>
    rest.length === 0 && (verdict === "pass" || verdict === "fail")
      ? [[reviewer, { verdict, criteria: {}, findings: [] }]]
      : [],
  );
  const findings = rows.filter((row) => /^F\d+$/.test(row[0] ?? "")).map((row) => findingOf(row, round));
  return { round, passed: outcome === "Passed", verdicts: Object.fromEntries(verdicts), findings };
}
