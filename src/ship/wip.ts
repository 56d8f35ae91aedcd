import { Refusal } from "../base/errors.ts";
import { lastLines, listSome } from "../base/text.ts";
import { CONFIG_PATH } from "../config/paths.ts";
import { commitDocuments, subjectFor, uncommittedCode } from "../cycle/commit.ts";
import { requireNoStagedSecrets } from "../cycle/staged-secrets.ts";
import { headCommit } from "../git/refs.ts";
import { slowGit } from "../git/slow.ts";
import { readStatus, stage } from "../git/status.ts";
import { redact } from "../secrets/scan.ts";
import { writeExemptions } from "../tickets/exemptions.ts";
import { sayLeftAlone } from "../tickets/left-alone.ts";
import { nextStep } from "../workflow/next.ts";
import { pinOf } from "../workspace/content.ts";
import { needPerson, requirePhase, type Session } from "../workspace/session.ts";
import { forkPoint } from "../workspace/start.ts";
import { type Published, publish } from "./publish.ts";

/** Pushes the commits so far, with the ticket and the plan, which is all that another clone needs to carry on. */
export async function pushWip(session: Session, { draft }: { draft: boolean }): Promise<Published> {
  const { workspace, say } = session;
  const { repo, ticket: state } = workspace;
  if (state.lane === "spike") throw new Refusal("nothing from a spike can be pushed.", nextStep(state));
  requirePhase(session, "refined", "planned", "implementing", "reviewing", "done");
  const what = `pushing unreviewed work${draft ? " as a draft pull request" : ""}`;
  needPerson(session, { subject: `wip:${draft}:${pinOf(workspace, workspace.fingerprint()).diff}`, what });

  const title = `Update the documents of ${state.id}`;
  const loose = uncommittedCode(workspace);
  if (loose.length === 0) await commitDocuments(workspace, title);
  else await commitOnlyArtifacts(session, title);
  if (forkPoint(workspace) === headCommit(repo)) {
    throw new Refusal(`${state.branch} has no commit to push yet.`, nextStep(state));
  }
  const published = await publish(session, draft ? "draft" : "backup");
  if (loose.length > 0) say(`Not committed, and so not pushed: ${listSome(loose)}.`);
  sayLeftAlone(session);
  return published;
}

async function commitOnlyArtifacts({ workspace, say }: Session, title: string): Promise<void> {
  const { repo } = workspace;
  await writeExemptions(workspace);
  const paths = readStatus(repo)
    .files.map(({ path }) => path)
    .filter(
      (path) =>
        path === CONFIG_PATH ||
        (path.startsWith(workspace.artifact("")) && /^(own|artifact)$/.test(workspace.kindOf(path))),
    );
  if (paths.length === 0) return;
  stage(repo, paths);
  await requireNoStagedSecrets(workspace, paths);
  const only = paths.map((path) => `:(literal)${path}`);
  const message = subjectFor(workspace, title, "docs");
  const { ok, output } = await slowGit(repo, ["commit", "--quiet", "--only", "--file=-", "--", ...only], message);
  if (!ok) say(`${listSome(paths)} could not be committed:\n${await redact(lastLines(output, 10))}`);
}
