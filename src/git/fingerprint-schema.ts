import * as z from "zod/mini";
import { treeId } from "../util/schemas.ts";

/** `committed` is the tree of HEAD less the exclusions, and `tree` is that with the dirty files. Each has its key. */
export const lastFingerprint = z.object({
  committedKey: z.string(),
  committed: treeId,
  key: z.string(),
  tree: treeId,
});
