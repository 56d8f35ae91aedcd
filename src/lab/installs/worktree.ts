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
export async function withOwnVenvs(setup: LabSetup, context: RunContext): Promise<RunContext> {
  const { repo, main, config } = setup;
  const { runFolder } = context;
  if (runFolder.root !== repo.root || repo.root === main.root) return context;
  const recipes = config.test.suites.map(({ command, cwd = "." }) => commandWithScripts(command, join(repo.root, cwd)));
  if (!MAY_INSTALL.test([config.test.build, ...recipes].join("\n"))) return context;
  const copyOf = (venv: string) => join(runFolder.notes, "environments", digest(venv).slice(0, 8), basename(venv));
  const copies = new Map(outsideVenvs(setup, main).map((venv) => [venv, copyOf(venv)]));
  if (copies.size === 0) return context;
  const relocation = new Map([...copies, [main.root, repo.root], [repo.root, repo.root]]);
  for (const [venv, copy] of copies)
    await copyEntry({ root: dirname(venv), path: basename(venv), kind: "dependency" }, dirname(copy), relocation);
  const env = relocatedEnvironment(runFolder.env, copies);
  return { ...context, runFolder: { ...runFolder, env }, relocate: textRelocator(copies) };
}
