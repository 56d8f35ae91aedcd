import type { Lab } from "../lab/lab.ts";
import { passingIds, type TestRun } from "../lab/test-run.ts";
import type { TreeId } from "../util/ids.ts";
import { listSome } from "../util/text.ts";

/** Whether a test that passed in the `working` files owes that to `paths`, which no commit of `tree` would hold. */
export async function restsOn(paths: string[], working: TestRun, tree: TreeId, lab: Lab): Promise<boolean> {
  if (paths.length === 0) return false;
  const passingWithout = new Set(passingIds(await lab.run(tree, undefined, { withheld: paths })));
  const lacking = new Set(passingIds(working).filter((id) => !passingWithout.has(id)));
  if (lacking.size === 0) return false;
  return passingIds(await lab.run(tree, undefined, { withheld: paths, extra: paths })).some((id) => lacking.has(id));
}

export const describeRestingOn = (paths: string[]): string =>
  `the tests pass only with ${listSome(paths)}, which git ignores and a clean checkout does not have as it is here`;
