import { resolve } from "node:path";
import { repositoryPath } from "../git/locate.ts";
import { listTree } from "../git/trees.ts";
import { BadInput } from "../util/errors.ts";
import { listSome } from "../util/text.ts";
import { takeBaseline } from "./cycle/baseline.ts";
import { openLane } from "./opening/open.ts";
import type { Session } from "./session.ts";

export async function harden(session: Session, files: string[]): Promise<void> {
  const { repo } = session.workspace;
  const committed = listTree(repo, "HEAD");
  const paths = files.map((file) => repositoryPath(repo, resolve(file)));
  const unknown = paths.find((wanted) => !committed.some(({ path }) => `${path}/`.startsWith(`${wanted}/`)));
  if (unknown !== undefined) {
    throw new BadInput(`${unknown || "."} is not a committed file or subfolder.`, "name the files to harden.");
  }
  const scope = paths.map((path) => path.replace(/[*?[\]{}()!]/g, "\\$&"));
  await openLane(session, "harden", `Harden ${listSome(paths, 3)}`, { scope });
  await takeBaseline(session, session.workspace.ticket.mergeBase);
}
