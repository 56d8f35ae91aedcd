import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { repositoryPath } from "../git/locate.ts";
import type { Selection } from "../lab/test-run.ts";
import { wordNext } from "../workspace/situation.ts";
import { describeAssessment, testAndRecord } from "./cycle/assess.ts";
import type { Report, Session } from "./session.ts";

function selectionIn({ workspace: { repo } }: Session, words: string[]): Selection {
  if (words.length === 0) return undefined;
  const files = words.map((word) => [resolve(word), resolve(repo.root, word)].find((path) => existsSync(path)));
  return files.every((file) => file !== undefined)
    ? { files: files.map((file) => repositoryPath(repo, file)) }
    : { name: words.join(" ") };
}

export async function testCommand(
  session: Session,
  filter: string[],
  options: { fresh?: boolean; full?: boolean },
): Promise<Report> {
  const bootstrap = session.workspace.worktreeState.bootstrap && (await import("./setup/bootstrap.ts"));
  if (bootstrap) await bootstrap.settleTestCommand(session);

  const assessment = await testAndRecord(session, { ...options, selection: selectionIn(session, filter) });
  session.say(`pawl: ${describeAssessment(session.workspace, assessment)}`);
  if (bootstrap && assessment.passing && filter.length === 0) bootstrap.endBootstrap(session);

  return { next: await wordNext(session.workspace, assessment.next, assessment.tree), failed: !assessment.passing };
}
