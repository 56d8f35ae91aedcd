import { forkPoint } from "../git/base.ts";
import { headCommit } from "../git/refs.ts";
import { slowGit } from "../git/slow.ts";
import { readStatus, stage } from "../git/status.ts";
import { localHome } from "../ledger/layout.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import { commitMessage } from "../ticket/trailers.ts";
import { redact } from "../util/secrets/scan.ts";
import { lastLines, listSome } from "../util/text.ts";
import { pinOf, uncommittedCode } from "../workspace/content.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import { prepareRecord } from "../workspace/unrecorded.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { commitDocuments, subjectFor } from "./cycle/commit.ts";
import { requireNoStagedSecrets } from "./cycle/staged-secrets.ts";
import { sayLeftAlone } from "./opening/left-alone.ts";
import { type Report, requireApproval, requirePhase, type Session } from "./session.ts";
import { publish } from "./shipping/publish.ts";

/** Pushes the commits so far, with the ticket and the plan, which is all that another clone needs to carry on. */
export async function pushWip(given: Session, { draft = false }): Promise<Report> {
  const session = { ...given, command: draft ? "push --wip --draft" : "push --wip" };
  const { workspace, say } = session;
  const { repo, ticket: state } = workspace;
  if (state.lane === "spike") throw new OutOfTurn(workspace, "nothing from a spike can be pushed.");
  requirePhase(session, "refined", "planned", "implementing", "reviewing", "done");
  const what = `pushing unreviewed work${draft ? " as a draft pull request" : ""}`;
  requireApproval(session, { subject: `wip:${draft}:${pinOf(workspace, workspace.fingerprint()).diff}`, what });

  const title = `Update the documents of ${state.id}`;
  const loose = uncommittedCode(workspace);
  if (loose.length === 0) await commitDocuments(workspace, title);
  if (loose.length > 0 || localHome(repo)) await commitOnlyDocuments(session, title);
  if (forkPoint(repo, workspace.ticket) === headCommit(repo)) {
    throw new OutOfTurn(workspace, `${state.branch} has no commit to push yet.`);
  }
  const { left } = await publish(session, draft ? "draft" : "backup");
  if (loose.length > 0) say(`Not committed, and so not pushed: ${listSome(loose)}.`);
  sayLeftAlone(session);
  return { next: left };
}

/** Leaves unfinished code where it is. If only the trailers have something new, the commit is empty. */
async function commitOnlyDocuments({ workspace, say }: Session, title: string): Promise<void> {
  const { repo, ticket } = workspace;
  const { record, needsCommit } = await prepareRecord(workspace);
  stage(repo, changedDocuments(workspace));
  // A new file that was staged and then deleted is no change any more, and git would refuse its name.
  const paths = changedDocuments(workspace);
  if (paths.length === 0 && !needsCommit) return;
  await requireNoStagedSecrets(workspace, paths);
  const message = commitMessage(subjectFor(workspace, title, "docs"), ticket, record, []);
  const commit = ["commit", "--quiet", "--only", "--allow-empty", "--cleanup=whitespace", "--file=-", "--"];
  const { ok, output } = await slowGit(repo, [...commit, ...paths.map((path) => `:(literal)${path}`)], message);
  if (ok) return;
  const what = paths.length > 0 ? listSome(paths) : "The record of reviews and exemptions";
  say(`${what} could not be committed:\n${await redact(lastLines(output, 10))}`);
}

function changedDocuments(workspace: Workspace): string[] {
  const isDocument = (path: string) =>
    path.startsWith(workspace.documentPath("")) && ["own", "document"].includes(workspace.kindOf(path));
  const changed = readStatus(workspace.repo).files.map(({ path }) => path);
  return changed.filter((path) => path === CONFIG_PATH || isDocument(path));
}
