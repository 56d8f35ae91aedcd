import { relative } from "node:path";
import { Unavailable } from "../../forge/call-tool.ts";
import { onGitHub } from "../../forge/github.ts";
import { onGitLab } from "../../forge/gitlab.ts";
import { pushBranch, remoteTips } from "../../forge/push.ts";
import { baseBranch, baseTips } from "../../git/base.ts";
import { headCommit } from "../../git/refs.ts";
import { chooseRemote, pushRemote, type Remote } from "../../git/remote.ts";
import { git } from "../../git/run.ts";
import { Refusal } from "../../util/errors.ts";
import { shellQuote } from "../../util/text.ts";
import { scanProposed } from "../../workspace/outgoing.ts";
import { type Session, spendOverrides } from "../session.ts";
import { runOwnCommand } from "./own-command.ts";
import type { Purpose } from "./proposal.ts";
import { propose } from "./proposal.ts";
import { openOrUpdate } from "./pull-request.ts";
import { checkBaseCommits, requireNoSecretsInHistory } from "./push-checks.ts";

/** `left` is what remains for the person, as a next step. */
export type Published = { pushed: boolean; url?: string | undefined; left?: string | undefined };

/** Pushes HEAD and brings its pull request up to date. The caller has decided that it may leave the machine. */
export async function publish(session: Session, purpose: Purpose): Promise<Published> {
  const { workspace, say, command } = session;
  const { repo, ticket: state } = workspace;
  const isFinal = purpose === "final";
  const base = baseBranch(repo, state.base);
  const remote = pushRemote(repo, state.branch, base);
  const options = { isFinal, secrets: await scanProposed(workspace), page: remote?.page };
  let proposal = await propose(workspace, options);
  const bodyFile = relative(repo.root, proposal.bodyFile);
  if (purpose !== "backup") say(`The pull request's body is in ${bodyFile}.`);
  const again = `then run \`pawl ${command}\` again`;
  if (!remote) {
    say(`Nothing was pushed, as there is no remote to push to. The work is committed on ${state.branch}.`);
    const merge = isFinal ? ` Or they can merge ${state.branch} into ${base} themselves.` : "";
    return { pushed: false, left: `ask the person to ${chooseRemote(repo)}, ${again}.${merge}` };
  }

  const tips = await remoteTips(repo, remote, [state.branch, base]);
  const [branchTip, baseTip] = tips;
  const { forge, pulls, unavailable } = await connect(session, remote, purpose);
  const open = pulls.find((pull) => pull.state === "open");
  const merged = pulls.find((pull) => pull.state === "merged" && pull.commit === headCommit(repo));
  if (merged && !open) {
    say(`${merged.url} is already merged.`);
    return { pushed: true, url: merged.url };
  }
  checkBaseCommits(session, base, tips);
  const isBasePublished = baseTip || git(repo, ["for-each-ref", `refs/remotes/*/${base}`]);
  if (!isBasePublished && !open && purpose !== "backup") {
    say(`Nothing was pushed: the pull request needs its base, and ${remote.name} has no branch ${base}.`);
    const source = baseTips(repo, base)[0]?.slice(0, 12);
    const push = `git push ${shellQuote(remote.name)} ${shellQuote(`${source}:refs/heads/${base}`)}`;
    return { pushed: false, left: `ask the person to run \`${push}\`, ${again}.` };
  }
  await requireNoSecretsInHistory(session, tips);
  say(await pushBranch(repo, remote, state.branch, branchTip));
  // The overrides that let this push through belong in its pull request.
  if (session.overridden.size > 0) {
    spendOverrides(session);
    proposal = await propose(workspace, options);
  }

  if (purpose === "backup" && !open) return { pushed: true };
  if (forge) return { pushed: true, url: await openOrUpdate(session, forge, open, purpose, options) };
  if (!unavailable) return { pushed: true, url: await runOwnCommand(session, remote, proposal) };
  say(`The pull request was not ${state.shipped?.url ? "updated" : "opened"}: ${unavailable.message}.`);
  const byHand = `open the pull request from ${state.branch} into ${base} by hand, with ${bodyFile} as its body`;
  return { pushed: true, left: `ask the person to ${byHand}. Or they can ${unavailable.next}, ${again}.` };
}

/** No forge and no reason for that means that `ship.command` is the project's own. */
async function connect({ workspace: { repo, ticket, config } }: Session, remote: Remote, purpose: Purpose) {
  const command = config.ship?.command ?? "gh";
  if (command !== "gh" && command !== "glab") return { pulls: [] };
  try {
    const forge = command === "gh" ? await onGitHub(repo, remote, ticket.branch) : onGitLab(repo, ticket.branch);
    return { forge, pulls: await forge.list() };
  } catch (error) {
    if (error instanceof Unavailable) return { pulls: [], unavailable: error };
    if (error instanceof Refusal && purpose === "backup") return { pulls: [] };
    throw error;
  }
}
