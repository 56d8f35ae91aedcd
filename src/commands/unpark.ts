import { currentBranch, describeOperation, operationInProgress } from "../git/refs.ts";
import { listWorktrees } from "../git/worktrees.ts";
import { storedTicketIds } from "../ledger/layout.ts";
import { parkedPaths, ticketsWithParkedWork } from "../ledger/parked.ts";
import type { TicketState } from "../ticket/state.ts";
import { isBeforeRed } from "../ticket/state.ts";
import { Refusal } from "../util/errors.ts";
import type { TicketId } from "../util/ids.ts";
import { listSome } from "../util/text.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { bringBack } from "./park.ts";
import type { Session } from "./session.ts";

/** Brings back the latest parked work that the cycle allows to be written. `id` may name any ticket, open or not. */
export function unpark(session: Session, id: TicketId | undefined): void {
  const { workspace } = session;
  const operation = operationInProgress(workspace.repo);
  if (operation) throw new OutOfTurn(workspace, `${describeOperation(operation)}.`);
  const owner = ownerOfParkedWork(workspace, id);
  const isWritable = (path: string) => !isBeforeRed(workspace.state) || workspace.kindOf(path) !== "source";
  if (!owner.parked.at(-1)?.paths.some(isWritable))
    throw new OutOfTurn(workspace, "what is parked is source, and this step has no failing test yet.");
  const left = bringBack(session, isWritable, owner);
  const command = owner.id === workspace.state?.id ? "pawl unpark" : `pawl unpark ${owner.id}`;
  if (left.length > 0) session.say(`Still parked: ${listSome(left)}. \`${command}\` brings it back.`);
}

/** Outside a ticket, no id is needed where only one ticket has left parked work behind. */
function ownerOfParkedWork(workspace: Workspace, id: TicketId | undefined): TicketState {
  const { repo, state } = workspace;
  if (state?.parked.length && (id ?? state.id) === state.id) return state;
  const all = ticketsWithParkedWork(repo, storedTicketIds(repo));
  const checkedOut = listWorktrees(repo).map(currentBranch);
  const isLeft = ({ phase, branch }: TicketState) =>
    phase === "done" || phase === "idle" || !checkedOut.includes(branch);
  const [owner, another] = all.filter((each) => (id ? each.id === id : !state && isLeft(each)));
  if (owner && !another) return owner;
  if (!all[0]) throw new OutOfTurn(workspace, "nothing is parked.");
  const held = all.map((each) => `${each.id} has ${listSome(parkedPaths(each))}`).join("; ");
  throw new Refusal(
    `nothing is parked ${id ? `in ${id}` : "here"}, but ${held}.`,
    `name the ticket, as in \`pawl unpark ${all[0].id}\`.`,
  );
}
