import { listSome } from "../../util/text.ts";
import { deny, type Rule } from "./rule.ts";

export const noSweepingUpFiles: Rule = (action) => {
  const files = action.kind === "stage-folder" ? action.files() : [];
  if (files.length === 0) return undefined;
  return deny(
    `this would also stage ${listSome(files)}, which Pawl leaves alone as not part of this work`,
    "name what you mean to commit: `git add <file>…`.",
  );
};
