import { spawnSync } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFolder } from "../../util/files.ts";

/**
 * Python trusts a cached module while its source has the same size and the same whole second, so a quick
 * one-character edit would go untested. This removes the caches that are not newer than their source.
 */
export function dropStaleBytecode(root: string): void {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ":/*.py"];
  const { stdout } = spawnSync("git", args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  const sources = (stdout ?? "").split("\0").filter(Boolean);
  const folders = new Set(sources.map((file) => join(root, dirname(file))));
  const modifiedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const folder of folders) {
    const cache = join(folder, "__pycache__");
    for (const name of listFolder(cache)) {
      const source = join(folder, `${name.split(".")[0]}.py`);
      if (modifiedAt(source) < modifiedAt(join(cache, name))) continue;
      try {
        rmSync(join(cache, name));
      } catch {
        // A container wrote it as another user.
      }
    }
  }
}
