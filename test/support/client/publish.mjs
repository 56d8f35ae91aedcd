import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const PLUGIN_URL = "https://git.pawl.test/pawl.git";

/** Commits the plugin's working files to a repository under `root`, and has git in `env` find it at an https URL. */
export function publishPlugin(pluginDir, root, env) {
  const git = (cwd, ...args) => execFileSync("git", args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  const repository = join(root, "published");
  const listed = git(pluginDir, "-c", "safe.directory=*", "ls-files", "-z", "-co", "--exclude-standard").split("\0");
  for (const file of [...listed, "dist"].filter((name) => name && existsSync(join(pluginDir, name)))) {
    cpSync(join(pluginDir, file), join(repository, file), { recursive: true });
  }
  git(repository, "init", "-q");
  git(repository, "add", "-A");
  git(repository, "commit", "-qm", "Publish");
  git(root, "config", "--global", `url.${pathToFileURL(repository)}.insteadOf`, PLUGIN_URL);
  return PLUGIN_URL;
}
