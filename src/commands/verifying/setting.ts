import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { baseTips, defaultBase, mergeBase, newestTip, usualBase } from "../../git/base.ts";
import type { Repository } from "../../git/locate.ts";
import { currentBranch } from "../../git/refs.ts";
import { git } from "../../git/run.ts";
import { readFromTree } from "../../git/trees.ts";
import { labHome } from "../../lab/checkout/home.ts";
import { remove } from "../../lab/checkout/remove.ts";
import { withLock } from "../../ledger/lock.ts";
import { type Config, withDefaults } from "../../ticket/config/config.ts";
import { CONFIG_PATH } from "../../ticket/config/paths.ts";
import type { Settings } from "../../ticket/config/schema.ts";
import { BadInput } from "../../util/errors.ts";
import { listSome } from "../../util/text.ts";
import { parseSettings, readConfigText } from "../../workspace/files/read-config.ts";

export const NO_SETTINGS: Settings = { test: {} };

/** Gives `use` the same repository with an empty state: nothing recorded here is read, and nothing is left. */
export function withoutState<T>(real: Repository, use: (repo: Repository) => Promise<T>): Promise<T> {
  // Always the same folder, so that the next run clears what a killed one left.
  const folder = join(labHome(real), "verify");
  return withLock(folder, async () => {
    remove(folder);
    mkdirSync(folder);
    symlinkSync(join(real.commonDir, "objects"), join(folder, "objects"), "junction");
    return use({ ...real, gitDir: folder, commonDir: folder }).finally(() => remove(folder));
  });
}

export async function settingsAt(repo: Repository, revision: string | undefined): Promise<Settings | undefined> {
  const bytes = revision && readFromTree(repo, revision, CONFIG_PATH);
  return bytes ? parseSettings(new TextDecoder().decode(bytes)) : undefined;
}

export const headBranch = (real: Repository): string | undefined =>
  real.env.GITHUB_HEAD_REF || real.env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || currentBranch(real);

/** The base that was given, or else the pull request's target, or else the usual one. HEAD must reach back to it. */
export async function findBase(real: Repository, repo: Repository, given: string | undefined): Promise<string> {
  const target = repo.env.GITHUB_BASE_REF || repo.env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;
  const base = given || target || usualBase(real, await configNamingBase(real, repo), headBranch(real));
  const start = base && mergeBase(repo, base);
  if (isTooShallow(repo, start)) {
    throw new BadInput(
      "this clone is shallow, and does not reach back to where the branch left its base.",
      "run `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`. With actions/checkout, set `fetch-depth: 0`.",
    );
  }
  if (start) return base;

  const remedy = "fetch it, or name it with `pawl verify --base <ref>`.";
  if (!base) throw new BadInput("the base cannot be found.", remedy);
  if (baseTips(repo, base).length === 0) throw new BadInput(`the base, ${base}, cannot be found.`, remedy);
  throw new BadInput(`HEAD shares no history with ${base}.`, remedy);
}

/** Whether a shallow clone's history is cut off anywhere between `start` and HEAD. */
function isTooShallow(repo: Repository, start: string | undefined): boolean {
  if (git(repo, ["rev-parse", "--is-shallow-repository"]) !== "true") return false;
  return !start || git(repo, ["rev-list", "--max-parents=0", `${start}..HEAD`]) !== "";
}

/**
 * A branch could name a base that hides its work. So its own config counts only where the base that it names says the
 * same, or where the trunk has no config. Otherwise the trunk's does.
 */
async function configNamingBase(real: Repository, repo: Repository): Promise<Config> {
  const branch = headBranch(real);
  const settingsOn = (name: string | undefined) => settingsAt(repo, name && newestTip(repo, name));
  const ofTrunk = await settingsOn(defaultBase(real, branch));
  const own = (await settingsAt(repo, "HEAD")) ?? (await uncommittedSettings(real));
  const named = own?.git?.base;
  if (named && named !== branch && isBranchWithoutHead(repo, named)) {
    const isConfirmed = !ofTrunk || (await settingsOn(named))?.git?.base === named;
    if (isConfirmed) return withDefaults(own);
  }
  return withDefaults(ofTrunk ?? NO_SETTINGS);
}

function isBranchWithoutHead(repo: Repository, name: string): boolean {
  return git(repo, ["for-each-ref", "--no-contains=HEAD", `refs/heads/${name}`, `refs/remotes/*/${name}`]) !== "";
}

async function uncommittedSettings(real: Repository): Promise<Settings | undefined> {
  const text = readConfigText(real);
  return text === undefined ? undefined : parseSettings(text);
}

type ChosenSettings = {
  settings: Settings | undefined;
  /** The branch's own, if those run the tests in another way. */
  own?: Settings | undefined;
  /** Set unless the base's settings were used and the branch leaves them alone. */
  note?: string;
};

/** The base's config is preferred, since a branch could weaken its own. */
export async function findSettings(
  real: Repository,
  repo: Repository,
  base: string,
  test: string | undefined,
): Promise<ChosenSettings> {
  const ofBase = await settingsAt(repo, newestTip(repo, base));
  const own = await settingsAt(repo, "HEAD");
  const settings = ofBase ?? own ?? (await uncommittedSettings(real));
  if (test) return { settings: { ...settings, test: { command: test } }, note: `The tests ran with --test: ${test}` };
  if (!ofBase) {
    const source = own ? "the branch's own" : "one that is not committed";
    return { settings, note: `${base} has no ${CONFIG_PATH}, so ${source} was used.` };
  }
  const atFork = await settingsAt(repo, mergeBase(repo, base));
  // Branches cut before the config reached the base each bring a copy, which is compared with the base's.
  const changed = changedKeys(atFork ?? (own ? ofBase : undefined), own);
  if (changed.length === 0) return { settings };
  return {
    settings,
    own: changed.includes("test") ? own : undefined,
    note: `The branch changes ${listSome(changed)} in ${CONFIG_PATH}. That of ${base} was used.`,
  };
}

function changedKeys(before: Settings | undefined, after: Settings | undefined): string[] {
  if (!before || !after) return before === after ? [] : ["everything"];
  const one: Record<string, unknown> = withDefaults(before);
  const other: Record<string, unknown> = withDefaults(after);
  return Object.keys({ ...one, ...other }).filter((key) => JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}
