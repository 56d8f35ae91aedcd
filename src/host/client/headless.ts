import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../../git/locate.ts";
import { DEFAULT_WORKER_MODEL } from "./models.ts";

/** What the workflow itself needs. The person's own settings, and their arguments after `--`, add to it. */
const ALLOWED_TOOLS = [
  "Bash(pawl *)",
  "Skill(pawl:*)",
  "Bash(git add *)",
  "Bash(git commit *)",
  "Bash(git mv *)",
  "Bash(git restore *)",
  "Bash(git rm *)",
];

/** Set when `pawl run` is itself started from a client, whose worker this is not. */
const OUTER_CLIENT = { CLAUDECODE: undefined, CLAUDE_PID: undefined, CLAUDE_CODE_SESSION_ID: undefined };

type Launch = {
  program: string;
  personsArguments: string[];
  /** The model that the ticket names. */
  model: string | null;
  /** The file that takes the output. */
  log: string;
};

/** Of two `--model`s the later wins: the ticket's over the person's, and theirs over the default. */
function headlessArguments({ personsArguments, model }: Launch): string[] {
  const output = ["-p", "--output-format", "stream-json", "--verbose"];
  const plugin = ["--plugin-dir", join(__dirname, "..")];
  const permissions = ["--allowedTools", ...ALLOWED_TOOLS, "--permission-mode", "acceptEdits"];
  const ticketsModel = model ? [`--model=${model}`] : [];
  return [...output, ...plugin, ...permissions, "--model", DEFAULT_WORKER_MODEL, ...personsArguments, ...ticketsModel];
}

/**
 * Starts `claude -p`, which does nothing until `sendPrompt`. So a run that is killed before it has noted the process
 * leaves no worker behind. The output goes to a file, so that a worker outlives a run that is killed later.
 */
export async function startHeadless(repo: Repository, launch: Launch): Promise<ChildProcess> {
  const output = openSync(launch.log, "w");
  const child = spawn(launch.program, headlessArguments(launch), {
    cwd: repo.root,
    env: { ...repo.env, ...OUTER_CLIENT, PWD: repo.root, PAWL_UNATTENDED: "1" },
    detached: true,
    stdio: ["pipe", output, output],
  });
  closeSync(output);
  await once(child, "spawn");
  return child;
}

export function sendPrompt({ stdin }: ChildProcess, prompt: string): void {
  // A client that fails at once closes its input, and its log says why.
  stdin?.on("error", () => {});
  stdin?.end(prompt);
}
