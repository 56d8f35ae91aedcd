import { sourceFunction, sourcePath } from "./inputs.mjs";
import { loadInternals } from "./internals.mjs";
import { against, interleave, median, time } from "./measure.mjs";
import { home, largeRepository } from "./repository.mjs";

export async function fingerprint() {
  const repository = (await largeRepository()).toRed("fingerprint");
  const { openWorkspace, rememberChanges } = await loadInternals();
  const workspace = await openWorkspace(repository.root, home.env);
  workspace.fingerprint();
  const samples = await interleave(
    {
      status: () => time(() => repository.git("status")),
      unchanged: () => time(() => workspace.fingerprint()),
      edited(round) {
        repository.append(sourcePath((round * 2777) % repository.size.files), sourceFunction(round));
        return time(() => workspace.fingerprint());
      },
      comparison: () => time(() => rememberChanges(workspace)),
    },
    21,
  );
  const row = (measure, name) => against(measure, median(samples[name]), ["`git status`", median(samples.status)], 1.5);
  return [
    row("Fingerprint, large, nothing changed", "unchanged"),
    row("Fingerprint, large, after an edit", "edited"),
    row("Tree comparison, large", "comparison"),
  ];
}
