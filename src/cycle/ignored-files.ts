import type { TestRun } from "../lab/test-run.ts";
import { describeRestingOn, restsOn } from "../proof/ignored-files.ts";
import { deskFolder } from "../store/layout.ts";
import { readCached, saveCached } from "../store/results.ts";
import { labOf } from "../workspace/lab.ts";
import { refuse, type Session } from "../workspace/session.ts";

/** `run` passed in the working files. It must not owe that to old build output, or to new code that git ignores. */
export async function requireNoIgnoredCode(session: Session, tree: string, run: TestRun): Promise<void> {
  const { repo, config } = session.workspace;
  const lab = labOf(session);
  const paths = lab.doubtful(tree);
  if (paths.length === 0) return;
  const deleted = session.workspace.changes("HEAD", tree).filter(({ status }) => status === "deleted");
  // Most projects have an old build lying about, which is worth one run and not one for each step.
  const cleared = deskFolder(repo, "unneeded");
  const key = [paths, deleted, config.test];
  if (readCached(cleared, key)) return;
  if (!(await restsOn(paths, run, tree, lab))) return saveCached(cleared, key, true);
  const next =
    "if that is built or generated, set `test.build` in .claude/pawl.yaml to the command that makes it, or delete it to have it made afresh. If it is source, take it out of .gitignore. Then run `pawl test`.";
  refuse(session, "ignored-code", `${describeRestingOn(paths)}.`, next);
}
