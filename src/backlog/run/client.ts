import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import type { Workspace } from "../../workspace/workspace.ts";
import type { RunOptions } from "./run.ts";

/** What the workflow itself needs. The person's own settings, and their arguments after `--`, add to it. */
const ALLOWED = [
  "Bash(pawl *)",
  "Skill(pawl:*)",
  ...["add", "commit", "mv", "restore", "rm"].map((verb) => `Bash(git ${verb} *)`),
];

/** Set when `pawl run` is itself started from a client, whose worker this is not. */
const OUTER_CLIENT = { CLAUDECODE: undefined, CLAUDE_PID: undefined, CLAUDE_CODE_SESSION_ID: undefined };

export function promptFor({ ticket }: Workspace, handOver: string): string {
  return `Work the Pawl ticket ${ticket.id} until it has passed review. It is claimed for you, and this worktree is yours alone.

Use the skills pawl:plan-ticket, pawl:tdd-implement and pawl:final-review, from wherever \`pawl status\` says the ticket stands. An earlier worker may have left commits or uncommitted files: build on them. Stop when the review passes, since shipping is the person's decision.

Nobody can answer a question. Where the ticket leaves a detail open, choose the plainest reading and note it in the plan. If you need a decision, an approval or a permission, or keep failing at the same thing, run \`pawl stuck --why "<what you tried, and what you need>"\` and end your turn.

${handOver}`;
}

/**
 * Starts `claude -p`, which does nothing until `begin` gives it its prompt. So a run that is killed before it has noted
 * the process leaves no worker behind. The output goes to a file, so that a worker outlives a run that is killed later.
 */
export async function startClient({ repo }: Workspace, options: RunOptions, model: string | null, log: string) {
  const args = [
    ...["-p", "--output-format", "stream-json", "--verbose", "--plugin-dir", join(__dirname, "..")],
    ...["--allowedTools", ...ALLOWED, "--permission-mode", "acceptEdits", "--model", "sonnet"],
    ...options.claudeArgs,
    ...(model ? [`--model=${model}`] : []),
  ];
  const output = openSync(log, "w");
  const child = spawn(options.claude, args, {
    cwd: repo.root,
    env: { ...repo.env, ...OUTER_CLIENT, PWD: repo.root, PAWL_UNATTENDED: "1" },
    detached: true,
    stdio: ["pipe", output, output],
  });
  closeSync(output);
  await once(child, "spawn");
  // A client that fails at once closes its input, and its log says why.
  const begin = (prompt: string) => void child.stdin?.on("error", () => {}).end(prompt);
  return { child, begin };
}
