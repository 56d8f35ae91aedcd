import { forkPoint } from "../git/base.ts";
import { headCommit } from "../git/refs.ts";
import { slowGit } from "../git/slow.ts";
import { readStatus, stage } from "../git/status.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import { redact } from "../util/secrets/scan.ts";
import { lastLines, listSome } from "../util/text.ts";
import { pinOf, uncommittedCode } from "../workspace/content.ts";
import { writeExemptions } from "../workspace/exemptions.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import { commitDocuments, subjectFor } from "./cycle/commit.ts";
import { requireNoStagedSecrets } from "./cycle/staged-secrets.ts";
import { sayLeftAlone } from "./opening/left-alone.ts";
import type { Report } from "./session.ts";
import { requireApproval, requirePhase, type Session } from "./session.ts";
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
  else await commitOnlyArtifacts(session, title);
  if (forkPoint(workspace.repo, workspace.ticket) === headCommit(repo)) {
    throw new OutOfTurn(workspace, `${state.branch} has no commit to push yet.`);
  }
  const { left } = await publish(session, draft ? "draft" : "backup");
  if (loose.length > 0) say(`Not committed, and so not pushed: ${listSome(loose)}.`);
  sayLeftAlone(session);
  return { next: left };
}

async function commitOnlyArtifacts({ workspace, say }: Session, title: string): Promise<void> {
  const { repo } = workspace;
  await writeExemptions(workspace);
  const paths = readStatus(repo)
    .files.map(({ path }) => path)
    .filter(
      (path) =>
        path === CONFIG_PATH ||
        (path.startsWith(workspace.documentPath("")) && /^(own|document)$/.test(workspace.kindOf(path))),
    );
  if (paths.length === 0) return;
  stage(repo, paths);
  await requireNoStagedSecrets(workspace, paths);
  const only = paths.map((path) => `:(literal)${path}`);
  const message = subjectFor(workspace, title, "docs");
  const { ok, output } = await slowGit(repo, ["commit", "--quiet", "--only", "--file=-", "--", ...only], message);
  if (!ok) say(`${listSome(paths)} could not be committed:\n${await redact(lastLines(output, 10))}`);
}
