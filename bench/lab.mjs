import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { sourceFunction, sourcePath } from "./inputs.mjs";
import { loadInternals } from "./internals.mjs";
import { against, interleave, median, time } from "./measure.mjs";
import { home, largeRepository } from "./repository.mjs";

const EDITED_FILES = 10;

export async function lab() {
  const repository = (await largeRepository()).toRed("lab");
  const { openWorkspace, PrivateCheckout } = await loadInternals();
  const workspace = await openWorkspace(repository.root, home.env);
  const before = workspace.fingerprint();
  for (let n = 0; n < EDITED_FILES; n++) repository.append(sourcePath(n * 2777), sourceFunction(n));
  const trees = [before, workspace.fingerprint()];

  const checkout = new PrivateCheckout(workspace, workspace.repo, mkdtempSync(join(home.root, "lab-")));
  const moveTo = (tree) => time(() => checkout.at(tree, async () => {}));
  const first = await moveTo(trees[1]);
  const samples = await interleave(
    { status: () => time(() => repository.git("status")), move: (round) => moveTo(trees[round % 2]) },
    21,
    6,
  );
  const status = ["`git status`", median(samples.status)];
  return [
    against("Making the lab, large", first, status),
    against("Moving the lab to another tree, large", median(samples.move), status, 3),
  ];
}
