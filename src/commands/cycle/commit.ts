import { adoptionAt } from "../../git/history.ts";
import { headCommit } from "../../git/refs.ts";
import { git, joinNul, splitNul } from "../../git/run.ts";
import { slowGit } from "../../git/slow.ts";
import { stage } from "../../git/status.ts";
import { diffTrees } from "../../git/trees.ts";
import { localHome } from "../../ledger/layout.ts";
import { exclusions } from "../../ticket/config/paths.ts";
import { fillTemplate } from "../../ticket/config/templates.ts";
import { type Proof, type Step, stepNumber } from "../../ticket/state.ts";
import { adoptionTrailer, commitMessage, stepTrailers } from "../../ticket/trailers.ts";
import { Refusal } from "../../util/errors.ts";
import type { CommitId, TreeId } from "../../util/ids.ts";
import { redact } from "../../util/secrets/scan.ts";
import { lastLines, listSome } from "../../util/text.ts";
import { uncommittedCode } from "../../workspace/content.ts";
import { pathsLeftAlone, readChanges } from "../../workspace/files/persons-files.ts";
import { prepareRecord } from "../../workspace/unrecorded.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { requireNoStagedSecrets } from "./staged-secrets.ts";

const LONGEST_SUBJECT = 72;
const LEAST_ROOM_FOR_TITLE = 20;
const LAST_WORD = /[\s,;:]+\S*$/;
/** A git hook that formats Markdown rejects or rewrites the first attempt. */
const ATTEMPTS_AT_DOCUMENTS = 3;

/** A long title gives up its last words, so that the rest of the template stays whole. */
export function subjectFor(
  { ticket, config }: Workspace,
  title: string,
  kind: string = ticket.definition.kind,
): string {
  const fill = (words: string) => fillTemplate(config.git.commit, { id: ticket.id, kind, title: words });
  const room = Math.max(LEAST_ROOM_FOR_TITLE, title.length + LONGEST_SUBJECT - fill(title).length);
  const cut = title.slice(0, room + 1).replace(LAST_WORD, "");
  return fill(title.length <= room ? title : [...cut].slice(0, room).join(""));
}

/** The trailers that end the open step. */
export async function trailersOfStep(
  { repo, ticket }: Workspace,
  step: Step,
  proof: Omit<Proof, "commit">,
): Promise<string[]> {
  const number = stepNumber(ticket);
  const trailers = stepTrailers(number, step, { ...proof, lostWhy: proof.lostWhy && (await redact(proof.lostWhy)) });
  if (number > 1 || !ticket.adopted) return trailers;
  const { commit, subject } = adoptionAt(repo, ticket.adopted);
  return [...trailers, adoptionTrailer({ commit, subject: await redact(subject) })];
}

/** The working files and this ticket's documents. Other tickets' wait for their own branches. */
function filesToCommit(workspace: Workspace) {
  const excluded = exclusions(workspace.config);
  const folder = workspace.documentPath("");
  return readChanges(workspace).files.filter(({ path }) => !excluded.matches(path) || path.startsWith(folder));
}

const unstagedFiles = (workspace: Workspace): string[] =>
  filesToCommit(workspace)
    .filter(({ unstaged }) => unstaged)
    .map(({ path }) => path);

/**
 * Commits the working files, whose fingerprint is `tree`, through the project's own git hooks. If they rewrite
 * anything, the commit is taken back, their changes stay in the working files, and the result is undefined.
 */
export async function commitTree(
  workspace: Workspace,
  tree: TreeId,
  text: string,
  stepLines: string[] = [],
): Promise<CommitId | undefined> {
  const { repo } = workspace;
  const parent = headCommit(repo);
  const { record } = await prepareRecord(workspace);
  const message = commitMessage(text, workspace.ticket, record, stepLines);
  stage(repo, unstagedFiles(workspace));
  await requireNoStagedSecrets(workspace);
  const leftAlone = pathsLeftAlone(workspace);
  const { ok, output } = await slowGit(
    repo,
    ["commit", "--quiet", "--allow-empty", "--cleanup=whitespace", "--file=-"],
    message,
  );
  if (leftAlone.length > 0) requireStillLeftAlone(workspace, leftAlone, parent);
  const isRewritten =
    workspace.fingerprint() !== tree ||
    (ok ? workspace.changes(tree, "HEAD").length > 0 : unstagedFiles(workspace).length > 0);
  if (ok && isRewritten) git(repo, ["reset", "--soft", parent]);
  if (isRewritten) return undefined;
  if (ok) return headCommit(repo);
  const reason = `git refused the commit, and nothing is lost:\n${await redact(lastLines(output, 25))}`;
  throw new Refusal(
    reason,
    "fix what it reports, then run the command again. `pawl step done -m` gives your own message.",
  );
}

/** A git hook may stage whatever it finds. That is taken back, with the commit. */
function requireStillLeftAlone({ repo }: Workspace, leftAlone: string[], parent: string): void {
  const staged = new Set(splitNul(git(repo, ["diff-index", "--cached", "--name-only", "-z", parent])));
  const inCommit = new Set(diffTrees(repo, parent, "HEAD").map(({ path }) => path));
  const swept = leftAlone.filter((path) => staged.has(path) || inCommit.has(path));
  if (swept.length === 0) return;
  git(repo, ["reset", "--soft", parent]);
  const unstage = ["reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul"];
  git(repo, unstage, { input: joinNul(swept), env: { GIT_LITERAL_PATHSPECS: "1" } });
  throw new Refusal(
    `the project's git hooks staged ${listSome(swept)}, which is not the ticket's, so nothing is committed.`,
    "ask the person to ignore or stash that, or to make the hook stage only what it changes. Then run the command again.",
  );
}

/** Commits documents and free files, which need no test run. The caller has made sure that no code has changed. */
export async function commitDocuments(workspace: Workspace, title: string): Promise<void> {
  const subject = subjectFor(workspace, title, "docs");
  const { needsCommit } = await prepareRecord(workspace);
  // Where the documents stay out of git, trailers wait for the next step's commit or for `pawl push --wip`.
  let owesTrailers = needsCommit && !localHome(workspace.repo);
  const hasMore = () =>
    (owesTrailers || filesToCommit(workspace).length > 0) && uncommittedCode(workspace).length === 0;
  for (let attempt = 1; hasMore(); attempt++) {
    if (attempt > ATTEMPTS_AT_DOCUMENTS) {
      const reason = "the project's git hooks rewrite files on every commit.";
      throw new Refusal(reason, "fix those hooks, then run the command again.");
    }
    try {
      const commit = await commitTree(workspace, workspace.fingerprint(), subject);
      if (commit) owesTrailers = false;
    } catch (error) {
      if (attempt > 1) throw error;
    }
  }
}
