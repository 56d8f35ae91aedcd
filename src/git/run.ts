import { errorCode, Refusal } from "../util/errors.ts";
import { lastLines } from "../util/text.ts";
import type { Repository } from "./locate.ts";

export type GitOptions = { input?: string | Uint8Array; env?: NodeJS.ProcessEnv };

// Set inside git hooks, where they would point git at another repository or index.
const REDIRECTIONS = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

const REPORTED_BYTES = 4000;
const REPORTED_LINES = 30;

export const gitEnv = (repo: Repository): NodeJS.ProcessEnv => ({ ...repo.env, ...REDIRECTIONS });

export function spawnGit(repo: Repository, args: string[], { input, env }: GitOptions = {}) {
  const result = process.getBuiltinModule("node:child_process").spawnSync("git", args, {
    cwd: repo.root,
    env: { ...gitEnv(repo), GIT_OPTIONAL_LOCKS: "0", ...env },
    input: input ?? "",
    maxBuffer: 1024 ** 3,
  });
  if (result.error && errorCode(result.error) !== "EPIPE") {
    throw new Refusal(`git could not be run: ${result.error.message}.`, "run `pawl doctor`.");
  }
  return result;
}

export function gitBytes(repo: Repository, args: string[], options?: GitOptions): Buffer {
  const { status, signal, stdout, stderr } = spawnGit(repo, args, options);
  if (status === 0) return stdout;
  const ending = signal ? `It was ended by ${signal}.` : "";
  const output = lastLines(`${stdout.subarray(-REPORTED_BYTES)}${stderr}${ending}`, REPORTED_LINES);
  throw new Refusal(`git ${args[0]} failed:\n${output}`, "fix what git reports, then run the command again.");
}

export const git = (repo: Repository, args: string[], options?: GitOptions): string =>
  gitBytes(repo, args, options).toString().replace(/\n$/, "");

/** For questions that git answers with a failing exit code. */
export function tryGit(repo: Repository, args: string[], options?: GitOptions): string | undefined {
  const { status, stdout } = spawnGit(repo, args, options);
  return status === 0 ? stdout.toString().replace(/\n$/, "") : undefined;
}

export const outputLines = (output: string): string[] => output.split("\n").filter(Boolean);

export const splitNul = (output: string): string[] => output.split("\0").filter(Boolean);

export const joinNul = (items: readonly string[]): string => items.map((item) => `${item}\0`).join("");
