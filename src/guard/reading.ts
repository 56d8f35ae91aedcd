import { homedir } from "node:os";
import { resolve } from "node:path";
import { locateRepository } from "../git/locate.ts";
import { currentBranch, resolveCommit } from "../git/refs.ts";
import { tryGit } from "../git/run.ts";
import type { ToolCall } from "../host/client/payload.ts";
import * as disk from "./disk.ts";
import { type CommandEffects, type Host, LIMITS, UNKNOWN } from "./shell/effects.ts";

/** `after` is the whole file once a tool has edited it. */
export type CallEffects = CommandEffects & { after?: (before: string) => string };

type Edit = { old_string?: unknown; new_string?: unknown; replace_all?: unknown };

const WINDOWS = process.platform === "win32";
const text = (value: unknown) => (typeof value === "string" ? value : "");
const forShell = (path: string) => (WINDOWS ? path.replaceAll("\\", "/") : path);

/** Git Bash spells `C:\` as `/c/`. */
export const fromShell = (path: string, windows = WINDOWS): string =>
  windows ? path.replace(/^\/([a-z])(\/|$)/i, "$1:/") : path;

/** What a call of any tool would do. */
export async function readTool(call: ToolCall, cwd: string, env: NodeJS.ProcessEnv): Promise<CallEffects> {
  const { tool_name: tool = "", tool_input: input } = call;
  if (/^(Bash|Monitor|PowerShell)$/.test(tool)) {
    const [{ readCommand }, { asBash }] = await Promise.all([
      import("./shell/read.ts"),
      import("./shell/powershell.ts"),
    ]);
    const command = text(input?.command).replaceAll(UNKNOWN, "");
    if (tool !== "PowerShell") return readCommand(command, forShell(cwd), hostOf(env));
    return { ...readCommand(asBash(command), forShell(cwd), hostOf(env)), opaque: true };
  }
  const file = text(input?.file_path ?? input?.notebook_path);
  if (
    !/^(Write|Edit|MultiEdit|NotebookEdit)$/.test(tool) ||
    !file ||
    file.includes(UNKNOWN) ||
    file.length > LIMITS.path
  ) {
    return { effects: [], opaque: tool.startsWith("mcp__"), movesTree: false };
  }
  const edits: Edit[] = Array.isArray(input?.edits) ? input.edits : [input];
  const path = resolve(cwd, fromShell(file.replace(/^~(?=\/)/, () => env.HOME ?? homedir())));
  const fragments = [text(input?.new_source), ...edits.map((edit) => text(edit?.new_string))];
  const content = tool === "Write" ? text(input?.content) : [UNKNOWN, ...fragments].join("\n");
  return {
    effects: [{ kind: "write", path, how: "replace", content, after: [] }],
    opaque: false,
    movesTree: false,
    after: /^(Multi)?Edit$/.test(tool)
      ? (before) => edits.reduce(applyEdit, before.replaceAll("\r\n", "\n"))
      : undefined,
  };
}

const applyEdit = (before: string, edit: Edit): string =>
  before[edit?.replace_all ? "replaceAll" : "replace"](text(edit?.old_string), () => text(edit?.new_string));

function hostOf(env: NodeJS.ProcessEnv): Host {
  const locate = (dir: string) => locateRepository(disk.destinationOf(fromShell(dir)), env);
  const { HOME = homedir(), TMPDIR, CLAUDE_CONFIG_DIR } = env;
  return {
    // Only what the agent's shell is sure to share with a hook.
    env: { HOME: forShell(HOME), TMPDIR, CLAUDE_CONFIG_DIR },
    kindOf: (path) => disk.kindOf(fromShell(path)),
    list: (path) => disk.list(fromShell(path)),
    read: (path) => disk.read(fromShell(path)),
    repository: (dir) => {
      const repo = locate(dir);
      if (!repo) return undefined;
      const [root = "", gitDir = "", commonDir = ""] = [repo.root, repo.gitDir, repo.commonDir].map(forShell);
      return { root, gitDir, commonDir, branch: currentBranch(repo) };
    },
    isRevision: (dir, name) => {
      const repo = locate(dir);
      return repo !== undefined && resolveCommit(repo, name) !== undefined;
    },
    gitAlias: (dir, name) => {
      const repo = locate(dir);
      return repo && tryGit(repo, ["config", "--get", `alias.${name}`]);
    },
  };
}
