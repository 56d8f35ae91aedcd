import { basename, dirname, join } from "node:path";
import { digest } from "../../util/digest.ts";
import { copyEntry } from "../checkout/copy.ts";
import { textRelocator } from "../checkout/relocate.ts";
import { outsideVenvs, relocatedEnvironment } from "../environment.ts";
import type { LabSetup, RunContext } from "../run-context.ts";
import { commandWithScripts } from "../runners/command-text.ts";

const MAY_INSTALL = /\b(install|develop|sync)\b/;

/**
 * A linked worktree shares the virtual environments that the main checkout keeps outside it, and an install would
 * point them at the worktree. So a test command that may install gets copies.
 */
export async function withOwnVenvs(setup: LabSetup, site: RunContext): Promise<RunContext> {
  const { repo, main, config } = setup;
  const { place } = site;
  if (place.root !== repo.root || repo.root === main.root) return site;
  const recipes = config.test.suites.map(({ command, cwd = "." }) => commandWithScripts(command, join(repo.root, cwd)));
  if (!MAY_INSTALL.test([config.test.build, ...recipes].join("\n"))) return site;
  const copyOf = (venv: string) => join(place.notes, "environments", digest(venv).slice(0, 8), basename(venv));
  const copies = new Map(outsideVenvs(setup, main).map((venv) => [venv, copyOf(venv)]));
  if (copies.size === 0) return site;
  const relocation = new Map([...copies, [main.root, repo.root], [repo.root, repo.root]]);
  for (const [venv, copy] of copies)
    await copyEntry({ root: dirname(venv), path: basename(venv), kind: "dependency" }, dirname(copy), relocation);
  const env = relocatedEnvironment(place.env, copies);
  return { ...site, place: { ...place, env }, relocate: textRelocator(copies) };
}
