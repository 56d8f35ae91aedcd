import type { Repository } from "../../git/locate.ts";
import type { Config } from "../../ticket/config/config.ts";

/** A repository, the config that says what its files are, and the work that is under way in it. */
export type Project = { repo: Repository; config: Config; work?: WorkUnderWay | undefined };

/** The ticket or the bootstrap that is under way in a worktree. */
export type WorkUnderWay = {
  id: string;
  /** `written` once every step is committed, and `pinned` while a review is open or has passed. */
  stage: "writing" | "written" | "pinned";
  /** When it began in this worktree, if its branch is checked out here. Asked only if the files were not noted then. */
  began: () => number | undefined;
};
