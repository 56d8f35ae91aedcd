import { join } from "node:path";
import { once } from "../base/once.ts";
import { isCode } from "../config/paths.ts";
import { tryGit } from "../git/run.ts";
import { readStatus } from "../git/status.ts";
import type { CommitAction } from "../policy/action.ts";
import type { Facts } from "../policy/rule.ts";
import { findSecrets, secretsInDiff } from "../secrets/scan.ts";
import { type Effect, isKnown } from "../shell/effects.ts";
import { kindOf, landing, read, within } from "./disk.ts";
import { fromShell } from "./reading.ts";
import type { Site } from "./sites.ts";

type Commit = Extract<Effect, { kind: "commit" | "integrate" }>;

const DIFF =
  "-c core.quotePath=false diff -U0 -M --no-color --no-ext-diff --no-textconv --src-prefix=a/ --dst-prefix=b/";

export function commitAction(effect: Commit, site: Site, facts: Facts): CommitAction {
  const { repo, root } = site;
  const written = [...site.written];
  const inside = (path: string) => (isKnown(path) ? within(root, landing(fromShell(path))) : "");
  const runs = effect.after.filter(({ dir, args }) => isKnown(dir) && inside(dir) !== undefined && isFullRun(args));
  const untested = site.sweeps.filter(({ after }) => runs.every((run) => after.includes(run)));
  const common = {
    kind: "commit" as const,
    written: () =>
      written.find((path) => isCode(facts.kindOf(path)) && !facts.isIgnored(path)) ??
      untested.map(({ first }) => first()).find(Boolean),
    afterTests: runs.length > 0,
  };
  if (effect.kind === "integrate") {
    return { ...common, via: effect.via, from: effect.from, files: () => undefined, secrets: async () => [] };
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
    const { head, files: dirty } = readStatus(repo);
    const isNew = (entry: string) => entry.startsWith("?");
    const forced = stagings
      .flatMap(({ paths, force }) => (force ? paths : []))
      .filter((path) => kindOf(join(root, path)) === "file");
    const fresh = dirty.filter(({ path, entry }) => restages(path, isNew(entry)));
    return {
      staged: dirty.filter(({ entry }) => !isNew(entry) && entry.charAt(2) !== ".").map(({ path }) => path),
      restaged: fresh.map(({ path }) => path),
      whole: [...forced, ...fresh.filter(({ entry }) => !head || isNew(entry)).map(({ path }) => path)],
      everything: dirty.map(({ path }) => path),
    };
  });
  const files = once(() => {
    const { staged, restaged, whole, everything } = contents();
    const coming = written.filter((path) => restages(path, false) && !facts.isIgnored(path));
    const chosen = [...staged, ...restaged, ...whole, ...coming];
    // With nothing seen to be staged, a ticket's commit is taken to hold whatever has changed.
    return chosen.length > 0 || !facts.state
      ? chosen
      : [...everything, ...written.filter((path) => !facts.isIgnored(path))];
  });
  async function secrets() {
    const { staged, restaged, whole } = contents();
    const inDiff = async (against: string, wanted: Set<string>) =>
      wanted.size === 0
        ? []
        : (await secretsInDiff(tryGit(repo, [...DIFF.split(" "), against]) ?? "")).filter(({ path }) =>
            wanted.has(path),
          );
    const again = new Set(restaged);
    const found = [
      ...(await inDiff("--cached", new Set(staged.filter((path) => !again.has(path))))),
      ...(await inDiff("HEAD", again)),
    ];
    for (const path of whole) {
      for (const secret of await findSecrets(read(join(root, path)) ?? "", path)) found.push({ ...secret, path });
    }
    return found;
  }
  return { ...common, via: effect.amend ? "amend" : "commit", from: [], files, secrets };
}

const isFullRun = ([command, ...rest]: string[]) =>
  command === "test" && rest.every((arg) => /^--(full|fresh)$/.test(arg));
