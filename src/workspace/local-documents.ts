import { appendFileSync, cpSync, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "../git/locate.ts";
import { git } from "../git/run.ts";
import { ignoredAmong } from "../git/status.ts";
import { localHome, localMarker, ticketFolder } from "../ledger/layout.ts";
import type { Config } from "../ticket/config/config.ts";
import { CONFIG_PATH, documentGlobs } from "../ticket/config/paths.ts";
import { Refusal } from "../util/errors.ts";
import { readIfPresent, writeAtomically } from "../util/files.ts";
import type { Workspace } from "./workspace.ts";

const DOCUMENTS = ["ticket.md", "plan.md", "review.md", "exemptions.md"];

/** `info/exclude` is shared by all worktrees, holds for commits made by hand, and is never committed itself. */
export function keepLocal(repo: Repository, home: string, { paths }: Config): void {
  const globs = [CONFIG_PATH, ...documentGlobs(paths.work)];
  const [tracked] = git(repo, ["ls-files", "--", ...globs.map((glob) => `:(glob)${glob}`)]).split("\n");
  if (tracked) throw new Refusal(`${tracked} is in git, so this team already shares Pawl.`, "run `pawl init`.");

  const file = join(repo.commonDir, "info", "exclude");
  const lines = readIfPresent(file)?.split(/\r?\n/) ?? [];
  const missing = globs.map((glob) => `/${glob}`).filter((line) => !lines.includes(line));
  mkdirSync(dirname(file), { recursive: true });
  if (missing.length > 0) appendFileSync(file, `\n# pawl init --local\n${missing.join("\n")}\n`);

  const samples = globs.map((glob) => glob.replaceAll("*", "x"));
  const ignored = ignoredAmong(repo, samples);
  const exposed = samples.find((path) => !ignored.includes(path));
  if (exposed) {
    const next = `run \`git check-ignore -v ${exposed}\` to find that line, and ask the person to narrow it.`;
    throw new Refusal(`a \`!\` line in .gitignore would let ${exposed} into commits.`, next);
  }
  writeAtomically(localMarker(repo), home);
}

/**
 * Git does not carry ignored files between worktrees, and `git clean -x` removes them. So a copy of the ticket's
 * documents lives with its state, and the newer of the two wins. A new ticket may also have been written at home.
 */
export function syncLocalDocuments(workspace: Workspace, id = workspace.state?.id): void {
  const { repo } = workspace;
  const home = localHome(repo);
  if (!id || !home) return;
  for (const name of DOCUMENTS) {
    const path = workspace.documentPath(name, id);
    const kept = ticketFolder(repo, id, "documents", name);
    const here = join(repo.root, path);
    if (!existsSync(here) && !existsSync(kept)) copyIfNewer(join(home, path), here);
    copyIfNewer(kept, here);
    if (workspace.state?.id === id) copyIfNewer(here, kept);
  }
}

function copyIfNewer(from: string, to: string): void {
  // Rounded, since a copy keeps its date only to the millisecond.
  const modified = (file: string) => Math.round(statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (modified(from) > modified(to)) cpSync(from, to, { preserveTimestamps: true });
}
