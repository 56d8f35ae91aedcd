import type { BranchStep } from "../../git/history.ts";
import { diffTrees, readFromTree } from "../../git/trees.ts";
import { readSteps } from "../../ticket/documents/plan.ts";
import { parseTicket } from "../../ticket/documents/ticket.ts";
import type { Criterion, Step } from "../../ticket/state.ts";
import { BadInput } from "../../util/errors.ts";
import { isTicketId, type TicketId } from "../../util/ids.ts";
import type { Project } from "./project.ts";

export function documentAt({ repo, config }: Project, tree: string, id: string | undefined, name: string) {
  const bytes = readFromTree(repo, tree, `${config.paths.work}/${id}/${name}`);
  return bytes && new TextDecoder().decode(bytes);
}

/** Undefined if the ticket is not committed (`init --local`), has no criteria (the quick lane) or cannot be read. */
export function criteriaAt(project: Project, tree: string, id: string | undefined): Criterion[] | undefined {
  const text = documentAt(project, tree, id, "ticket.md");
  try {
    return text === undefined ? undefined : parseTicket(text, "ticket.md").criteria;
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

function tickedAt(project: Project, tree: string, id: string | undefined): Step[] {
  const text = documentAt(project, tree, id, "plan.md") ?? "";
  return readSteps(text).filter(({ isTicked }) => isTicked);
}

/** The line of the plan that the step's commit ticked, if it ticked just one. */
export function plannedStep(project: Project, { commit, ticket }: BranchStep): Step | undefined {
  const before = new Set(tickedAt(project, `${commit}^`, ticket).map(({ title }) => title));
  const ticked = tickedAt(project, commit, ticket).filter(({ title }) => !before.has(title));
  return ticked.length === 1 ? ticked[0] : undefined;
}

/** The tickets that the branch works on, judged by the files it changes. Adding a ticket for later does not count. */
export function ticketsInFiles(
  { repo, config }: Project,
  branch: string | undefined,
  start: string,
  tip: string,
): TicketId[] {
  const folder = `${config.paths.work}/`;
  return diffTrees(repo, start, tip).flatMap(({ path, status }) => {
    const [id, name] = path.slice(folder.length).split("/");
    if (!path.startsWith(folder) || status === "deleted" || !isTicketId(id)) return [];
    const isOwn = name === "ticket.md" ? branch?.includes(id) : name === "plan.md" || name === "review.md";
    return isOwn ? [id] : [];
  });
}
