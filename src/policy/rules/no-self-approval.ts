import type { TicketState } from "../../workflow/state.ts";
import type { Action } from "../action.ts";
import { ask, type Objection } from "../rule.ts";

const CONTROLS = new Map([
  ["approve", "grants an approval"],
  ["pause", "switches the gates off"],
  ["override", "lets the last refused action through"],
  ["abandon", "closes the ticket"],
]);

/** Needs no facts but the state, so that it also holds when the config cannot be read. */
export function noSelfApproval(action: Action, { state }: { state?: TicketState }): Objection | undefined {
  if (action.kind === "impersonate") return ask(`this command would run ${action.what} as if the person had typed it`);
  if (action.kind !== "pawl") return undefined;
  const [command = ""] = action.args;
  const effect = CONTROLS.get(command);
  if (effect)
    return ask(`\`pawl ${command}\` ${effect}, which only the person may do`, `leave /pawl:${command} to them`);
  if (command === "doctor" && action.args.includes("--repair"))
    return ask("`pawl doctor --repair` drops what cannot be read from Pawl's record, which may be a failed review");
  if (command === "budget" && action.args.some((arg) => /^--(tokens|minutes|tool-calls)/.test(arg)))
    return ask("`pawl budget` would change a limit, which only the person may do", "hand over");
  if (command === "accept" && !action.args.includes("--help")) {
    const what = `\`pawl ${action.args.join(" ")}\` approves that work for a pull request or a merge`;
    return ask(`${what}, which only the person may do`, "leave /pawl:review-worktree to them");
  }
  if (command === "run") return ask("`pawl run` starts unattended workers, which spend the person's tokens");
  if (command === "init" && action.args.includes("--bootstrap"))
    return ask("`pawl init --bootstrap` lifts the gates until the tests first pass");
  if ((command === "refine" || command === "attach") && action.args.includes("--adopt"))
    return ask(`\`pawl ${command} --adopt\` leaves a colleague's commits on this branch out of the review`);
  if (command === "ship" && state?.lane === "quick" && state.phase !== "done") {
    return ask(`\`pawl ship\` would ship ${state.id} with no review`, "run `pawl review start`");
  }
  if (command === "push" && action.args.includes("--wip") && state && state.lane !== "spike") {
    const draft = action.args.includes("--draft") ? " and open a draft pull request" : "";
    return ask(`\`pawl push --wip\` would push unreviewed work on ${state.id}${draft}`, "carry on without pushing");
  }
  return undefined;
}
