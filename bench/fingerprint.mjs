import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { PLUGIN_ROOT } from "../test/support/client/home.mjs";
import { sourceFunction, sourcePath } from "./inputs.mjs";
import { against, interleave, median, time } from "./measure.mjs";
import { home, largeRepository } from "./repository.mjs";

/** Neither has a command of its own, so they are called in this process, as the resident calls them. */
async function loadInternals() {
  const outfile = join(home.root, "internals.cjs");
  const contents = `export { openWorkspace } from "./src/workspace/open.ts";
    export { rememberChanges } from "./src/guard/strays.ts";`;
  const stdin = { contents, resolveDir: PLUGIN_ROOT };
  await build({
    stdin,
    outfile,
    bundle: true,
    platform: "node",
    loader: Object.fromEntries([".py", ".rb", ".php"].map((kind) => [kind, "text"])),
  });
  return import(pathToFileURL(outfile));
}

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
