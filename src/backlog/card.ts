import type { Claim } from "../ledger/claims.ts";
import { describePosition, isShipped, type TicketState } from "../ticket/state.ts";
import type { TicketId } from "../util/ids.ts";
import { describeHolder } from "./holder.ts";
import type { TicketFile } from "./ticket-files.ts";

/** In the order that the board shows them. */
export const STATUSES = [
  "needs-help",
  "finished",
  "working",
  "shipped",
  "ready",
  "overlapping",
  "blocked",
  "incomplete",
  "abandoned",
  "merged",
] as const;

/** A ticket as the board shows it, and as `pawl queue --json` prints it. */
export type Card = {
  id: TicketId;
  title: string;
  status: (typeof STATUSES)[number];
  /** Why it has that status, for people. */
  detail: string;
  priority: number | null;
  model: string | null;
  scope: string[];
  blockedBy: string[];
  branch: string | null;
  worktree: string | null;
  notes: Claim["notes"];
};

/** All that is known of a ticket. It has a state once it is opened in this clone, and a claim once a worker takes it. */
type KnownTicket = {
  id: TicketId;
  file: TicketFile | undefined;
  state: TicketState | undefined;
  claim: Claim | undefined;
  isMerged: boolean;
  /** Its claim is held, by a worker that is still alive. */
  isHeld: boolean;
};

/** The ticket by itself. What other tickets mean for it is decided in waiting.ts. */
export function cardOf(known: KnownTicket): Card {
  const { id, file, state, claim } = known;
  const { status, detail = "" } = statusOf(known);
  // The next worker gets the file as the person has it now.
  const definition = status === "ready" ? (file?.ticket ?? state?.definition) : (state?.definition ?? file?.ticket);
  return {
    id,
    title: definition?.title ?? claim?.title ?? "",
    status,
    detail,
    priority: definition?.priority ?? null,
    model: definition?.model ?? null,
    scope: definition?.scope ?? claim?.scope ?? [],
    blockedBy: definition?.blockedBy ?? [],
    branch: state?.branch ?? claim?.branch ?? null,
    worktree: claim?.holder.root ?? null,
    notes: claim?.notes ?? [],
  };
}

function statusOf({ file, state, claim, isMerged, isHeld }: KnownTicket): { status: Card["status"]; detail?: string } {
  if (isMerged) return { status: "merged" };
  if (state?.phase === "idle" && claim?.status !== "released") return { status: "abandoned" };
  if (state?.phase === "done" && isShipped(state) && claim?.status !== "held")
    return { status: "shipped", detail: state.shipped.url ?? "" };
  if (claim?.status === "needs-help") return { status: "needs-help", detail: claim.notes.at(-1)?.text ?? "" };
  if (state?.phase === "done") return { status: "finished", detail: "passed review, and waits for the person" };
  if (claim?.status === "finished" && !state) return { status: "finished", detail: describeHolder(claim.holder) };
  if (state && !claim) return { status: "working", detail: `${describePosition(state)}, on ${state.branch}` };
  if (claim && isHeld) {
    const where = describeHolder(claim.holder);
    return { status: "working", detail: state ? `${describePosition(state)}, ${where}` : where };
  }
  if (file?.problem && state?.lane !== "quick") return { status: "incomplete", detail: file.problem };
  if (!claim) return { status: "ready" };
  const why = claim.status === "held" ? "its worker is gone" : (claim.notes.at(-1)?.kind ?? "released");
  return { status: "ready", detail: state ? `${why}; goes on from ${describePosition(state)}` : why };
}
