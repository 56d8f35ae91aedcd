import { readBranch } from "../artifacts/history.ts";
import { listSome } from "../base/text.ts";
import { sourceOutsideSteps } from "../proof/branch.ts";
import { exemptionsFromElsewhere } from "../tickets/exemptions.ts";
import { exemptions } from "../workflow/exemptions.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Those that the ticket's state shows, and those that only git does. */
export function allExemptions(workspace: Workspace): string[] {
  const { repo, ticket } = workspace;
  // Review starts with such source only on the person's override.
  const outside = ticket.cycle ? [] : sourceOutsideSteps(workspace, readBranch(repo, ticket.base));
  return [
    ...exemptionsFromElsewhere(workspace),
    ...exemptions(workspace.ticket, workspace.desk),
    ...(outside.length > 0 ? [`Committed outside any step, with no red: ${listSome(outside, 50)}`] : []),
  ];
}
