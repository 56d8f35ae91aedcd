import type { WorkingRunOptions } from "../../lab/lab.ts";
import {
  expectingPerTestResults,
  newFailures,
  passingIds,
  type Selection,
  type TestRun,
  withNoTestsProblem,
} from "../../lab/test-run.ts";
import { readList, saveList } from "../../ledger/results.ts";
import { Refusal } from "../../util/errors.ts";
import type { TreeId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import { pathsLastLeftAlone } from "../../workspace/files/persons-files.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Session } from "../session.ts";
import { labOf } from "./lab.ts";

export type RunOptions = Pick<WorkingRunOptions, "selection" | "fast" | "log"> & {
  fresh?: boolean | undefined;
  /** Take files that the run leaves behind for its own output. */
  toleratesLeftovers?: boolean;
};

function perTestSuites({ state, config, repo }: Workspace): string[] {
  if (!state?.baseline || (readList(repo, state.id, state.knownTests).length === 0 && state.cycle?.red?.weak !== false))
    return [];
  return config.test.suites.map(({ name }) => name).filter((name) => !state.baseline?.weakSuites.includes(name));
}

/** A stored run serves if this ticket made it, and it passed. */
function isReusable({ state }: Workspace, run: TestRun, at: number): boolean {
  if (!state || at < Date.parse(state.startedAt)) return false;
  const redIds = state.cycle?.red?.tests.map(({ id }) => id) ?? [];
  const excused = state.baseline?.failing.filter((id) => !redIds.includes(id)) ?? [];
  return !run.problem && newFailures(run, excused).length === 0;
}

/** Runs the tests on the working files, whose fingerprint is `before`. The run may write snapshots, and so move it. */
export async function runTests(session: Session, before: TreeId, options: RunOptions = {}) {
  const { workspace, say } = session;
  const reuses = (run: TestRun, at: number) => !options.fresh && isReusable(workspace, run, at);
  const { run, tree, disturbed } = await labOf(session).runWorkingFiles({ ...options, tree: before, reuses });
  if (disturbed.length > 0) {
    const remedy = "If the tests write them, add them to .gitignore";
    if (!options.toleratesLeftovers && workspace.state) {
      const reason = `the run does not count, because ${listSome(disturbed)} changed while it ran.`;
      throw new Refusal(reason, `run \`pawl test\` again. ${remedy} first.`);
    }
    say(`${listSome(disturbed)} changed during the run. ${remedy}.`);
  }
  return { run: withoutPersonsTests(session, expectingPerTestResults(run, perTestSuites(workspace))), tree };
}

/** A test in a file that will not be committed is neither the ticket's red nor its failure. */
function withoutPersonsTests({ workspace, say }: Session, run: TestRun): TestRun {
  if (!workspace.state) return run;
  const leftAlone = new Set(pathsLastLeftAlone(workspace));
  const isKept = ({ file = "" }: { file?: string | undefined }) => !leftAlone.has(file);
  const files = new Set([...run.tests, ...run.loadErrors].flatMap((each) => (isKept(each) ? [] : (each.file ?? []))));
  if (files.size === 0) return run;
  const note = `Not counted, since they are not the ticket's until \`git add\` stages them: the tests in ${listSome([...files])}.`;
  say(note);
  return withNoTestsProblem(
    { ...run, tests: run.tests.filter(isKept), loadErrors: run.loadErrors.filter(isKept) },
    note,
  );
}

/** Runs the tests on other content than the working files. */
export async function runTestsOn(session: Session, tree: TreeId, selection?: Selection): Promise<TestRun> {
  return expectingPerTestResults(await labOf(session).run(tree, selection), perTestSuites(session.workspace));
}

/** Every test that has passed in the working files since the ticket began. */
export const seenPassing = ({ repo, ticket }: Workspace): Set<string> =>
  new Set([...readList(repo, ticket.id, ticket.knownTests), ...readList(repo, ticket.id, ticket.seenPassing)]);

/** A test that has passed once can never be excused as an old failure. */
export function notePassing(workspace: Workspace, run: TestRun): void {
  const { repo, state } = workspace;
  if (!state) return;
  const seen = seenPassing(workspace);
  const fresh = passingIds(run).filter((id) => !seen.has(id));
  if (fresh.length === 0) return;
  const list = saveList(repo, state.id, [...readList(repo, state.id, state.seenPassing), ...fresh]);
  const fixed = state.baseline?.failing.filter((id) => fresh.includes(id)) ?? [];
  workspace.record({ type: "seen-passing", list, fixed });
}
