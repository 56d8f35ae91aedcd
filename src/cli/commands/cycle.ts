import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { oneLine } from "../../base/text.ts";
import { repositoryPath } from "../../git/locate.ts";
import type { Selection } from "../../lab/test-run.ts";
import { isStale } from "../../workspace/content.ts";
import { requirePhase, type Session } from "../../workspace/session.ts";
import { nextFor } from "../../workspace/status.ts";
import { inWorkspace, someText } from "../command.ts";

const exclusive = { exclusive: true };

function selectionOf({ workspace: { repo } }: Session, words: string[]): Selection {
  if (words.length === 0) return undefined;
  const files = words.map((word) => [resolve(word), resolve(repo.root, word)].find((path) => existsSync(path)));
  return files.every((file) => file !== undefined)
    ? { files: files.map((file) => repositoryPath(repo, file)) }
    : { name: words.join(" ") };
}

async function runTest(session: Session, words: string[], options: { fresh?: boolean; full?: boolean }) {
  const { test, describeAssessment } = await import("../../cycle/test.ts");
  const bootstrap = session.workspace.desk.bootstrap && (await import("../../setup/bootstrap.ts"));
  if (bootstrap) await bootstrap.settleTestCommand(session);
  const assessment = await test(session, { ...options, selection: selectionOf(session, words) });
  session.say(describeAssessment(session.workspace, assessment));
  if (bootstrap && assessment.passing && words.length === 0) bootstrap.endBootstrap(session);
  if (!assessment.passing) return { next: assessment.next, failed: true };
  return (
    assessment.next ??
    nextFor(
      session.workspace,
      isStale(session.workspace, () => assessment.tree),
    )
  );
}

async function baseline(session: Session, { refresh }: { refresh?: boolean }) {
  const { workspace, say } = session;
  requirePhase(session, "implementing", "reviewing", "done");
  (await import("../../cycle/follow-base.ts")).followBase(workspace);
  if (refresh) return (await import("../../cycle/baseline.ts")).refreshBaseline(session);
  const { failing = [], checks = {} } = workspace.ticket.baseline ?? {};
  return say([...failing, ...Object.keys(checks)].join("\n") || "Nothing is recorded as already failing.");
}

async function wait({ workspace, say }: Session, why: string) {
  const { redact } = await import("../../secrets/scan.ts");
  if (workspace.state) workspace.record({ type: "waiting", why: await redact(oneLine(why)) });
  say("The stop gate stands down until the next prompt.");
  return "put your question to the person, and end your turn.";
}

export function addCycleCommands(program: Command): void {
  program
    .command("implement")
    .description("record what already fails, and open the first step")
    .action(() =>
      inWorkspace(
        "implement",
        async (session) => (await import("../../cycle/implement.ts")).implement(session),
        exclusive,
      ),
    );
  program
    .command("test [filter...]")
    .description("run the tests and record red or green; a filter is test files or part of a test's name")
    .showHelpAfterError(
      'Next: give test files, or part of a name as in `pawl test "adds"`. It passes no flags to the runner.',
    )
    .option("--fresh", "run again even if these files have passed")
    .option("--full", "run the whole suite where test.fast is set")
    .action((words, options) => inWorkspace("test", (session) => runTest(session, words, options)));

  const step = program.command("step").description("finish or change the current step");
  step
    .command("done")
    .description("check the step's evidence and the project's checks, tick the plan and commit")
    .option("-m, --message <text>", "the commit message")
    .option("--covered", "the step's new test passes on unchanged source")
    .option("--removed <reason>", "why tests that passed are now gone or skipped", someText)
    .option("--screenshot <image>", "the proof of a (visual: …) step")
    .action((options) =>
      inWorkspace(
        "step done",
        async (session) => {
          await (await import("../../cycle/step-done.ts")).finishStep(session, options);
          (await import("../../tickets/left-alone.ts")).sayNewFiles(session);
        },
        exclusive,
      ),
    );
  step
    .command("retest")
    .description("unfreeze the tests; the new version must fail on the source that red had")
    .requiredOption("--why <text>", "the reason, which reviewers see", someText)
    .action((options) =>
      inWorkspace(
        "step retest",
        async (session) => (await import("../../cycle/implement.ts")).retest(session, options),
        exclusive,
      ),
    );
  step
    .command("exempt")
    .description("let a step that covers no criterion, such as a finding's, be closed with no new test")
    .requiredOption("--why <text>", "the reason, which reviewers see", someText)
    .action((options) =>
      inWorkspace(
        "step exempt",
        async (session) => (await import("../../tickets/plan.ts")).exemptStep(session, options),
        exclusive,
      ),
    );

  program
    .command("park")
    .description("set aside code written ahead of its test, or outside a step")
    .action(() =>
      inWorkspace("park", async (session) => (await import("../../cycle/park.ts")).park(session), exclusive),
    );
  program
    .command("unpark [id]")
    .description("bring parked code back; with an id, that ticket's, even if it is merged or abandoned")
    .action((id) =>
      inWorkspace("unpark", async (session) => (await import("../../cycle/park.ts")).unpark(session, id), exclusive),
    );
  program
    .command("baseline")
    .description("list the tests and checks that failed before the ticket")
    .option("--refresh", "record them again")
    .action((options) => inWorkspace("baseline", (session) => baseline(session, options), exclusive));
  program
    .command("wait")
    .description("end the turn short of green, to ask the person something")
    .requiredOption("--why <text>", "what you need from them", someText)
    .action(({ why }) => inWorkspace("wait", (session) => wait(session, why)));
}
