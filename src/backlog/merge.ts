import { CHECKS, runCheck } from "../commands/cycle/check-commands.ts";
import { labOf } from "../commands/cycle/lab.ts";
import { isOldFailure } from "../commands/cycle/old-complaints.ts";
import type { Session } from "../commands/session.ts";
import { requireNoSecretsInHistory } from "../commands/shipping/push-checks.ts";
import { settingsAt } from "../commands/verifying/setting.ts";
import { baseBranch, forkPoint, newestTip } from "../git/base.ts";
import { mainCheckout } from "../git/locate.ts";
import { headCommit, isAncestor, resolveCommit } from "../git/refs.ts";
import { git, spawnGit, tryGit } from "../git/run.ts";
import { slowGit } from "../git/slow.ts";
import { treeOf } from "../git/trees.ts";
import { changesCode } from "../proof/branch.ts";
import { proveTip } from "../proof/tip.ts";
import { closingNothing } from "../util/closing-words.ts";
import { Refusal } from "../util/errors.ts";
import type { CommitId, TicketId, TreeId } from "../util/ids.ts";
import { redact } from "../util/secrets/scan.ts";
import { lastLines, listSome } from "../util/text.ts";
import { contentOf } from "../workspace/files/changes.ts";
import { readSettings } from "../workspace/files/read-config.ts";
import { fetchBase } from "../workspace/network.ts";
import { Workspace } from "../workspace/workspace.ts";
import { worktreesOn } from "./worktrees.ts";

/** Its remedy works from any worktree. */
export class MergeRefusal extends Refusal {}

const sendBack = (id: TicketId, base: string, what: string) =>
  `send it back: \`pawl reject ${id} --why "Merge ${base} into the branch and ${what}"\`.`;

/** Merges the ticket into its base, if the result passes. Until then no branch or working file is touched. */
export async function mergeIntoBase(session: Session): Promise<{ base: string; commit: CommitId; isPushed: boolean }> {
  const { workspace } = session;
  const { repo, ticket: state, config } = workspace;
  const base = baseBranch(repo, state.base);
  await fetchBase(workspace, base);
  const local = resolveCommit(repo, `refs/heads/${base}`);
  const work = headCommit(repo);
  const onto = newestTip(repo, base) ?? forkPoint(repo, state);
  const tree = mergedTree(workspace, base, onto, work);
  await requireNoSecretsInHistory(session, [onto]);
  await requireGreen(session, tree, base, onto);

  const commit = isAncestor(repo, onto, work) ? work : mergeCommit(workspace, tree, onto, work);
  await advance(workspace, base, local, commit);
  const remote = config.queue?.remote;
  if (!remote) return { base, commit, isPushed: false };
  const push = await slowGit(repo, ["push", "--quiet", "--", remote, `${commit}:refs/heads/${base}`]);
  if (!push.ok) session.say(`${base} was not pushed:\n${await redact(lastLines(push.output, 8))}`);
  return { base, commit, isPushed: push.ok };
}

function mergedTree({ repo, ticket }: Workspace, base: string, onto: CommitId, work: CommitId): TreeId {
  const { status, stdout } = spawnGit(repo, ["merge-tree", "--write-tree", "--name-only", "--no-messages", onto, work]);
  const [tree, ...conflicts] = stdout.toString().trim().split("\n") as [TreeId, ...string[]];
  if (status === 0) return tree;
  if (conflicts.length === 0)
    throw new MergeRefusal("git could not work out the merge, which takes git 2.38 or later.", "update git.");
  const reason = `${ticket.id} conflicts with ${base} in ${listSome(conflicts)}. Nothing was merged.`;
  throw new MergeRefusal(reason, sendBack(ticket.id, base, "resolve the conflicts"));
}

function mergeCommit({ repo, ticket }: Workspace, tree: TreeId, onto: CommitId, work: CommitId): CommitId {
  // `git commit-tree` does not read this setting itself.
  const signing = tryGit(repo, ["config", "--type=bool", "commit.gpgSign"]) === "true" ? ["-S"] : [];
  const message = `Merge branch '${ticket.branch}'\n\n${closingNothing(ticket.definition.title)}\n`;
  return git(repo, ["commit-tree", ...signing, "-p", onto, "-p", work, tree], { input: message }) as CommitId;
}

/** The base has to stay green by its own config, which may have changed since the ticket began. */
async function requireGreen(session: Session, merged: TreeId, base: string, onto: CommitId): Promise<void> {
  const { repo, branch, settings, ticket } = session.workspace;
  const ofBase = (await settingsAt(repo, onto)) ?? (await readSettings({ ...repo, root: mainCheckout(repo) }));
  const workspace = new Workspace(repo, branch, ofBase ?? settings, undefined);
  const asBase = { ...session, workspace };
  const refusal = (what: string) =>
    new MergeRefusal(
      `merged with ${base}, ${ticket.id} is not green. Nothing was merged.\n${what}`,
      sendBack(ticket.id, base, "fix what fails"),
    );
  const before = contentOf(workspace, onto);
  const tree = contentOf(workspace, merged);
  const { outcome, run } = await proveTip(before, tree, labOf(asBase, before));
  const needsNoTests = run.problem?.outcome === "no-tests" && !changesCode(workspace, before, tree);
  if (outcome.result === "failed" && !needsNoTests) throw refusal(`${outcome.detail}:\n${outcome.output}`);
  for (const name of CHECKS) {
    // On the whole merge, since a linter reads the ticket's documents too.
    const failure = await runCheck(asBase, name, merged, { isElsewhere: true });
    if (!failure) continue;
    const earlier = await runCheck(asBase, name, treeOf(repo, onto), { isElsewhere: true });
    if (earlier && isOldFailure(failure, earlier.lines, workspace.changes(before, tree))) continue;
    throw refusal(`${name} failed:\n${lastLines(failure.tail, 25)}`);
  }
}

/** Only ever a fast-forward, so a base that moved during the test run is left alone. */
async function advance({ repo, ticket }: Workspace, base: string, from: string | undefined, commit: CommitId) {
  const [place] = worktreesOn(repo, base);
  const { ok, output } = place
    ? await slowGit(place, ["merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", commit])
    : await slowGit(repo, ["update-ref", `refs/heads/${base}`, commit, from ?? ""]);
  if (ok) return;
  const next = `see to what git reports, then run \`pawl accept ${ticket.id} --merge\` again.`;
  throw new MergeRefusal(`${base} could not be moved, and nothing was merged:\n${lastLines(output, 12)}`, next);
}
