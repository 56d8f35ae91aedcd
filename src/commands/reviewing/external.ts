import { writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { awaitedReviewers } from "../../ticket/fold-review.ts";
import { externalReviewer } from "../../ticket/reviewers.ts";
import type { Round } from "../../ticket/state.ts";
import { readIfPresent } from "../../util/files.ts";
import { runCommand } from "../../util/process/run-command.ts";
import { lastLines, shellQuote } from "../../util/text.ts";
import { scratchFile } from "../../workspace/activity.ts";
import type { Session } from "../session.ts";
import { writeBrief } from "./brief.ts";
import { readVerdict } from "./verdict.ts";

/** Runs each `review.external` command that has no verdict yet, with one retry. */
export async function runExternalReviewers(session: Session, round: Round): Promise<void> {
  const runs = session.workspace.config.review.external.map(async (command, index) => {
    const reviewer = externalReviewer(index);
    if (!awaitedReviewers(round).includes(reviewer)) return;
    const gaveVerdict = await runReviewer(session, round, reviewer, command);
    if (!gaveVerdict) await runReviewer(session, round, reviewer, command);
  });
  await Promise.all(runs);
}

/** The brief is the command's standard input. Says whether it gave a verdict. */
async function runReviewer(
  { workspace, say }: Session,
  round: Round,
  reviewer: string,
  command: string,
): Promise<boolean> {
  const { repo, config } = workspace;
  const { text, diffFile } = writeBrief(workspace, round, reviewer);
  const briefFile = scratchFile(workspace, `${reviewer}.md`);
  const reportFile = scratchFile(workspace, `${reviewer}.out`);
  writeFileSync(briefFile, text);

  workspace.record({ type: "reviewer-launched", round: round.number, reviewer });
  const { timedOut, tail } = await runCommand({
    command: `exec >${shellQuote(reportFile)}; ${command}`,
    cwd: repo.root,
    env: { ...repo.env, PAWL_BRIEF: briefFile, PAWL_DIFF: diffFile },
    timeoutSeconds: config.review.timeout,
    input: text,
  });

  const report = stripVTControlCharacters(readIfPresent(reportFile) ?? "");
  const verdict = timedOut ? "it ran past review.timeout" : await readVerdict(workspace, round, reviewer, report);
  if (typeof verdict === "string") {
    const lastWords = tail && ` It said: ${lastLines(tail, 1)}`;
    say(`${reviewer} (\`${command}\`) gave no verdict: ${verdict}.${lastWords}`);
    return false;
  }
  workspace.record({ type: "verdict", round: round.number, reviewer, verdict });
  return true;
}
