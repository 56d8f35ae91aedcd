import { basename, join } from "node:path";
import { CLIENT_FOLDER } from "./folders.ts";

/** What decides, from outside any project, which hooks run: the user's settings, and the installed plugin. */
export function userSettingsPaths(home: string, env: NodeJS.ProcessEnv): string[] {
  const config = env.CLAUDE_CONFIG_DIR ?? join(home, CLIENT_FOLDER);
  const plugin = env.CLAUDE_PLUGIN_ROOT;
  return [
    ...["settings.json", "settings.local.json", "plugins", ".claude.json"].map((name) => join(config, name)),
    join(home, CLIENT_FOLDER, "settings.json"),
    join(home, ".claude.json"),
    ...(plugin ? ["hooks", "dist", "bin"].map((name) => join(plugin, name)) : []),
  ];
}

/** An organisation's settings, whose folder depends on the system. */
export const isManagedSettings = (path: string): boolean => basename(path) === "managed-settings.json";
