import * as z from "zod/mini";
import type { Repository } from "../../git/locate.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import { parseTicketId } from "../../util/ids.ts";
import { callTool, Unavailable } from "../call-tool.ts";
import { readReply } from "../replies.ts";
import type { Issue, Tracker } from "./tracker.ts";

const text = z.nullish(z.string());
const beadSchema = z.object({
  id: z.string(),
  title: z.string(),
  status: z.string(),
  priority: z.nullish(z.int()),
  assignee: text,
  description: text,
  design: text,
  acceptance_criteria: text,
  issue_type: text,
  dependencies: z.nullish(z.array(z.object({ id: text, status: text, dependency_type: text }))),
});
// Go writes an empty list as null, and BD_JSON_ENVELOPE wraps the list.
const beadsSchema = z.nullable(z.array(beadSchema));
const replySchema = z.union([beadsSchema, z.object({ data: beadsSchema })]);

function toIssue(bead: z.infer<typeof beadSchema>): Issue {
  const { id, title, description, design, acceptance_criteria: criteria, issue_type: type, priority } = bead;
  const sections = [criteria && `## Acceptance criteria\n${criteria}`, design && `## Design\n${design}`];
  return {
    key: id,
    id: parseTicketId(id),
    title,
    isOpen: bead.status !== "closed",
    isTaken: Boolean(bead.assignee),
    isReopened: false,
    body: [description, ...sections].filter(Boolean).join("\n\n"),
    kind: type === "bug" || type === "chore" ? type : "feature",
    priority: typeof priority === "number" ? priority + 1 : undefined,
    blockers: (bead.dependencies ?? []).flatMap(({ id, status, dependency_type }) =>
      id && dependency_type === "blocks" ? { id, isOpen: status !== "closed" } : [],
    ),
  };
}

export function onBeads(repo: Repository, label?: string): Tracker {
  const bd = (command: string[], ...words: string[]) =>
    callTool(repo, "bd", [...command, "--json", "--", ...words]).catch((error) => {
      if (!(error instanceof Unavailable)) throw error;
      throw new Refusal("bd is not installed, or cannot reach its database.", "get `bd ready` to work here.");
    });
  const read = async (command: string[], ...words: string[]) => {
    const reply = readReply("bd", await bd(command, ...words), replySchema);
    return (reply && "data" in reply ? reply.data : reply) ?? [];
  };
  return {
    async ready() {
      const beads = await read(["ready", "--unassigned", "--limit=0", ...(label ? [`--label=${label}`] : [])]);
      return beads.filter(({ issue_type }) => issue_type !== "epic").map(toIssue);
    },
    async show(key) {
      const [bead] = await read(["show"], key);
      if (!bead) throw new BadInput(`Beads has no issue ${key}.`, "run `bd list` to see them.");
      return toIssue(bead);
    },
    async claim(key) {
      await bd(["update", "--claim"], key);
    },
    async comment(key, markdown) {
      await bd(["comments", "add"], key, markdown);
    },
    async close(key, markdown) {
      await bd(["close", `--reason=${markdown}`], key);
    },
  };
}
