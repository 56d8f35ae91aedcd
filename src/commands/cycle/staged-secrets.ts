import { scanVersions } from "../../git/secrets.ts";
import { versionsStaged } from "../../git/versions.ts";
import { Refusal } from "../../util/errors.ts";
import { placeOf } from "../../util/secrets/report.ts";
import { listSome } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** The last look before each commit of Pawl's, at all that is staged or at `only`. */
export async function requireNoStagedSecrets(workspace: Workspace, only?: string[]): Promise<void> {
  const { repo, ticket } = workspace;
  // An override of the step's scan is about the files that it read, which the ticket's documents are not among.
  const isOverridden = ticket.overrides.some(({ rule, used }) => rule === "secret" && !used);
  const staged = versionsStaged(repo)
    .filter(({ path }) => only?.includes(path) ?? true)
    .filter(({ path }) => !isOverridden || path.startsWith(workspace.documentPath("")));
  const { found } = await scanVersions(repo, staged);
  if (found.length === 0) return;
  const places = listSome(found.map(placeOf));
  throw new Refusal(`a secret would be committed: ${places}.`, "take it out, then run the command again.");
}
