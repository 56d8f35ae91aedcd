import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { baseTips, defaultBase, mergeBase, newestTip } from "../../git/base.ts";
import type { Repository } from "../../git/locate.ts";
import { currentBranch } from "../../git/refs.ts";
import { git } from "../../git/run.ts";
import { readFromTree } from "../../git/trees.ts";
import { labHome } from "../../lab/checkout/home.ts";
import { remove } from "../../lab/checkout/remove.ts";
import { withLock } from "../../ledger/lock.ts";
import { withDefaults } from "../../ticket/config/config.ts";
import { CONFIG_PATH } from "../../ticket/config/paths.ts";
import type { Settings } from "../../ticket/config/schema.ts";
import { BadInput } from "../../util/errors.ts";
import { listSome } from "../../util/text.ts";
import { parseSettings, readConfigText } from "../../workspace/files/read-config.ts";

/** Lends `use` the same repository with an empty state: nothing recorded here is read, and nothing is left. */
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

export async function findBase(real: Repository, repo: Repository, given: string | undefined): Promise<string> {
  const { GITHUB_BASE_REF, CI_MERGE_REQUEST_TARGET_BRANCH_NAME } = repo.env;
  const base = given || GITHUB_BASE_REF || CI_MERGE_REQUEST_TARGET_BRANCH_NAME || (await configuredBase(real, repo));
  const isShallow = git(repo, ["rev-parse", "--is-shallow-repository"]) === "true";
  const start = base && mergeBase(repo, base);
  if (start && !(isShallow && git(repo, ["rev-list", "--max-parents=0", `${start}..HEAD`]))) return base;
  if (isShallow) {
    throw new BadInput(
      "this clone is shallow, and does not reach back to where the branch left its base.",
      "run `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`. With actions/checkout, set `fetch-depth: 0`.",
    );
  }
  const isKnown = base && baseTips(repo, base).length > 0;
  throw new BadInput(
    isKnown ? `HEAD shares no history with ${base}.` : `the base${base ? `, ${base},` : ""} cannot be found.`,
    "fetch it, or name it with `pawl verify --base <ref>`.",
  );
}

/** The branch's own `git.base` counts only where that base says the same, or where the trunk has no config. */
async function configuredBase(real: Repository, repo: Repository): Promise<string | undefined> {
  const branch = headBranch(real);
  const trunk = defaultBase(real, branch);
  const settingsOf = (name: string | undefined) => settingsAt(repo, name && newestTip(repo, name));
  const [ofTrunk, own] = [await settingsOf(trunk), (await settingsAt(repo, "HEAD")) ?? (await uncommitted(real))];
  const claimed = own?.git?.base;
  const refs =
    claimed && git(repo, ["for-each-ref", "--no-contains=HEAD", `refs/heads/${claimed}`, `refs/remotes/*/${claimed}`]);
  if (refs && claimed !== branch && (!ofTrunk || (await settingsOf(claimed))?.git?.base === claimed)) return claimed;
  return ofTrunk?.git?.base ?? trunk;
}

async function uncommitted(real: Repository): Promise<Settings | undefined> {
  const text = readConfigText(real);
  return text === undefined ? undefined : parseSettings(text);
}

/** The base's config is preferred, since a branch could weaken its own. `note` says when that is not the whole story. */
export async function findSettings(real: Repository, repo: Repository, base: string, test: string | undefined) {
  const [ofBase, own] = [await settingsAt(repo, newestTip(repo, base)), await settingsAt(repo, "HEAD")];
  const settings = ofBase ?? own ?? (await uncommitted(real));
  if (test) return { settings: { ...settings, test: { command: test } }, note: `The tests ran with --test: ${test}` };
  if (!ofBase) {
    const source = own ? "the branch's own" : "one that is not committed";
    return { settings, note: `${base} has no ${CONFIG_PATH}, so ${source} was used.` };
  }
  // Branches cut before the config reached the base each bring a copy.
  const changed = changedKeys((await settingsAt(repo, mergeBase(repo, base))) ?? (own && ofBase), own);
  if (changed.length === 0) return { settings };
  return {
    settings,
    own: changed.includes("test") ? own : undefined,
    note: `The branch changes ${listSome(changed)} in ${CONFIG_PATH}. That of ${base} was used.`,
  };
}

function changedKeys(before: Settings | undefined, after: Settings | undefined): string[] {
  if (!before || !after) return before === after ? [] : ["everything"];
  const [one, other]: Record<string, unknown>[] = [withDefaults(before), withDefaults(after)];
  return Object.keys({ ...one, ...other }).filter((key) => JSON.stringify(one?.[key]) !== JSON.stringify(other?.[key]));
}
