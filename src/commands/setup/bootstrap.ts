import { join } from "node:path";
import { parseDocument } from "yaml";
import type { Repository } from "../../git/locate.ts";
import { git, splitNul, tryGit } from "../../git/run.ts";
import { listFiles } from "../../git/status.ts";
import { detectProject } from "../../lab/detect/detect.ts";
import { localHome } from "../../ledger/layout.ts";
import { CONFIG_PATH, isTestFile } from "../../ticket/config/paths.ts";
import type { Settings } from "../../ticket/config/schema.ts";
import { describeMove } from "../../ticket/move-wording.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import { readTextFile, writeAtomically } from "../../util/files.ts";
import { isLooseData, notePersonsFiles } from "../../workspace/files/persons-files.ts";
import { parseSettings } from "../../workspace/files/read-config.ts";
import { requireWorkspace } from "../../workspace/open.ts";
import { BOOTSTRAP } from "../../workspace/work.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { requireApproval, type Session } from "../session.ts";

/** Stands in the config until the scaffolding shows which runner the project uses. */
export const NO_TEST_COMMAND = "no-test-command-yet";

export const lacksTestCommand = (settings: Settings): boolean => settings.test.command === NO_TEST_COMMAND;

export function detectSettings(repo: Repository, command?: string): Partial<Settings> {
  const { test, checks, testPaths } = detectProject(repo.root, listFiles(repo));
  return {
    test: command ? { command } : test,
    ...(testPaths && { paths: { tests: ["$defaults", ...testPaths] } }),
    ...(Object.keys(checks).length > 0 && { checks }),
  };
}

/** Replaces the stand-in, and keeps whatever else the config says. */
export async function settleTestCommand(session: Session, command?: string): Promise<void> {
  const { repo, settings } = session.workspace;
  if (!lacksTestCommand(settings)) return;
  const detected = detectSettings(repo, command);
  if (!detected.test) throw new BadInput("no test command was found.", 'run `pawl init --test "<command>"`.');
  const file = join(localHome(repo) ?? repo.root, CONFIG_PATH);
  const document = parseDocument(readTextFile(file, CONFIG_PATH) ?? "test: {}");
  document.deleteIn(["test", "command"]);
  for (const [section, values] of Object.entries(detected)) {
    for (const [key, value] of Object.entries(values)) {
      if (!document.hasIn([section, key])) document.setIn([section, key], value);
    }
  }
  const text = document.toString({ lineWidth: 0 });
  await parseSettings(text);
  writeAtomically(file, text);
  session.say(`${CONFIG_PATH} now has the test command: ${JSON.stringify(detected.test)}`);
  session.workspace = await requireWorkspace(repo.root, repo.env);
}

/** Looks at every branch, so that deleting the tests or leaving for an orphan branch hides nothing. */
export function requireNoTests(workspace: Workspace): void {
  const { repo, config } = workspace;
  const refs = git(repo, ["for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes"]);
  for (const commit of new Set(refs.split("\n").filter(Boolean))) {
    const files = splitNul(git(repo, ["ls-tree", "-r", "-z", "--name-only", commit]));
    const test = files.find((path) => isTestFile(path, config));
    if (test)
      throw new Refusal(`\`--bootstrap\` is for a project with no tests, and this one has ${test}.`, WITH_TESTS);
  }
}

const WITH_TESTS = `run \`pawl init\` if Pawl is not set up yet. Then ${describeMove({ by: "agent", task: "start-work" })}`;

/** Where the gates already guard some commits, only the person can lift them. */
export function beginBootstrap(session: Session, wasGated: boolean): void {
  const { workspace } = session;
  if (workspace.worktreeState.bootstrap) return;
  if (workspace.state) throw new Refusal(`${workspace.state.id} is open on this branch.`, "run `pawl status`.");
  if (wasGated && tryGit(workspace.repo, ["rev-list", "-1", "--all"])) {
    // Each time is a new question.
    const subject = `bootstrap:${workspace.worktreeState.bootstraps}`;
    requireApproval(session, { subject, what: "lifting the gates until the tests first pass" });
  }
  // Code that is already there is the project that is being set up.
  notePersonsFiles(
    workspace,
    BOOTSTRAP,
    (path) => isLooseData(path, workspace.config) || workspace.kindOf(path) === "free",
  );
  workspace.recordInWorktree({ type: "bootstrap", on: true });
}

/** The files that passed may still be committed with no ticket. */
export function endBootstrap({ workspace, say }: Session): void {
  workspace.recordInWorktree({ type: "bootstrap", on: false, scaffold: workspace.fingerprint() });
  say("That was the first passing run, so the gates have started.");
}
