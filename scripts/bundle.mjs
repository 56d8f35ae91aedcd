// Builds dist/. With --check, changes nothing and fails if dist/ differs from a fresh build.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform, version } from "esbuild";
import { configJsonSchema } from "./json-schema.mjs";
import { licenceNotices } from "./licences.mjs";

const PROGRAMS = { pawl: "src/cli/main.ts", hook: "src/hooks/main.ts", resident: "src/resident/main.ts" };

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const shared = { absWorkingDir: root, bundle: true, write: false, logLevel: "warning" };
const forNode = { platform: "node", target: "node20" };
const files = new Map();

// Each `await import()` becomes a piece of its own, so a call reads only what it needs. esbuild splits only ES
// modules, and only CommonJS can use the code cache on Node 20, hence the second pass.
const { outputFiles, metafile } = await build({
  ...shared,
  ...forNode,
  entryPoints: PROGRAMS,
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  entryNames: "[name]-[hash]",
  format: "esm",
  splitting: true,
  minify: true,
  metafile: true,
  legalComments: "none",
  // The name's hash keys the code cache, so it must also change with the second pass.
  banner: { js: `/*! Built by esbuild ${version}. Holds libraries whose licences are in LICENSES.txt. */` },
});
for (const { path, text } of outputFiles) {
  const asCommonJs = { ...forNode, format: "cjs", minify: true, supported: { "dynamic-import": false } };
  files.set(basename(path), (await transform(text, asCommonJs)).code);
}

for (const [program, source] of Object.entries(PROGRAMS)) {
  const [piece] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === source);
  const loader = await build({
    ...shared,
    ...forNode,
    entryPoints: ["src/loader/load.ts"],
    format: "cjs",
    minify: true,
    define: { ENTRY: JSON.stringify(`./${basename(piece)}`) },
    banner: { js: "#!/usr/bin/env node" },
  });
  files.set(`${program}.cjs`, loader.outputFiles[0].text);
}

// Not minified: the client reads a mod's source to tell the person what it does.
const mod = await build({ ...shared, entryPoints: ["src/mod/register.ts"], format: "esm" });
files.set("mod.js", mod.outputFiles[0].text);
files.set("pawl.schema.json", await configJsonSchema(root));
files.set("LICENSES.txt", licenceNotices(root, Object.keys(metafile.inputs)));

const isCurrent = (name) => existsSync(join(dist, name)) && readFileSync(join(dist, name), "utf8") === files.get(name);
const stale = [...new Set([...files.keys(), ...(existsSync(dist) ? readdirSync(dist) : [])])].filter(
  (name) => !isCurrent(name),
);

if (process.argv.includes("--check")) {
  if (stale.length > 0) {
    console.error(`dist/ is out of date (${stale.join(", ")}).\nRun \`npm run bundle\` and commit the result.`);
    process.exitCode = 1;
  }
} else {
  mkdirSync(dist, { recursive: true });
  for (const name of stale) {
    rmSync(join(dist, name), { force: true, recursive: true });
    const text = files.get(name);
    if (text !== undefined) writeFileSync(join(dist, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  if (stale.length > 0) rmSync(join(root, ".cache", "v8"), { recursive: true, force: true });
}
