import { writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import type { Round } from "../../ticket/state.ts";
import { readIfPresent } from "../../util/files.ts";
import { runCommand } from "../../util/process/run-command.ts";
import { shellQuote } from "../../util/text.ts";
import { scratchFile } from "../../workspace/activity.ts";
import type { Session } from "../session.ts";
import { writeBrief } from "./brief.ts";
import { readVerdict } from "./verdict.ts";

/** Runs each `review.external` command that has not been heard, with one retry. The brief is its standard input. */
export async function runExternalReviewers({ workspace, say }: Session, round: Round): Promise<void> {
  const { repo, config } = workspace;
  const run = async (command: string, reviewer: string) => {
    const { text, diffFile } = writeBrief(workspace, round, reviewer);
    const [briefFile, reportFile] = [
      scratchFile(workspace, `${reviewer}.md`),
      scratchFile(workspace, `${reviewer}.out`),
    ];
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
    if (typeof verdict !== "string") workspace.record({ type: "verdict", round: round.number, reviewer, verdict });
    else
      say(`${reviewer} (\`${command}\`) gave no verdict: ${verdict}.${tail && ` It said: ${tail.split("\n").at(-1)}`}`);
    return typeof verdict !== "string";
  };
  await Promise.all(
    config.review.external.map(async (command, index) => {
      const reviewer = `external-${index + 1}`;
      if (round.reviewers.includes(reviewer) && !round.verdicts[reviewer] && !(await run(command, reviewer)))
        await run(command, reviewer);
    }),
  );
}
