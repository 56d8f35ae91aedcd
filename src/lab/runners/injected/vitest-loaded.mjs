import { readFileSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";

const HERE = dirname(fileURLToPath(import.meta.url));
const SCRIPT = /\.[cm]?[jt]sx?$/;
const CALLS_REQUIRE = /\b(require|createRequire)\((?!["']node:)/;

/** The files that Vite served to the tests. Undefined if they also loaded the project's code past Vite, through Node. */
export async function loadedFiles(vitest) {
  const loaded = [];
  for (const project of vitest.projects) {
    if (project.config.browser?.enabled) return undefined;
    for (const module of modulesOf(project.vite ?? project.server)) {
      const { id, file } = module;
      if (!file || !isAbsolute(file) || file.includes("/node_modules/") || dirname(file) === HERE) continue;
      if (module.transformResult ?? module.ssrTransformResult) {
        if (SCRIPT.test(file) && CALLS_REQUIRE.test(readFileSync(file, "utf8"))) return undefined;
        loaded.push(file);
      } else if (await (project._resolver ?? project.vitenode).shouldExternalize(id ?? file)) return undefined;
    }
  }
  return loaded;
}

/** Before Vite 6, a server has one graph of modules instead of one for each environment. */
function modulesOf(server) {
  const owners = server.environments ? Object.values(server.environments) : [server];
  return owners.flatMap(({ moduleGraph }) => [...moduleGraph.idToModuleMap.values()]);
}
