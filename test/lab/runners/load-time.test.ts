import { build } from "esbuild";
import { expect, test } from "vitest";

/** The source uses `import()` and `require()` only to put off loading. */
const IS_LAZY = new Set(["dynamic-import", "require-call"]);

/** The files that loading `entry` loads at once. */
async function loadedWith(entry) {
  const options = { entryPoints: [entry], bundle: true, write: false, metafile: true, platform: "node" };
  const { inputs } = (await build(options)).metafile;
  const loaded = new Set([entry]);
  for (const file of loaded) {
    const imports = inputs[file]?.imports.filter(({ kind }) => !IS_LAZY.has(kind)) ?? [];
    for (const { path } of imports) loaded.add(path);
  }
  return [...loaded];
}

test.each(["src/lab/open.ts", "src/proof/inline-tests.ts"])(
  "%s, which reused runs and hooks need, does not load zod",
  async (entry) => {
    const zodFiles = (await loadedWith(entry)).filter((file) => file.includes("node_modules/zod/"));
    expect(zodFiles).toEqual([]);
  },
);
