import { isAbsolute } from "node:path";
import * as z from "zod/mini";
import type { Repository } from "../../git/locate.ts";
import { repositoryPath } from "../../git/locate.ts";
import { readFromTree } from "../../git/trees.ts";
import type { Finding, Pin, Verdict } from "../../ticket/state.ts";
import { redact } from "../../util/secrets/scan.ts";
import { oneLine } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";

const LONGEST_SUMMARY = 400;

const oneOf = <const T extends string>(...values: T[]) => z.pipe(z.string().check(z.toLowerCase()), z.enum(values));

const reportSchema = z.object({
  verdict: oneOf("pass", "fail"),
  criteria: z.nullish(z.record(z.string(), oneOf("met", "unmet"))),
  findings: z.nullish(
    z.array(
      z.object({
        severity: oneOf("important", "nit"),
        file: z.nullish(z.string()),
        line: z.nullish(z.coerce.number().check(z.multipleOf(1), z.nonnegative())),
        summary: z.string().check(z.trim(), z.minLength(1)),
      }),
    ),
  ),
});

export const REPORT_FORMAT = `End your report with one fenced json block:

\`\`\`json
{"verdict": "pass or fail", "criteria": {"AC1": "met or unmet"},
 "findings": [{"severity": "important or nit", "file": "path/from/the/root", "line": 1, "summary": "one sentence"}]}
\`\`\``;

const JSON_BLOCK = /^[ \t]*`{3,}json[ \t]*\r?\n([\s\S]*?)\n[ \t]*`{3,}[ \t]*\r?$/gim;

function lastJson(report: string): unknown {
  const block = [...report.matchAll(JSON_BLOCK)].at(-1)?.[1];
  try {
    return JSON.parse(block ?? report);
  } catch {
    return undefined;
  }
}

/** A deleted line is cited as it was on the base. */
function isRealPlace({ repo }: Workspace, pin: Pin, { file, line }: Finding): boolean {
  return [pin.tree, "HEAD", pin.mergeBase].some((tree) => {
    const text = file ? readFromTree(repo, tree, file)?.toString() : undefined;
    return text !== undefined && !!line && line <= text.replace(/\n$/, "").split("\n").length;
  });
}

/** The verdict in a reviewer's report, or what is wrong with the report. */
export async function readVerdict(
  workspace: Workspace,
  pin: Pin,
  reviewer: string,
  report: string,
): Promise<Verdict | string> {
  const json = lastJson(report);
  if (json === undefined) return "it has no fenced json block that parses";
  const parsed = z.safeParse(reportSchema, json);
  if (!parsed.success) return `\`${parsed.error.issues[0]?.path.join(".")}\` is missing or not valid`;

  const ids = workspace.ticket.definition.criteria.map(({ id }) => id);
  const criteria = Object.fromEntries(Object.entries(parsed.data.criteria ?? {}).filter(([id]) => ids.includes(id)));
  const unjudged = ids.filter((id) => !criteria[id]);
  if (reviewer === "code-reviewer" && unjudged.length > 0)
    return `\`criteria\` does not say whether ${unjudged.join(", ")} is met`;

  const findings: Finding[] = [];
  for (const { severity, file, line, summary } of parsed.data.findings ?? []) {
    const path = file && fromRoot(workspace.repo, file);
    const text = oneLine(await redact(summary)).slice(0, LONGEST_SUMMARY);
    findings.push({ severity, summary: text, file: path || undefined, line: line || undefined });
  }
  const important = findings.filter(({ severity }) => severity === "important");
  const unplaced = important.find((finding) => !isRealPlace(workspace, pin, finding));
  if (unplaced)
    return `an important finding must cite a real file and line, and ${unplaced.file}:${unplaced.line} is not one`;

  const blocks = important.length > 0 || Object.values(criteria).includes("unmet");
  if (parsed.data.verdict === "fail" && !blocks && findings.length === 0)
    return "it fails the change with no finding and no unmet criterion";
  return { verdict: blocks ? "fail" : "pass", criteria, findings };
}

function fromRoot(repo: Repository, file: string): string {
  return isAbsolute(file) ? repositoryPath(repo, file) : file.replaceAll("\\", "/").replace(/^\.\//, "");
}
