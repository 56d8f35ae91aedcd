import { join } from "node:path";
import { stringify } from "yaml";
import { mainCheckout, type Repository } from "../git/locate.ts";
import { currentBranch, resolveCommit } from "../git/refs.ts";
import { listFiles } from "../git/status.ts";
import { localHome } from "../ledger/layout.ts";
import { withDefaults } from "../ticket/config/config.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import type { Settings } from "../ticket/config/schema.ts";
import { BadInput, Refusal } from "../util/errors.ts";
import { writeAtomically } from "../util/files.ts";
import { listSome } from "../util/text.ts";
import { parseSettings, readSettings } from "../workspace/files/read-config.ts";
import { keepLocal } from "../workspace/local-documents.ts";
import { requireRepository, workspaceOn } from "../workspace/open.ts";
import { withNextMove, wordNext } from "../workspace/situation.ts";
import { Workspace } from "../workspace/workspace.ts";
import type { Caller, CallerReport, Session } from "./session.ts";
import { sessionFor } from "./session.ts";
import {
  beginBootstrap,
  detectSettings,
  lacksTestCommand,
  NO_TEST_COMMAND,
  requireNoTests,
  settleTestCommand,
} from "./setup/bootstrap.ts";
import { addWorkflow } from "./setup/ci.ts";
import { askCommitlint, chooseWorkFolder, gitflowBase } from "./setup/conventions.ts";
import { missingPrograms } from "./setup/programs.ts";
import { unmergedConfig } from "./setup/unmerged.ts";

type InitOptions = { test?: string; ci?: boolean; local?: boolean; bootstrap?: boolean };
const PERMISSION_RULE = `To stop a prompt at every \`pawl\` call, the person adds one rule, with /permissions or in their settings:

  "permissions": { "allow": ["Bash(pawl *)"] }
`;

function workOutSettings(repo: Repository, options: InitOptions, say: Caller["say"]): Settings {
  const { test, paths, checks } = detectSettings(repo, options.test);
  if (!test && !options.bootstrap) {
    const next = 'run `pawl init --test "<command>"`, or `pawl init --bootstrap` if there are no tests yet.';
    throw new BadInput("no test command was found.", next);
  }
  const work = chooseWorkFolder(repo, listFiles(repo));
  const commitlint = askCommitlint(repo);
  if (commitlint && !commitlint.subject)
    say("commitlint took none of the usual subjects, so `git.commit` needs a template that it takes.");
  // A squash merge makes the pull request's title a commit's subject.
  const git = { base: gitflowBase(repo), commit: commitlint?.subject, title: commitlint?.subject };
  return {
    test: test ?? { command: NO_TEST_COMMAND },
    paths: work === "work" ? paths : { ...paths, work },
    checks,
    git: git.base || git.commit ? git : undefined,
  };
}

export async function init(caller: Caller, options: InitOptions): Promise<CallerReport> {
  const repo = requireRepository(caller.cwd, caller.env);
  const next = await setUpConfig(repo, options, caller).catch(withNextMove);
  return { next: options.ci ? await addWorkflow(repo, caller.say) : next };
}

/** Gives the next step. An existing config is kept, so running it again only adds what the options ask for. */
async function setUpConfig(repo: Repository, options: InitOptions, { isPerson, say }: Caller): Promise<string> {
  const branch = currentBranch(repo);
  const inUse = await workspaceOn(repo, branch);
  const existing = await readSettings(repo);
  // An open ticket keeps its config in force where the file is missing, so that is the one to put back.
  const unmerged = existing || options.test ? undefined : unmergedConfig(repo);
  const settings =
    existing ?? inUse?.settings ?? (unmerged ? await parseSettings(unmerged) : workOutSettings(repo, options, say));
  const text = (!inUse && unmerged) || stringify(settings, { lineWidth: 0 });
  const workspace = inUse ?? new Workspace(repo, branch, await parseSettings(text), undefined);
  const session = { ...sessionFor(workspace, "init --bootstrap"), isPerson, say };

  if (options.bootstrap && !workspace.worktreeState.bootstrap) requireNoTests(workspace);
  const home = localHome(repo) ?? (options.local ? mainCheckout(repo) : repo.root);
  if (options.local) keepLocal(repo, home, withDefaults(settings));
  if (options.bootstrap) beginBootstrap(session, inUse !== undefined);

  if (!existing) {
    writeAtomically(join(home, CONFIG_PATH), text);
    say(`Wrote ${CONFIG_PATH}:\n\n${text.replace(/^(?=.)/gm, "  ")}`);
  } else await completeConfig(session, existing, options);

  if (options.local) say("The config and the tickets' files stay out of commits, in every worktree.");
  say(PERMISSION_RULE);
  const missing = existing ? [] : missingPrograms(repo, withDefaults(settings));
  if (missing.length > 0)
    return `${listSome(missing)} cannot be found on PATH. Before starting a ticket, ask the person whether to install that or to correct ${CONFIG_PATH}.`;
  const isEmpty =
    !workspace.worktreeState.bootstrap && !workspace.worktreeState.scaffold && !resolveCommit(repo, "HEAD");
  return isEmpty ? "run `pawl init --bootstrap`, which allows the first commit." : wordNext(session.workspace);
}

/** The only thing that is ever filled in is a test command that is still missing. */
async function completeConfig(session: Session, existing: Settings, { test, bootstrap }: InitOptions): Promise<void> {
  if (lacksTestCommand(existing) && (test || !bootstrap)) return settleTestCommand(session, test);
  if (test && test !== existing.test.command) {
    const next = "set `test.command` in it. The person is asked about that edit.";
    throw new Refusal(`${CONFIG_PATH} already exists, so \`--test\` changes nothing.`, next);
  }
  session.say(`${CONFIG_PATH} already exists, and is left as it is. Edit it to change a setting.`);
}
