// Apart from branch.ts, which loads the parsers of tickets and plans: `pawl status` and the hooks need this.
import type { Branch } from "../git/history.ts";
import type { Project } from "../workspace/files/project.ts";
import { editsBetween } from "./edits.ts";

export const sourceOutsideSteps = (project: Project, { rest }: Branch, tip = "HEAD"): string[] =>
  editsBetween(project, rest.start, tip).source;
