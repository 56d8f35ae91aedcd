import { relative } from "node:path";
import { cutTo, LARGEST_BODY_BYTES, mark, readStamp } from "../../forge/body.ts";
import { Unavailable } from "../../forge/call-tool.ts";
import type { Forge, Proposal, PullRequest } from "../../forge/forge.ts";
import { onGitHub } from "../../forge/github.ts";
import { onGitLab } from "../../forge/gitlab.ts";
import { pushBranch, remoteTips } from "../../forge/push.ts";
import { baseBranch, baseTips } from "../../git/base.ts";
import { headCommit } from "../../git/refs.ts";
import { chooseRemote, pushRemote, type Remote } from "../../git/remote.ts";
import { git } from "../../git/run.ts";
import { readResult, saveResult } from "../../ledger/results.ts";
import { renderReview } from "../../ticket/documents/review.ts";
import { Refusal } from "../../util/errors.ts";
import { runCommand } from "../../util/process/run-command.ts";
import { redact } from "../../util/secrets/scan.ts";
import { lastLines, shellQuote } from "../../util/text.ts";
import { scanProposed } from "../../workspace/outgoing.ts";
import { type Session, spendOverrides } from "../session.ts";
import { type Options, propose, redacted } from "./proposal.ts";
import { checkBaseCommits, requireNoSecretsInHistory } from "./push-checks.ts";

/** `left` is what remains for the person, as a next step. */
export type Published = { pushed: boolean; url?: string | undefined; left?: string | undefined };

/** `backup` opens no pull request, but keeps an open one truthful. */
type Purpose = "final" | "draft" | "backup";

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
  const { forge, pulls, unavailable } = await connect(session, remote, purpose);
  const open = pulls.find((pull) => pull.state === "open");
  const merged = pulls.find((pull) => pull.state === "merged" && pull.commit === headCommit(repo));
  if (merged && !open) {
    say(`${merged.url} is already merged.`);
    return { pushed: true, url: merged.url };
  }
  checkBaseCommits(session, base, tips);
  const isBasePublished = tips[1] || git(repo, ["for-each-ref", `refs/remotes/*/${base}`]);
  if (!isBasePublished && !open && purpose !== "backup") {
    say(`Nothing was pushed: the pull request needs its base, and ${remote.name} has no branch ${base}.`);
    const source = baseTips(repo, base)[0]?.slice(0, 12);
    const push = `git push ${shellQuote(remote.name)} ${shellQuote(`${source}:refs/heads/${base}`)}`;
    return { pushed: false, left: `ask the person to run \`${push}\`, ${again}.` };
  }
  await requireNoSecretsInHistory(session, tips);
  say(await pushBranch(repo, remote, state.branch, tips[0]));
  // The overrides that let this push through belong in its pull request.
  if (session.overridden.size > 0) {
    spendOverrides(session);
    proposal = await propose(workspace, options);
  }

  if (purpose === "backup" && !open) return { pushed: true };
  if (forge) return { pushed: true, url: await upsert(session, forge, open, purpose, options) };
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

async function upsert(
  session: Session,
  forge: Forge,
  open: PullRequest | undefined,
  purpose: Purpose,
  options: Options,
) {
  const { workspace, say } = session;
  const { isFinal } = options;
  const proposal = await propose(workspace, { ...options, page: forge.page ?? options.page, current: open?.body });
  const { title, base, body } = proposal;
  const url = open?.url ?? (await forge.create(proposal));
  if (open) {
    const stamp = readStamp(open.body);
    // One that a person made a draft after it was shipped stays a draft.
    const turns = isFinal ? open.draft && !stamp?.isFinal : purpose === "draft" && !open.draft;
    if (turns) await forge.setDraft(open.number, !isFinal);
    const changes = {
      ...(stamp && stamp.title !== mark(title) && { title }),
      ...(stamp && stamp.base !== mark(base) && { base }),
    };
    if (body !== open.body) await forge.update(open.number, { body, ...changes });
    const turned = isFinal ? ", and is ready for review" : ", and is a draft again";
    say(`${url} is ${body === open.body ? "up to date" : "updated"}${turns ? turned : ""}.`);
  } else say(`Opened ${isFinal ? "" : "the draft "}${url}`);

  const state = await redacted(workspace.ticket);
  const { last, pass } = state.review;
  const number = open?.number ?? Number(url.match(/\d+$/)?.[0]);
  if (isFinal && last && !pass?.waived)
    await forge.comment(number, cutTo(renderReview(state, last), LARGEST_BODY_BYTES));
  return url;
}

/** Users' text reaches the command only through variables, so the shell never reads it. */
async function runOwnCommand({ workspace, say }: Session, remote: Remote, proposal: Proposal) {
  const { repo, ticket: state, config } = workspace;
  const command = config.ship?.command ?? "";
  const key = ["ship.command", command];
  const sent = [headCommit(repo), proposal.body].join("\n");
  const earlier = readResult("publishedResult", repo, state.id, key)?.result;
  if (earlier?.sent === sent) return earlier.url;
  const known = earlier?.url ?? state.shipped?.url;
  const env = {
    ...repo.env,
    PAWL_TITLE: proposal.title,
    PAWL_BODY_FILE: proposal.bodyFile,
    PAWL_BRANCH: state.branch,
    PAWL_BASE: proposal.base,
    PAWL_REMOTE: remote.name,
    PAWL_TICKET: state.id,
    PAWL_DRAFT: proposal.draft ? "1" : "",
    PAWL_URL: known ?? "",
  };
  const { exitCode, tail } = await runCommand({ command, cwd: repo.root, env, timeoutSeconds: config.test.timeout });
  const output = await redact(lastLines(tail, 15));
  if (exitCode !== 0) {
    throw new Refusal(`\`ship.command\` failed:\n${output}`, "fix what it reports, then run the command again.");
  }
  if (output) say(output);
  const url = output.match(/https?:\/\/[^\s"'<>]+/g)?.at(-1) ?? known;
  saveResult("publishedResult", repo, state.id, key, { sent, url });
  return url;
}
