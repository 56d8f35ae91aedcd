import type { Repository } from "../git/locate.ts";
import { headCommit, isAncestor, resolveCommit } from "../git/refs.ts";
import type { Remote } from "../git/remote.ts";
import { git, tryGit } from "../git/run.ts";
import { slowGit } from "../git/slow.ts";
import { Refusal } from "../util/errors.ts";
import { redact } from "../util/secrets/scan.ts";
import { count, lastLines, listSome, shellQuote } from "../util/text.ts";

const lines = (output = "") => output.split("\n").filter(Boolean);

async function overNetwork(repo: Repository, args: string[], failure: string): Promise<string> {
  const { ok, output } = await slowGit({ ...repo, env: { GIT_TERMINAL_PROMPT: "0", ...repo.env } }, args);
  if (ok) return output;
  throw new Refusal(
    `${failure}:\n${await redact(lastLines(output, 20))}`,
    "fix what git reports, then run the command again.",
  );
}

/** The tips of `branches` as the remote has them now, whatever was last fetched. */
export async function remoteTips(repo: Repository, remote: Remote, branches: string[]) {
  const refs = branches.map((branch) => `refs/heads/${branch}`);
  const output = await overNetwork(repo, ["ls-remote", "--", remote.url, ...refs], `${remote.name} cannot be reached`);
  const listed = lines(output).map((line) => line.split("\t"));
  return refs.map((ref) => listed.find(([, name]) => name === ref)?.[0]);
}

/**
 * Whether the branch is a rewrite of `theirs`. A lease alone does not show that, since a background fetch renews it:
 * the branch must once have held those commits, and must still hold its version of each one by someone else.
 */
function isRewriteOf(repo: Repository, branch: string, theirs: string): boolean {
  if (!resolveCommit(repo, theirs)) return false;
  const held = lines(tryGit(repo, ["log", "--walk-reflogs", "--format=^%H", `refs/heads/${branch}`, "--"]));
  if (git(repo, ["rev-list", "--stdin"], { input: `${[theirs, ...held].join("\n")}\n` })) return false;
  const authorship = (range: string) => lines(git(repo, ["log", "--no-merges", "--format=<%ae> %at %s", range, "--"]));
  const kept = new Set(authorship(`${theirs}..HEAD`));
  const me = tryGit(repo, ["var", "GIT_AUTHOR_IDENT"])?.match(/<.*>/)?.[0] ?? "nobody";
  return authorship(`HEAD..${theirs}`).every((commit) => commit.startsWith(me) || kept.has(commit));
}

/** Moves the remote's branch from `theirs` to HEAD, and says what happened. */
export async function pushBranch(repo: Repository, remote: Remote, branch: string, theirs?: string): Promise<string> {
  if (theirs === headCommit(repo)) return `${remote.name} already has ${branch}.`;
  const rewrites = theirs !== undefined && !isAncestor(repo, theirs, "HEAD");
  if (rewrites && !isRewriteOf(repo, branch, theirs)) {
    const authors = new Set(lines(tryGit(repo, ["log", "--format=%an", `HEAD..${theirs}`, "--"])));
    const by = authors.size > 0 ? ` (by ${listSome([...authors])})` : "";
    throw new Refusal(
      `${branch} on ${remote.name} has commits that are not here${by}, and pushing would overwrite them.`,
      `run \`git pull --no-rebase --no-edit ${shellQuote(remote.name)} ${shellQuote(branch)}\`, then this command again.`,
    );
  }
  const ref = `refs/heads/${branch}`;
  const lease = rewrites ? [`--force-with-lease=${ref}:${theirs}`] : [];
  await overNetwork(
    repo,
    ["push", "--no-follow-tags", ...lease, "--", remote.name, `${ref}:${ref}`],
    "the push failed",
  );
  if (!rewrites) return `Pushed ${branch} to ${remote.name}.`;
  const replaced = Number(git(repo, ["rev-list", "--count", `HEAD..${theirs}`]));
  return `Pushed ${branch} to ${remote.name}, in place of ${count(replaced, "commit")} that had been rewritten here.`;
}
