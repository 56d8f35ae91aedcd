import { committedSinceLastStep } from "../artifacts/history.ts";
import { listSome } from "../base/text.ts";
import { exemptionsFromElsewhere } from "../tickets/exemptions.ts";
import { exemptions } from "../workflow/exemptions.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Source that was committed after the last step. `pawl verify` fails on it. */
export const outsideSteps = (workspace: Workspace): string[] =>
  workspace.ticket.cycle
    ? []
    : committedSinceLastStep(workspace.repo, workspace.ticket.base).filter(
        (path) => workspace.kindOf(path) === "source",
      );

/** Those that the ticket's state shows, and those that only git does. */
export function allExemptions(workspace: Workspace): string[] {
  const outside = outsideSteps(workspace);
  return [
    ...exemptionsFromElsewhere(workspace),
    ...exemptions(workspace.ticket, workspace.desk),
    ...(outside.length > 0 ? [`Committed outside any step, with no red: ${listSome(outside, 50)}`] : []),
  ];
}
