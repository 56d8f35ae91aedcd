// Builds dist/. With --check, changes nothing and fails if dist/ differs from a fresh build.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { configJsonSchema } from "./json-schema.mjs";
import { licenceNotices } from "./licences.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const shared = { absWorkingDir: root, bundle: true, write: false, logLevel: "warning" };
const forNode = { ...shared, platform: "node", target: "node20", format: "cjs", minify: true };
const files = new Map();

const { outputFiles, metafile } = await build({
  ...forNode,
  entryPoints: ["src/programs.ts"],
  metafile: true,
  legalComments: "none",
  // A script from the code cache cannot use `import()`.
  supported: { "dynamic-import": false },
  banner: { js: "// Holds libraries whose licences are in LICENSES.txt.\n(function (module, require, __dirname) {" },
  footer: { js: "})" },
});
// esbuild escapes all but regular expressions. Pure ASCII loads 3 ms sooner.
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
const core = outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped);
files.set("core.cjs", `//${createHash("sha256").update(core).digest("hex").slice(0, 20)}\n${core}`);

for (const program of ["pawl", "hook", "resident"]) {
  const loader = await build({
    ...forNode,
    entryPoints: ["src/load.ts"],
    define: { PROGRAM: JSON.stringify(program) },
    banner: { js: "#!/usr/bin/env node" },
  });
  files.set(`${program}.cjs`, loader.outputFiles[0].text);
}

// Not minified: the client reads a mod's source to tell the person what it does.
const mod = await build({ ...shared, entryPoints: ["src/host/mod/register.ts"], format: "esm" });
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
