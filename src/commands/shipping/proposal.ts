import { join } from "node:path";
import { firstBody, goalOf, withSection } from "../../forge/body.ts";
import { renderEvidence } from "../../forge/evidence.ts";
import type { Proposal } from "../../forge/forge.ts";
import { baseBranch } from "../../git/base.ts";
import { headCommit } from "../../git/refs.ts";
import { listTree } from "../../git/trees.ts";
import { isCode } from "../../ticket/config/paths.ts";
import { fillTemplate } from "../../ticket/config/templates.ts";
import { closingNothing } from "../../util/closing-words.ts";
import { readTextFile, writeAtomically } from "../../util/files.ts";
import type { Scan } from "../../util/secrets/report.ts";
import { redact } from "../../util/secrets/scan.ts";
import { scratchFile } from "../../workspace/activity.ts";
import { ticketStart } from "../../workspace/content.ts";
import { readTicketDocument } from "../../workspace/documents.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { allExemptions } from "../reviewing/exemptions.ts";
import { closingLine } from "./close-issue.ts";

const TEMPLATES = [
  /^\.github\/pull_request_template(\.md|\.txt)?$/i,
  /^(docs\/)?pull_request_template(\.md|\.txt)?$/i,
  /^\.gitlab\/merge_request_templates\/default\.md$/i,
];
const LONGEST_TITLE = 240;

const encodePath = (path: string) =>
  path.split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");

export type ProposalOptions = {
  isFinal: boolean;
  secrets: Scan;
  /** The address of the repository that holds the branch. */
  page?: string | undefined;
  /** The body that the pull request has now. */
  current?: string | undefined;
};

/** What the pull request is to say. The body is also written to a file. */
export async function propose(
  workspace: Workspace,
  { isFinal, secrets, page, current }: ProposalOptions,
): Promise<Proposal> {
  const { repo, ticket: state, config } = workspace;
  const commit = headCommit(repo);
  const committed = listTree(repo, commit).map(({ path }) => path);
  const evidence = {
    state,
    config,
    isFinal,
    secrets,
    exemptions: allExemptions(workspace),
    hasCode: workspace.changes(ticketStart(workspace), commit).some(({ kind }) => isCode(kind)),
    addressOf: (path: string) =>
      page && committed.includes(path) ? `${page}/raw/${commit}/${encodePath(path)}` : undefined,
  };
  const named = config.git.title
    ? fillTemplate(config.git.title, { id: state.id, ...state.definition })
    : closingNothing(state.definition.title);
  const title = [...(await redact(named))].slice(0, LONGEST_TITLE).join("");
  const base = baseBranch(repo, state.base);
  const template = TEMPLATES.flatMap((pattern) => committed.find((path) => pattern.test(path)) ?? [])[0];
  const around =
    current ||
    firstBody(
      goalOf(await redact(readTicketDocument(workspace, "ticket.md") ?? "")),
      template && readTextFile(join(repo.root, template), template),
    );
  const clean = await redacted(evidence);
  const closing = isFinal && closingLine(workspace);
  const body = withSection(around, { isFinal, title, base }, (most) =>
    [closing, closingNothing(renderEvidence(clean, most))].filter(Boolean).join("\n\n"),
  );
  const bodyFile = scratchFile(workspace, "pull-request.md");
  writeAtomically(bodyFile, body);
  return { title, base, body, bodyFile, draft: !isFinal };
}

/** Done before any Markdown escape, which would break up a token and hide it from the scan. */
export async function redacted<T>(value: T): Promise<T> {
  if (typeof value === "string") return (await redact(value)) as T;
  if (typeof value !== "object" || value === null) return value;
  const entries = await Promise.all(Object.entries(value).map(async ([key, each]) => [key, await redacted(each)]));
  return Array.isArray(value) ? (entries.map(([, each]) => each) as T) : Object.fromEntries(entries);
}

/** `backup` opens no pull request, but keeps an open one truthful. */
export type Purpose = "final" | "draft" | "backup";
