import type { Command } from "commander";
import { inWorkspace, positiveInteger, someText } from "../command.ts";

const exclusive = { exclusive: true };

export function addReviewCommands(program: Command): void {
  const review = program.command("review").description("have the change reviewed");
  review
    .command("start")
    .description("run the checks and the whole suite, and pin the files for the reviewers")
    .option("--strict", "add the critic")
    .option("--loops <rounds>", "failed rounds before the person takes over", positiveInteger)
    .action((options) =>
      inWorkspace(
        "review start",
        async (session) => (await import("../../review/start.ts")).startReview(session, options),
        exclusive,
      ),
    );
  review
    .command("finish")
    .description("collect the verdicts and commit review.md; findings become steps")
    .option("--wait", "wait for reviewers that are still running")
    .action((options) =>
      inWorkspace(
        "review finish",
        async (session) => ({
          failed: !(await (await import("../../review/finish.ts")).finishReview(session, options)),
        }),
        exclusive,
      ),
    );
  review
    .command("dismiss <finding>")
    .description("close a finding without a fix; needs the person's approval")
    .requiredOption("--why <text>", "the reason, which goes into the pull request", someText)
    .action((id, { why }) =>
      inWorkspace(
        "review dismiss",
        async (session) => (await import("../../person/controls.ts")).dismiss(session, id, why),
        exclusive,
      ),
    );
}
