import type { CommandCall } from "../commands/table.ts";
import { readStatus } from "../git/status.ts";
import { isCode } from "../ticket/config/paths.ts";
import { once } from "../util/once.ts";
import { destinationOf, within } from "./disk.ts";
import { gitList } from "./facts.ts";
import { fromShell } from "./reading.ts";
import type { CommitAction } from "./rules/action.ts";
import type { RuleFacts } from "./rules/rule.ts";
import { type Effect, isKnown } from "./shell/effects.ts";
import type { TouchedWorktree } from "./sites.ts";

type Commit = Extract<Effect, { kind: "commit" | "integrate" }>;

export function commitAction(effect: Commit, site: TouchedWorktree, facts: RuleFacts): CommitAction {
  const { repo, root } = site;
  const written = [...site.written];
  const inside = (path: string) => (isKnown(path) ? within(root, destinationOf(fromShell(path))) : "");
  const runs = effect.after.filter((call) => isKnown(call.dir) && inside(call.dir) !== undefined && provesGreen(call));
  const untested = site.sweeps.filter(({ after }) => runs.every((run) => after.includes(run)));
  const common = {
    kind: "commit" as const,
    written: () =>
      written.find((path) => isCode(facts.kindOf(path)) && !facts.isIgnored(path)) ??
      untested.map(({ first }) => first()).find(Boolean),
    afterTests: runs.length > 0,
  };
  if (effect.kind === "integrate") {
    return { ...common, via: effect.via, from: effect.from, files: () => undefined };
  }

  const own = { paths: effect.all ? [root] : effect.paths, trackedOnly: true, force: false };
  const stagings = [...site.staged, own].map((each) => ({
    ...each,
    paths: each.paths.flatMap((path) => inside(path) ?? []),
  }));
  const restages = (file: string, untracked: boolean) =>
    stagings.some(
      ({ paths, trackedOnly }) =>
        !(untracked && trackedOnly) && paths.some((path) => `${file}/`.startsWith(path && `${path}/`)),
    );

  const contents = once(() => {
    const { files: dirty } = readStatus(repo);
    const isNew = (entry: string) => entry.startsWith("?");
    const forcedPaths = stagings.flatMap(({ paths, force }) => (force ? paths.map((path) => path || ".") : []));
    const ignored = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--"];
    const forced = forcedPaths.length > 0 ? gitList(repo, ...ignored, ...forcedPaths) : [];
    const fresh = dirty.filter(({ path, entry }) => restages(path, isNew(entry)));
    return {
      staged: dirty.filter(({ entry }) => !isNew(entry) && entry.charAt(2) !== ".").map(({ path }) => path),
      restaged: [...fresh.map(({ path }) => path), ...forced],
      everything: dirty.map(({ path }) => path),
    };
  });
  const files = once(() => {
    const { staged, restaged, everything } = contents();
    const coming = written.filter((path) => restages(path, false) && !facts.isIgnored(path));
    const chosen = [...staged, ...restaged, ...coming];
    // With nothing seen to be staged, a ticket's commit is taken to hold whatever has changed.
    return chosen.length > 0 || !facts.state
      ? chosen
      : [...everything, ...written.filter((path) => !facts.isIgnored(path))];
  });
  const secrets = once(async () => {
    const [{ scanVersions }, { versionsStaged }] = await Promise.all([
      import("../git/secrets.ts"),
      import("../git/versions.ts"),
    ]);
    return scanVersions(repo, versionsStaged(repo, contents().restaged));
  });
  return { ...common, via: effect.amend ? "amend" : "commit", from: [], files, secrets };
}

/** A run that is narrowed to some tests opens no commit. */
const provesGreen = ({ traits, rest }: CommandCall) =>
  traits.provesGreen && rest.every((word) => word.startsWith("--"));
