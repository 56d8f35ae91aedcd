import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { publishPlugin } from "../support/client/publish.mjs";
import { createProject, PLUGIN_ROOT, scratchFolder } from "../support/project.ts";
import { documented, runScript } from "./support.ts";

const SOURCES = {
  "npm pack": (project, folder) =>
    join(folder, project.run("npm", ["pack", "--silent", "--pack-destination", folder, PLUGIN_ROOT]).stdout.trim()),
  "a git URL": (project, folder) => `git+${publishPlugin(PLUGIN_ROOT, folder, project.env)}`,
};

test.each(Object.keys(SOURCES))("installed from %s, pawl runs a ticket and then uninstalls", async (source) => {
  const [project, folder] = [await createProject("off"), scratchFolder()];
  const [prefix, installed] = [join(folder, "npm"), join(folder, "npm/lib/node_modules/pawl")];
  const PATH = [join(prefix, "bin"), process.env.PATH].join(delimiter);
  Object.assign(project.env, { PATH, npm_config_prefix: prefix, npm_config_offline: "true" });
  expect(project.run("npm", ["install", "--global", SOURCES[source](project, folder)])).toMatchObject({ code: 0 });
  expect(realpathSync(runScript(project, "command -v pawl").trim())).toBe(join(installed, "dist/pawl.cjs"));
  expect(readdirSync(installed).filter((name) => ["node_modules", "src", "test"].includes(name))).toEqual([]);
  expect(readdirSync(join(installed, "dist"))).toEqual(readdirSync(join(PLUGIN_ROOT, "dist")));

  project.pawl = (...args) => project.run("pawl", args);
  project.must("init");
  await project.advance("idle", "done");
  project.must("ship");
  expect(project.git("--git-dir=../origin.git", "show", "feat/clamp:src/math.js")).toContain("clamp");

  runScript(project, documented("From your terminal")[0]);
  expect([existsSync(installed), readdirSync(join(prefix, "bin"))]).toEqual([false, []]);
});
