import { join } from "node:path";
import * as z from "zod/mini";
import { locateRepository, realPath } from "../../git/locate.ts";
import { pageOf } from "../../git/remote.ts";
import { tryGit } from "../../git/run.ts";
import { parseJson, readIfPresent } from "../../util/files.ts";
import { optionalString, recordOf } from "../../util/schemas.ts";

const source = z.object({ url: optionalString, repo: optionalString });
const marketplacesSchema = recordOf(z.object({ source: z.optional(source) }));
const installedCopy = z.object({ installPath: z.string(), gitCommitSha: optionalString });
const installedSchema = z.object({ plugins: recordOf(z.union([installedCopy, z.array(installedCopy)])) });

/** Where the copy of Pawl in `root` came from, as `<https address>#<commit>`. */
export function pluginSource(root: string, env: NodeJS.ProcessEnv): string | undefined {
  const { url, commit } = asInstalled(root) ?? asCloned(root, env) ?? {};
  const page = url && pageOf(url);
  if (!page) return undefined;
  return commit ? `${page}.git#${commit}` : `${page}.git`;
}

/** Claude Code keeps a plugin in plugins/cache/<marketplace>/<name>/<version>, and its records in plugins/. */
function asInstalled(root: string) {
  const record = <T>(name: string, schema: z.ZodMiniType<T>) =>
    schema.safeParse(parseJson(readIfPresent(join(root, "../../../..", name)) ?? "")).data;
  for (const [id, copies] of Object.entries(record("installed_plugins.json", installedSchema)?.plugins ?? {})) {
    const copy = [copies].flat().find(({ installPath }) => realPath(installPath) === root);
    const source = record("known_marketplaces.json", marketplacesSchema)?.[id.split("@")[1] ?? ""]?.source;
    if (copy && source)
      return { url: source.repo ? `https://github.com/${source.repo}` : source.url, commit: copy.gitCommitSha };
  }
  return undefined;
}

function asCloned(root: string, env: NodeJS.ProcessEnv) {
  const repo = locateRepository(root, env);
  if (repo?.root !== root) return undefined;
  // The last commit that the remote is known to have.
  const commit = tryGit(repo, ["merge-base", "HEAD", "origin/HEAD"]);
  return { url: tryGit(repo, ["config", "remote.origin.url"]), commit };
}
