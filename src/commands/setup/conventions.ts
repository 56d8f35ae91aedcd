import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { defaultBase, newestTip } from "../../git/base.ts";
import type { Repository } from "../../git/locate.ts";
import { git, tryGit } from "../../git/run.ts";
import { ignoredAmong } from "../../git/status.ts";
import { withDefaults } from "../../ticket/config/config.ts";
import { classify, isTicketFile } from "../../ticket/config/paths.ts";
import { fillTemplate } from "../../ticket/config/templates.ts";
import { listFolder } from "../../util/files.ts";
import type { CommitId } from "../../util/ids.ts";

const ABANDONED_AFTER_SECONDS = 90 * 24 * 3600;
const SUBJECTS = [
  "{kind}: {title}",
  "{kind}({id}): {title}",
  "{kind}: {title} ({id})",
  "{kind}({id}): {title} ({id})",
  "{id}: {title}",
];

/** The first folder that is neither the project's own nor ignored by it. One that holds only tickets is Pawl's. */
export function chooseWorkFolder(repo: Repository, files: string[]): string {
  for (let attempt = 0; ; attempt++) {
    const work = ["work", "tickets", "pawl-work"][attempt] ?? `pawl-work-${attempt}`;
    const config = withDefaults({ test: {}, paths: { work } });
    const inside = files.filter((path) => `${path.toLowerCase()}/`.startsWith(`${work}/`));
    const isTaken = inside.some((path) => !isTicketFile(classify(path, config)));
    // A .gitignore that shuts out every folder would shut out every other name too.
    const isIgnored = attempt < 2 && ignoredAmong(repo, [`${work}/x/file`]).length > 0;
    if (!isTaken && !isIgnored) return work;
  }
}

/** Gitflow's integration branch, unless it is the default anyway or fell out of use. */
export function gitflowBase(repo: Repository): string | undefined {
  const configured = tryGit(repo, ["config", "gitflow.branch.develop"]);
  const develop = configured ?? "develop";
  const usual = defaultBase(repo);
  const tip = newestTip(repo, develop);
  const usualTip = usual && newestTip(repo, usual);
  if (!tip || develop === usual) return undefined;
  const time = (commit: CommitId) => Number(git(repo, ["log", "-1", "--no-show-signature", "--format=%ct", commit]));
  return configured || !usualTip || time(usualTip) - time(tip) < ABANDONED_AFTER_SECONDS ? develop : undefined;
}

/** Puts each usual form of subject to the project's own commitlint. `subject` is absent if it takes none of them. */
export function askCommitlint(repo: Repository): { subject: string | undefined } | undefined {
  const cli = join(repo.root, "node_modules/@commitlint/cli/cli.js");
  if (!existsSync(cli)) {
    const isConfigured = listFolder(repo.root).some((name) => /^(\.commitlintrc|commitlint\.config\.)/.test(name));
    return isConfigured ? { subject: SUBJECTS[0] } : undefined;
  }
  const idPrefix = tryGit(repo, ["log", "-50", "--format=%B"])?.match(/\b[A-Z][A-Z\d]+-(?=\d)/)?.[0] ?? "PROJ-";
  const accepts = (template: string) => {
    const input = fillTemplate(template, { id: `${idPrefix}123`, kind: "feature", title: "Add a clamp function" });
    return spawnSync(process.execPath, [cli], { cwd: repo.root, env: repo.env, input, timeout: 30_000 }).status === 0;
  };
  return { subject: SUBJECTS.find(accepts) };
}
