import { cutTo, LARGEST_BODY_BYTES, mark, readStamp } from "../../forge/body.ts";
import type { Forge, Proposal, PullRequest } from "../../forge/forge.ts";
import { renderReview } from "../../ticket/documents/review.ts";
import type { Session } from "../session.ts";
import type { ProposalOptions, Purpose } from "./proposal.ts";
import { propose, redacted } from "./proposal.ts";

/** Opens the pull request, or brings the `open` one up to date. Gives its address. */
export async function openOrUpdate(
  session: Session,
  forge: Forge,
  open: PullRequest | undefined,
  purpose: Purpose,
  options: ProposalOptions,
): Promise<string> {
  const { workspace, say } = session;
  const proposal = await propose(workspace, { ...options, page: forge.page ?? options.page, current: open?.body });
  const url = open?.url ?? (await forge.create(proposal));
  if (open) say(await update(forge, open, proposal, purpose));
  else say(proposal.draft ? `Opened the draft ${url}` : `Opened ${url}`);

  const state = await redacted(workspace.ticket);
  const { last, pass } = state.review;
  if (purpose === "final" && last && !pass?.waived) {
    const number = open?.number ?? Number(url.match(/\d+$/)?.[0]);
    await forge.comment(number, cutTo(renderReview(state, last), LARGEST_BODY_BYTES));
  }
  return url;
}

/** Says what happened. */
async function update(
  forge: Forge,
  open: PullRequest,
  { title, base, body }: Proposal,
  purpose: Purpose,
): Promise<string> {
  const stamp = readStamp(open.body);
  // One that a person made a draft after it was shipped stays a draft.
  const becomesReady = purpose === "final" && open.draft && !stamp?.isFinal;
  const becomesDraft = purpose === "draft" && !open.draft;
  if (becomesReady || becomesDraft) await forge.setDraft(open.number, becomesDraft);

  const isChanged = body !== open.body;
  if (isChanged) {
    await forge.update(open.number, {
      body,
      title: stamp && stamp.title !== mark(title) ? title : undefined,
      base: stamp && stamp.base !== mark(base) ? base : undefined,
    });
  }

  const result = `${open.url} is ${isChanged ? "updated" : "up to date"}`;
  if (becomesReady) return `${result}, and is ready for review.`;
  return becomesDraft ? `${result}, and is a draft again.` : `${result}.`;
}
