import { Refusal } from "../base/errors.ts";
import { lastLines, listSome } from "../base/text.ts";
import { runChecks } from "../cycle/check-commands.ts";
import { describeFailures, describeProblem } from "../cycle/report.ts";
import { runTestsOn } from "../cycle/run-tests.ts";
import { inCheckout } from "../git/checkout.ts";
import { headCommit, isAncestor, newestTip, resolveCommit } from "../git/refs.ts";
import { baseBranch } from "../git/remote.ts";
import { git, spawnGit, tryGit } from "../git/run.ts";
import { slowGit } from "../git/slow.ts";
import { newFailures } from "../lab/test-run.ts";
import { redact } from "../secrets/scan.ts";
import { requireNoSecretsInHistory } from "../ship/outgoing.ts";
import { fetchBase } from "../workspace/network.ts";
import type { Session } from "../workspace/session.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { worktreesOn } from "./worktrees.ts";

const sendBack = (id: string, base: string, what: string) =>
  `send it back: \`pawl reject ${id} --why "Merge ${base} into the branch and ${what}"\`.`;

/** Merges the ticket into its base, if the result passes. Until then no branch or working file is touched. */
export async function mergeIntoBase(session: Session): Promise<{ base: string; commit: string; isPushed: boolean }> {
  const { workspace } = session;
  const { repo, ticket: state, config } = workspace;
  const base = baseBranch(repo, state.base);
  await fetchBase(workspace, base);
  const [local, work] = [resolveCommit(repo, `refs/heads/${base}`), headCommit(repo)];
  const onto = newestTip(repo, base) ?? base;
  const { status, stdout } = spawnGit(repo, ["merge-tree", "--write-tree", "--name-only", "--no-messages", onto, work]);
  const [tree = "", ...conflicts] = stdout.toString().trim().split("\n");
  if (status !== 0 && conflicts.length === 0)
    throw new Refusal("git could not work out the merge, which takes git 2.38 or later.", "update git.");
  if (status !== 0) {
    const reason = `${state.id} conflicts with ${base} in ${listSome(conflicts)}. Nothing was merged.`;
    throw new Refusal(reason, sendBack(state.id, base, "resolve the conflicts"));
  }
  await requireNoSecretsInHistory(session, [onto]);
  await requireGreen(session, tree, base);

  const signs = tryGit(repo, ["config", "--type=bool", "commit.gpgSign"]) === "true" ? ["-S"] : [];
  const message = `Merge branch '${state.branch}'\n\n${state.ticket.title}\n`;
  const commit = isAncestor(repo, onto, work)
    ? work
    : git(repo, ["commit-tree", ...signs, "-p", onto, "-p", work, tree], { input: message });
  await advance(workspace, base, local, commit);
  const remote = config.queue?.remote;
  if (!remote) return { base, commit, isPushed: false };
  const push = await slowGit(repo, ["push", "--quiet", "--", remote, `${commit}:refs/heads/${base}`]);
  if (!push.ok) session.say(`${base} was not pushed:\n${await redact(lastLines(push.output, 8))}`);
  return { base, commit, isPushed: push.ok };
}

async function requireGreen(session: Session, tree: string, base: string): Promise<void> {
  const { workspace } = session;
  const { repo, ticket: state, config } = workspace;
  const refusal = (what: string) =>
    new Refusal(
      `merged with ${base}, ${state.id} is not green. Nothing was merged.\n${what}`,
      sendBack(state.id, base, "fix what fails"),
    );
  const run = await runTestsOn(session, tree);
  if (run.problem && run.problem.outcome !== "no-tests") throw refusal(describeProblem(run.problem, config));
  const failures = newFailures(run, state.baseline?.failing ?? []);
  if (failures.length > 0) throw refusal(describeFailures(failures));
  if (!config.checks.lint && !config.checks.typecheck) return;
  const failed = await inCheckout(repo, tree, (at) => runChecks(workspace, at));
  const check = failed.find(({ name }) => !state.baseline?.checks[name]);
  if (check) throw refusal(`${check.name} failed:\n${lastLines(check.tail, 25)}`);
}

/** Only ever a fast-forward, so a base that moved during the test run is left alone. */
async function advance({ repo, ticket }: Workspace, base: string, from: string | undefined, commit: string) {
  const [place] = worktreesOn(repo, base);
  const { ok, output } = place
    ? await slowGit(place, ["merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", commit])
    : await slowGit(repo, ["update-ref", `refs/heads/${base}`, commit, from ?? ""]);
  if (ok) return;
  const next = `see to what git reports, then run \`pawl accept ${ticket.id} --merge\` again.`;
  throw new Refusal(`${base} could not be moved, and nothing was merged:\n${lastLines(output, 12)}`, next);
}
