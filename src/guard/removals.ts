import { lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { locateRepository, mainCheckout, type Repository } from "../git/locate.ts";
import { splitNul, tryGit } from "../git/run.ts";
import { ancestorsOf } from "../lab/checkout/ignored.ts";
import { isChatter } from "../ticket/config/tool-files.ts";
import { listSome } from "../util/text.ts";
import { datesOf, isMadeByAgent, reachAt, readAgentsWrites } from "../workspace/files/agents-writes.ts";
import { readChanges } from "../workspace/files/persons-files.ts";
import { onlyCopiesFinder } from "../workspace/only-copies.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { destinationOf, fromShell, kindOf, within } from "./disk.ts";
import { gitList } from "./facts.ts";
import type { Removal } from "./shell/effects.ts";
import type { PlacedAction } from "./worktrees.ts";
import { type TouchedWorktree, type TouchedWorktrees, viewOf } from "./worktrees.ts";

/** What is cleared away every day. The lab's list is narrower, since tests may need some of this. */
const BY_PRODUCT =
  /(^|\/)(node_modules|dist|coverage|htmlcov|test-results|playwright-report|storybook-static|\.(cache|vite|svelte-kit|astro|angular|docusaurus|dart_tool|hypothesis)|[^/]+\.egg-info)(\/|$)|\.(log|pid|tmp|orig|rej|py[co]|o|class)$/;
const IGNORED = "ls-files -z --full-name --others --ignored --exclude-standard --directory".split(" ");

/** One `discard` for each worktree in which the call deletes work that nothing could bring back. */
export async function removalActions(removals: Removal[], worktrees: TouchedWorktrees): Promise<PlacedAction[]> {
  const byWorktree = new Map<TouchedWorktree, Removal[]>();
  for (const removal of removals) {
    const given = fromShell(removal.path);
    const isClean = removal.takes === "ignored";
    // Deleting a link leaves its target alone.
    const real = isClean ? destinationOf(given) : join(destinationOf(dirname(given)), basename(given));
    const worktree = kindOf(real) && worktrees.at(isClean ? real : dirname(real));
    const path = worktree && worktree.root === worktree.repo.root ? within(worktree.root, real) : undefined;
    if (!worktree || path === undefined || /^\.git(\/|$)/.test(path)) continue;
    if (!byWorktree.has(worktree)) byWorktree.set(worktree, []);
    byWorktree.get(worktree)?.push({ ...removal, path });
  }
  const placed: PlacedAction[] = [];
  for (const [worktree, here] of byWorktree) {
    const view = await viewOf(worktree);
    const lost = view && "workspace" in view ? lostTo(here, view.workspace) : [];
    if (view && lost.length > 0) placed.push({ view, action: { kind: "delete-only-copies", what: listSome(lost) } });
  }
  return placed;
}

/** The paths of `removals` are relative to the worktree. */
function lostTo(removals: Removal[], workspace: Workspace): string[] {
  const { repo } = workspace;
  const cleaned = removals.flatMap((removal) => (removal.takes === "ignored" ? cleanedBy(removal, repo) : []));
  const targets = removals.filter(({ takes, path }) => takes !== "ignored" && !/(^|\/)node_modules(\/|$)/.test(path));
  if (targets.length + cleaned.length === 0) return [];

  const writes = readAgentsWrites(repo);
  const main = locateRepository(mainCheckout(repo), repo.env);
  const onlyCopiesAt = onlyCopiesFinder(workspace, main?.root === repo.root ? undefined : main);
  const isValued = (path: string) => !BY_PRODUCT.test(path) && !isChatter(path);
  const isPersons = (path: string) =>
    isValued(path) && lstatSync(join(repo.root, path)).isFile() && !isMadeByAgent(repo, writes, path);
  // Test runs and servers leave ignored files of every kind.
  const isRunsOutput = (path: string) => reachAt(writes, datesOf(repo, path)?.born ?? 0) !== undefined;
  const lostIgnored = (path: string) =>
    (isValued(path) ? onlyCopiesAt(path) : []).filter((file) => isPersons(file) && !isRunsOutput(file));
  if (targets.length === 0) return [...new Set(cleaned.flatMap(lostIgnored))];

  const whole = new Set(targets.map(({ path }) => path));
  const named = new Set(targets.flatMap(({ path, takes }) => (takes === "named" ? path : [])));
  const isDoomed = (path: string) => [path, ...ancestorsOf(path)].some((each) => whole.has(each));
  const { files, leftAlone } = readChanges(workspace);
  // Whoever names a tracked file means to lose its changes, as with `git restore`. What is staged stays in the index.
  const changed = [...files, ...leftAlone].filter(
    ({ path, untracked, unstaged, isDeleted }) =>
      !untracked && unstaged && !isDeleted && !named.has(path) && isDoomed(path) && !/(^|\/)dist\//.test(path),
  );
  const untracked = leftAlone.filter(({ path, untracked }) => untracked && isDoomed(path) && isPersons(path));
  // A folder that the agent made is its own to remove. In one of the project's, it may have forgotten its new files.
  const added = [...whole].flatMap((folder) => {
    const inside = files.filter(({ path, untracked }) => untracked && path.startsWith(`${folder}/`) && isValued(path));
    return inside.length > 0 && gitList(repo, "ls-files", "-z", "--", folder).length > 0 ? inside : [];
  });
  const aboveTargets = new Set([...whole].flatMap(ancestorsOf));
  const ignored = ignoredIn(repo, []).filter((path) => isDoomed(path) || aboveTargets.has(path));
  return [
    ...new Set([
      ...[...changed, ...added].map(({ path }) => path),
      ...untracked.flatMap(({ path }) => onlyCopiesAt(path)),
      ...ignored.flatMap(lostIgnored).filter(isDoomed),
      ...cleaned.flatMap(lostIgnored),
    ]),
  ];
}

/** Git names a folder that holds only ignored things, and may name those too. The folder is enough. */
function ignoredIn(repo: Repository, args: string[]): string[] {
  const listed = new Set(splitNul(tryGit(repo, [...IGNORED, ...args]) ?? "").map((path) => path.replace(/\/$/, "")));
  return [...listed].filter((path) => !ancestorsOf(path).some((folder) => listed.has(folder)));
}

function cleanedBy({ path, excludes, pathspecs, folders }: Extract<Removal, { takes: "ignored" }>, repo: Repository) {
  const args = [...excludes.map((pattern) => `--exclude=${pattern}`), "--", ...pathspecs];
  const listed = ignoredIn({ ...repo, root: join(repo.root, path) }, args);
  return listed.filter((each) => folders || kindOf(join(repo.root, each)) === "file");
}
