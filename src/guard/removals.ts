import { lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { locateRepository, mainCheckout, type Repository } from "../git/locate.ts";
import { splitNul, tryGit } from "../git/run.ts";
import { ancestorsOf } from "../lab/checkout/ignored.ts";
import { isChatter } from "../ticket/config/tool-files.ts";
import { listSome } from "../util/text.ts";
import { datesOf, isMadeByAgent, reachAt, readAgentsWrites } from "../workspace/files/agents-writes.ts";
import { readChanges } from "../workspace/files/persons-files.ts";
import { onlyCopiesFinder } from "../workspace/only-copies.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { deletedOnDisk, isAtOrBelow, kindOf, onDisk, within } from "./disk.ts";
import { gitList } from "./facts.ts";
import type { Removal } from "./shell/effects.ts";
import { type PlacedAction, type TouchedWorktree, type TouchedWorktrees, viewOf } from "./worktrees.ts";

/** What is cleared away every day. The lab's list is narrower, since tests may need some of this. */
const BY_PRODUCT_FOLDER =
  /(^|\/)(node_modules|dist|coverage|htmlcov|test-results|playwright-report|storybook-static|[^/]+\.egg-info)(\/|$)/;
const TOOL_CACHE = /(^|\/)\.(cache|vite|svelte-kit|astro|angular|docusaurus|dart_tool|hypothesis)(\/|$)/;
const BY_PRODUCT_FILE = /\.(log|pid|tmp|orig|rej|py[co]|o|class)$/;
const GENERATED_FOLDER = /(^|\/)(_site|tmp\/cache|\.terraform\/(providers|modules))(\/|$)/;
const LOCKFILE_OR_REPORT = /\.lock$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|(coverage|junit)\.xml|lcov\.info)$/;
const BY_PRODUCTS = [BY_PRODUCT_FOLDER, TOOL_CACHE, BY_PRODUCT_FILE, GENERATED_FOLDER, LOCKFILE_OR_REPORT];
const IN_NODE_MODULES = /(^|\/)node_modules(\/|$)/;
const IN_DIST = /(^|\/)dist\//;
const IGNORED = "ls-files -z --full-name --others --ignored --exclude-standard --directory".split(" ");

/** One `discard` for each worktree in which the call deletes work that nothing could bring back. */
export async function removalActions(removals: Removal[], worktrees: TouchedWorktrees): Promise<PlacedAction[]> {
  const byWorktree = new Map<TouchedWorktree, Removal[]>();
  for (const removal of removals) {
    const isClean = removal.takes === "ignored";
    const real = isClean ? onDisk(removal.path) : deletedOnDisk(removal.path);
    if (!kindOf(real)) continue;
    const worktree = worktrees.at(isClean ? real : dirname(real));
    if (!worktree?.exists) continue;
    const path = within(worktree.root, real);
    if (path === undefined || isAtOrBelow(".git", path)) continue;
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

const isByProduct = (path: string) => BY_PRODUCTS.some((kind) => kind.test(path));
const isValued = (path: string) => !isByProduct(path) && !isChatter(path);

/** Each function gives the files at or below a path that are the person's, and of which there is no other copy. */
function personsOnlyCopies(workspace: Workspace) {
  const { repo } = workspace;
  const writes = readAgentsWrites(repo);
  const main = locateRepository(mainCheckout(repo), repo.env);
  const onlyCopiesAt = onlyCopiesFinder(workspace, main?.root === repo.root ? undefined : main);
  const isPersons = (path: string) =>
    isValued(path) && lstatSync(join(repo.root, path)).isFile() && !isMadeByAgent(repo, writes, path);
  // Test runs and servers leave ignored files of every kind.
  const isRunsOutput = (path: string) => reachAt(writes, datesOf(repo, path)?.born ?? 0) !== undefined;
  return {
    untrackedAt: (path: string) => (isPersons(path) ? onlyCopiesAt(path) : []),
    ignoredAt: (path: string) =>
      isValued(path) ? onlyCopiesAt(path).filter((file) => isPersons(file) && !isRunsOutput(file)) : [],
  };
}

/** The paths of `removals` are relative to the worktree. */
function lostTo(removals: Removal[], workspace: Workspace): string[] {
  const cleaned = removals.flatMap((removal) =>
    removal.takes === "ignored" ? cleanedBy(removal, workspace.repo) : [],
  );
  const deletions = removals.filter(({ takes, path }) => takes !== "ignored" && !IN_NODE_MODULES.test(path));
  if (deletions.length === 0 && cleaned.length === 0) return [];
  const onlyCopies = personsOnlyCopies(workspace);
  const deleted = deletions.length > 0 ? lostToDeletions(deletions, workspace, onlyCopies) : [];
  return [...new Set([...deleted, ...cleaned.flatMap(onlyCopies.ignoredAt)])];
}

function lostToDeletions(deletions: Removal[], workspace: Workspace, onlyCopies: ReturnType<typeof personsOnlyCopies>) {
  const { repo } = workspace;
  const targets = new Set(deletions.map(({ path }) => path));
  const named = new Set(deletions.filter(({ takes }) => takes === "named").map(({ path }) => path));
  const isRemoved = (path: string) => [path, ...ancestorsOf(path)].some((each) => targets.has(each));
  const { files, leftAlone } = readChanges(workspace);

  // Whoever names a tracked file means to lose its changes, as with `git restore`. What is staged stays in the index.
  const changed = [...files, ...leftAlone]
    .filter(({ untracked, unstaged, isDeleted }) => !untracked && unstaged && !isDeleted)
    .filter(({ path }) => !named.has(path) && isRemoved(path) && !IN_DIST.test(path));
  const untracked = leftAlone.filter(({ path, untracked }) => untracked && isRemoved(path));
  // A folder that the agent made is its own to remove. In one of the project's, it may have forgotten its new files.
  const added = [...targets].flatMap((folder) => {
    const inside = files.filter(({ path, untracked }) => untracked && path.startsWith(`${folder}/`) && isValued(path));
    return inside.length > 0 && gitList(repo, "ls-files", "-z", "--", folder).length > 0 ? inside : [];
  });
  const aboveTargets = new Set([...targets].flatMap(ancestorsOf));
  const ignored = ignoredIn(repo, []).filter((path) => isRemoved(path) || aboveTargets.has(path));
  return [
    ...[...changed, ...added].map(({ path }) => path),
    ...untracked.flatMap(({ path }) => onlyCopies.untrackedAt(path)),
    ...ignored.flatMap(onlyCopies.ignoredAt).filter(isRemoved),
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
