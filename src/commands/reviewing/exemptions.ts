import { readBranch } from "../../git/history.ts";
import { sourceOutsideSteps } from "../../proof/outside-steps.ts";
import { exemptions } from "../../ticket/exemptions.ts";
import { listSome } from "../../util/text.ts";
import { exemptionsFromElsewhere } from "../../workspace/exemptions.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** Those that the ticket's state shows, and those that only git does. */
export function allExemptions(workspace: Workspace): string[] {
  const { repo, ticket } = workspace;
  // Review starts with such source only on the person's override.
  const outside = ticket.cycle ? [] : sourceOutsideSteps(workspace, readBranch(repo, ticket.base));
  return [
    ...exemptionsFromElsewhere(workspace),
    ...exemptions(workspace.ticket, workspace.worktreeState),
    ...(outside.length > 0 ? [`Committed outside any step, with no red: ${listSome(outside, 50)}`] : []),
  ];
}
