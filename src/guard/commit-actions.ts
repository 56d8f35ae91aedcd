import type { CommandCall } from "../commands/table.ts";
import type { Repository } from "../git/locate.ts";
import type { DirtyFile } from "../git/status.ts";
import { readStatus } from "../git/status.ts";
import { isCode } from "../ticket/config/paths.ts";
import { once } from "../util/once.ts";
import { contains, isAtOrBelow, onDisk, within } from "./disk.ts";
import { gitList } from "./facts.ts";
import type { CommitAction } from "./rules/action.ts";
import type { RuleFacts } from "./rules/rule.ts";
import { type Effect, isKnown } from "./shell/effects.ts";
import type { Staging, TouchedWorktree } from "./worktrees.ts";

type CommitEffect = Extract<Effect, { kind: "commit" | "integrate" }>;

const LIST_IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--"];

/** A run that is narrowed to some tests opens no commit. */
const provesGreen = ({ traits, rest }: CommandCall) =>
  traits.provesGreen && rest.every((word) => word.startsWith("--"));

export function commitAction(effect: CommitEffect, worktree: TouchedWorktree, facts: RuleFacts): CommitAction {
  const { repo, root } = worktree;
  // A copy, since the call may go on to write more after this commit.
  const written = [...worktree.written];
  const testRuns = effect.after.filter(
    (call) => isKnown(call.dir) && contains(root, onDisk(call.dir)) && provesGreen(call),
  );
  const untestedSweeps = worktree.sweeps.filter(({ after }) => testRuns.every((run) => after.includes(run)));
  const writtenCode = () =>
    written.find((path) => isCode(facts.kindOf(path)) && !facts.isIgnored(path)) ??
    untestedSweeps.map(({ first }) => first()).find(Boolean);
  const commit = { kind: "commit", written: writtenCode, afterTests: testRuns.length > 0 } as const;
  if (effect.kind === "integrate") return { ...commit, via: effect.via, from: effect.from, files: () => undefined };

  const ownStaging = { paths: effect.all ? [root] : effect.paths, trackedOnly: true };
  const stagings = [...worktree.staged, ownStaging].map((staging) => relativeTo(root, staging));
  const changes = once(() => changesIn(repo, stagings));
  const files = once(() => {
    const { staged, aboutToBeStaged, all } = changes();
    const isListed = (path: string) => !facts.isIgnored(path);
    const chosen = [
      ...staged,
      ...aboutToBeStaged,
      ...written.filter((path) => stages(stagings, path) && isListed(path)),
    ];
    if (chosen.length > 0 || !facts.state) return chosen;
    // With nothing seen to be staged, a ticket's commit is taken to hold whatever has changed.
    return [...all, ...written.filter(isListed)];
  });
  const secrets = once(async () => {
    const { scanVersions } = await import("../git/secrets.ts");
    const { versionsStaged } = await import("../git/versions.ts");
    return scanVersions(repo, versionsStaged(repo, changes().aboutToBeStaged));
  });
  return { ...commit, via: effect.amend ? "amend" : "commit", from: [], files, secrets };
}

/** A path that is only known once the command runs is taken for the whole worktree. */
function relativeTo(root: string, staging: Staging): Staging {
  const inside = (path: string) => (isKnown(path) ? within(root, onDisk(path)) : "");
  return { ...staging, paths: staging.paths.flatMap((path) => inside(path) ?? []) };
}

const stages = (stagings: Staging[], file: string) =>
  stagings.some(({ paths }) => paths.some((path) => isAtOrBelow(path, file)));

/** Unlike `staged`, this leaves out a file added with `--intent-to-add`, which a commit does not take. */
const hasStagedContent = ({ untracked, entry }: DirtyFile) => !untracked && entry.charAt(2) !== ".";

function changesIn(repo: Repository, stagings: Staging[]) {
  const dirty = readStatus(repo).files;
  const takingUntracked = stagings.filter(({ trackedOnly }) => !trackedOnly);
  const named = dirty.filter(({ path, untracked }) => stages(untracked ? takingUntracked : stagings, path));
  const forcedPaths = stagings.filter(({ force }) => force).flatMap(({ paths }) => paths.map((path) => path || "."));
  const forced = forcedPaths.length > 0 ? gitList(repo, ...LIST_IGNORED, ...forcedPaths) : [];
  return {
    staged: dirty.filter(hasStagedContent).map(({ path }) => path),
    aboutToBeStaged: [...named.map(({ path }) => path), ...forced],
    all: dirty.map(({ path }) => path),
  };
}
