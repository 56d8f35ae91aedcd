import { join } from "node:path";
import { version } from "../../../package.json";
import { mainCheckout, type Repository } from "../../git/locate.ts";
import { localHome } from "../../ledger/layout.ts";
import { records } from "../../ledger/records.ts";
import { CONFIG_PATH } from "../../ticket/config/paths.ts";
import type { Settings } from "../../ticket/config/schema.ts";
import { ifWritable } from "../../util/failure.ts";
import { readTextFile } from "../../util/files.ts";

/** A worktree without the file uses the main checkout's. */
export const readConfigText = (repo: Repository): string | undefined =>
  readTextFile(join(repo.root, CONFIG_PATH), CONFIG_PATH) ??
  readTextFile(join(localHome(repo) ?? mainCheckout(repo), CONFIG_PATH), CONFIG_PATH);

export async function parseSettings(text: string): Promise<Settings> {
  const [{ parseYaml }, { configSchema }] = await Promise.all([
    import("../../util/yaml.ts"),
    import("../../ticket/config/schema.ts"),
  ]);
  // Through JSON, so that keys left empty are gone and cannot mask a default.
  return JSON.parse(JSON.stringify(parseYaml(text, configSchema, CONFIG_PATH)));
}

/** The parsed result is cached, which keeps the YAML parser off the path of a tool call. */
export async function readSettings(repo: Repository): Promise<Settings | undefined> {
  const text = readConfigText(repo);
  if (text === undefined) return undefined;
  const cache = records.parsedConfig(repo);
  const cached = cache.read();
  if (cached?.version === version && cached.text === text) return cached.settings;
  const settings = await parseSettings(text);
  ifWritable(() => cache.write({ version, text, settings }));
  return settings;
}
