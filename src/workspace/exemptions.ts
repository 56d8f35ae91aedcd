import { tryGit } from "../git/run.ts";
import { unprovable } from "../ticket/exemptions.ts";
import { redact } from "../util/secrets/scan.ts";
import { fenced, oneLine } from "../util/text.ts";
import { readTicketDocument, writeTicketDocument } from "./documents.ts";
import type { Workspace } from "./workspace.ts";

// The event log stays in its clone, so overrides, pauses and reasons travel with the branch in this file.

const FILE = "exemptions.md";

const itemsIn = (text = "") => [...text.matchAll(/^\+?- (.+)/gm)].map(([, item = ""]) => item);

/** A pause is the same one once it has ended. */
const identity = (item: string) => item.replace(/^(Paused from \S+) until \S+Z/, "$1");

const latest = (items: string[]) => [...new Map(items.map((item) => [identity(item), item])).values()];

const ownItems = ({ ticket, worktreeState }: Workspace) => unprovable(ticket, worktreeState).map(oneLine);

/** Brings the file up to date for the commit that follows. Most tickets never need one. */
export async function writeExemptions(workspace: Workspace): Promise<void> {
  const written = itemsIn(readTicketDocument(workspace, FILE));
  const items = latest([...written, ...(await Promise.all(ownItems(workspace).map(redact)))]);
  if (items.every((item) => written.includes(item))) return;
  const list = fenced(items.map((item) => `- ${item}`).join("\n"), "text");
  writeTicketDocument(workspace, FILE, `# Exemptions\n\nWritten by Pawl, for the pull request.\n\n${list}\n`);
}

/** Those of other clones. Every committed version counts, so editing or deleting the file sheds nothing. */
export function exemptionsFromElsewhere(workspace: Workspace): string[] {
  const { repo, ticket } = workspace;
  const log = ["log", "--reverse", "--full-history", "--format=", "-U0", "--text", "--no-color", "--no-textconv"];
  const range = `${ticket.mergeBase}..refs/heads/${ticket.branch}`;
  const history = tryGit(repo, [...log, range, "--", `:(literal)${workspace.documentPath(FILE)}`]);
  const own = new Set(ownItems(workspace).map(identity));
  const items = latest([...itemsIn(history), ...itemsIn(readTicketDocument(workspace, FILE))]);
  return items.filter((item) => !own.has(identity(item)));
}
