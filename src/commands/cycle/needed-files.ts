import { posix } from "node:path";
import type { TreeId } from "../../util/ids.ts";
import { lastLines, listSome, shellQuote } from "../../util/text.ts";
import { byFolder } from "../../workspace/files/persons-files.ts";
import { refuseUnlessOverridden, type Session } from "../session.ts";
import { CHECKS, runCheck } from "./check-commands.ts";
import { labOf } from "./lab.ts";

/** Tries the commit in the lab with `extra` beside it. Gives each thing that fails, and what was said about them. */
export type Trial = (extra: string[]) => Promise<{ failing: string[]; output: string }>;

/** Each round of narrowing costs a run or two, and this many find one file among 256. */
const MOST_ROUNDS = 8;

/** The commit of `tree` has to pass its tests and checks without the person's files. */
export async function requireNoNeededFiles(session: Session, tree: TreeId, testTrial: Trial): Promise<void> {
  const { workspace } = session;
  const paths = labOf(session).leftAlone();
  if (paths.length === 0) return;
  const trials = new Map([["the tests do", testTrial]]);
  for (const name of CHECKS) {
    const command = workspace.config.checks[name];
    if (command && !(await runCheck(session, name, tree)))
      trials.set(`${name} does`, checkTrial(session, tree, command));
  }
  for (const [subject, trial] of trials) {
    const found = await findNeeded(trial, paths);
    if (!found) continue;
    const names = byFolder(workspace, found.needed);
    const reason = `${subject} not pass without ${listSome(names)}, which the commit would leave out as not the ticket's.\n${found.output}`;
    const next = `if that belongs in the commit, run \`git add -- ${names.slice(0, 20).map(shellQuote).join(" ")}\`, then \`pawl test\`. If it is private, make the code do without it, or have git ignore it.`;
    refuseUnlessOverridden(session, "needed-files", reason, next);
  }
}

function checkTrial(session: Session, tree: TreeId, command: string): Trial {
  return async (extra) => {
    const { exitCode, tail } = await labOf(session).check(command, "lab.log", tree, extra);
    return { failing: exitCode === 0 ? [] : [command], output: lastLines(tail, 25) };
  };
}

/** Undefined if none of `paths` makes a difference: what fails in the lab with them too says nothing about them. */
async function findNeeded(trial: Trial, paths: string[]) {
  const { failing, output } = await trial([]);
  if (failing.length === 0) return undefined;
  const helps = async (extra: string[]) => {
    const still = extra.length > 0 ? (await trial(extra)).failing : failing;
    // A crash that gives way to failing tests, or the other way round, is no help.
    return (
      still.length === 0 || (failing.some((id) => !still.includes(id)) && still.some((id) => failing.includes(id)))
    );
  };
  const mentioned = paths.filter((path) => output.includes(posix.basename(path)));
  if (mentioned.length < paths.length && (await helps(mentioned))) return { needed: mentioned, output };
  if (!(await helps(paths))) return undefined;

  // The refusal offers to stage these, so it should not name a private file that merely lies beside them.
  let needed = paths;
  for (let round = 0; round < MOST_ROUNDS && needed.length > 1; round++) {
    const first = needed.slice(0, needed.length / 2);
    const second = needed.slice(first.length);
    if (await helps(first)) needed = first;
    else if (await helps(second)) needed = second;
    else break;
  }
  return { needed, output };
}
