import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { PLUGIN_ROOT } from "../test/support/client/home.mjs";
import { home } from "./repository.mjs";

/** These have no command of their own, so they are called in this process, as the resident calls them. */
export async function loadInternals() {
  const outfile = join(home.root, "internals.cjs");
  const contents = `export { openWorkspace } from "./src/workspace/open.ts";
    export { rememberChanges } from "./src/guard/seen-files.ts";
    export { PrivateCheckout } from "./src/lab/checkout/private-checkout.ts";`;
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
