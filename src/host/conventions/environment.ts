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
