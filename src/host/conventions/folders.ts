// Where Claude Code keeps things in a project. Paths are from the project's root, with forward slashes.

export const CLIENT_FOLDER = ".claude";

/** Holds the worktrees of isolated subagents. */
export const WORKTREES_FOLDER = `${CLIENT_FOLDER}/worktrees`;

/** Lists the ignored files that a new worktree gets a copy of. */
export const WORKTREE_INCLUDE_FILE = ".worktreeinclude";

export const SETTINGS_FILES = [`${CLIENT_FOLDER}/settings.json`, `${CLIENT_FOLDER}/settings.local.json`];

const SETTINGS_FILE = /(^|\/)\.claude\/settings(\.local)?\.json$/i;
const COMMITTED_FILE =
  /^\.claude\/(agents|commands|hooks|rules|scripts|CLAUDE\.md|skills|output-styles|settings\.json|launch\.json)(\/|$)/;
const INSTRUCTIONS_FILE = /(^|\/)CLAUDE[^/]*$/i;
const SUBAGENT_WORKTREE_NAME = /^agent-a?[0-9a-f]{6,}$/;

export const isInClientFolder = (path: string): boolean => path.startsWith(`${CLIENT_FOLDER}/`);

/** In any folder, since the client may be started there, and in any case, since some disks ignore case. */
export const isSettingsFile = (path: string): boolean => SETTINGS_FILE.test(path);

/** What a project commits for the client, as opposed to what the client and its plugins leave behind. */
export const isCommittedClientFile = (path: string): boolean => COMMITTED_FILE.test(path);

export const isInstructionsFile = (path: string): boolean => INSTRUCTIONS_FILE.test(path);

export const isSubagentWorktreeName = (name: string): boolean => SUBAGENT_WORKTREE_NAME.test(name);
