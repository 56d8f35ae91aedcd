// A run of the working files also sees what no commit holds: the person's files, ignored code and changes inside
// submodules. One run in the lab tries the commit without them all. Only if that falls short do more find out why.

import { dirtySubmodules } from "../../git/submodules.ts";
import { describeFailures, describeRun } from "../../lab/describe.ts";
import { addedLines, mentions } from "../../lab/mentions.ts";
import { failures, newFailures, type TestRun } from "../../lab/test-run.ts";
import { readResult, saveResult } from "../../ledger/results.ts";
import { describeRestingOn, restsOn } from "../../proof/ignored-files.ts";
import { stepNumber } from "../../ticket/state.ts";
import type { TreeId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { refuseUnlessOverridden, type Session } from "../session.ts";
import { labOf } from "./lab.ts";
import { requireNoNeededFiles, type Trial } from "./needed-files.ts";

/** `working` passed in the working files. The commit of `tree` has to pass too. */
export async function requireCommitPasses(session: Session, tree: TreeId, working: TestRun): Promise<void> {
  const { workspace } = session;
  const { repo, ticket } = workspace;
  const lab = labOf(session);
  const ignored = lab.suspectFiles(tree);
  const submodules = dirtySubmodules(repo, tree);
  const clearance = ignored.length > 0 && clearanceOf(workspace, ignored, tree);
  const isUncleared = clearance && !readResult("doneResult", repo, ticket.id, clearance);
  if (!isUncleared && submodules.length === 0 && lab.leftAlone().length === 0) return;

  const alreadyFailing = failures(working).map(({ id }) => id);
  const tryWith: Trial = async (extra) => {
    const run = await lab.run(tree, undefined, { withheld: ignored, extra });
    const failed = newFailures(run, alreadyFailing);
    const failing = [...failed.map(({ id }) => id), ...(run.problem ? [run.problem.outcome] : [])];
    return { failing, output: run.problem ? describeRun(run) : describeFailures(failed) };
  };
  const bare = await tryWith([]);

  if (await restsOn(ignored, working, tree, lab)) {
    const next =
      "if that is built or generated, set `test.build` in .claude/pawl.yaml to the command that makes it, or delete it to have it made afresh. If it is source, take it out of .gitignore. Then run `pawl test`.";
    refuseUnlessOverridden(session, "ignored-code", `${describeRestingOn(ignored)}.`, next);
  } else if (clearance) saveResult("doneResult", repo, ticket.id, clearance, true);

  // A test may need one of the person's files and an ignored one together.
  const extraToo = bare.failing.length > 0 ? ignored : [];
  await requireNoNeededFiles(session, tree, (extra) => tryWith([...extraToo, ...extra]));

  if (submodules.length > 0 && bare.failing.length > 0) {
    const reason = `the tests do not pass without the uncommitted changes inside ${listSome(submodules)}.\n${bare.output}`;
    refuseUnlessOverridden(
      session,
      "evidence",
      reason,
      "commit them inside the submodule, then run `pawl test` and `pawl step done`.",
    );
  }
}

/**
 * What "the tests do not need `ignored`" holds for. Most projects have an old build lying about, which is not worth a run
 * for each step, so it holds until code names it or a file is deleted. The last step, which is what ships, is always tried.
 */
function clearanceOf(workspace: Workspace, ignored: string[], tree: TreeId): unknown[] {
  const { ticket, config } = workspace;
  const key = ["unneeded", ignored, config.test];
  if (stepNumber(ticket) === ticket.steps.length) return [...key, tree];
  const { mergeBase } = ticket;
  const naming = addedLines(workspace, mergeBase, tree).filter((line) => ignored.some((path) => mentions(line, path)));
  const deleted = workspace.changes(mergeBase, tree).filter(({ status }) => status === "deleted");
  return [...key, mergeBase, naming, deleted];
}
