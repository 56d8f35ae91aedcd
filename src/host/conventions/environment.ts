// The variables that Claude Code sets for the programs that it starts.

type Env = NodeJS.ProcessEnv;

/** Set in the agent's shell, and in all that the shell starts. */
export const isInsideClient = (env: Env): boolean => Boolean(env.CLAUDECODE);

/** NaN outside the client. */
export const clientPid = (env: Env): number => Number(env.CLAUDE_PID);

/** The id of the conversation whose shell runs this command. Its subagents have the same one. */
export const conversationOf = (env: Env): string | undefined => env.CLAUDE_CODE_SESSION_ID;

/** Where the client was started, wherever the agent has gone since. Only hooks are told. */
export const startingFolder = (env: Env): string | undefined => env.CLAUDE_PROJECT_DIR;

/** Set for hooks and not for the agent's shell, so a hook that is run by hand records nothing. */
export const isFromClient = (env: Env): boolean => Boolean(env.CLAUDE_PLUGIN_ROOT);

/** `env` as the shell of that conversation has it. */
export const inConversation = (env: Env, id: string | undefined): Env => ({ ...env, CLAUDE_CODE_SESSION_ID: id });

/** The variable that moves the user's settings, which a command may name. */
export const configFolderVariable = ({ CLAUDE_CONFIG_DIR }: Env): Env => ({ CLAUDE_CONFIG_DIR });
