import { homedir } from "node:os";
import { resolve } from "node:path";
import { locateRepository } from "../git/locate.ts";
import { currentBranch, resolveCommit } from "../git/refs.ts";
import { tryGit } from "../git/run.ts";
import { configFolderVariable } from "../host/conventions/environment.ts";
import { forShell, fromShell, kindOf, list, onDisk, read } from "./disk.ts";
import { type CommandEffects, type Host, isKnown, LIMITS, UNKNOWN } from "./shell/effects.ts";
import type { CallOrigin, Replacement, ToolCall } from "./tool-call.ts";

export type CallEffects = CommandEffects & { call: ToolCall };

type Command = Extract<ToolCall, { kind: "command" }>;
type FileCall = Extract<ToolCall, { path: string }>;

const NO_EFFECTS: CommandEffects = { effects: [], opaque: false, movesTree: false };

/** What a call of any tool would do. */
export async function effectsOf(call: ToolCall, origin: CallOrigin): Promise<CallEffects> {
  switch (call.kind) {
    case "command":
      return { ...(await effectsOfCommand(call, origin)), call };
    case "opaque":
      return { ...NO_EFFECTS, opaque: true, call };
    case "read-only":
      return { ...NO_EFFECTS, call };
    default:
      return { ...effectsOnFile(call, origin), call };
  }
}

async function effectsOfCommand({ shell, text }: Command, { cwd, env }: CallOrigin): Promise<CommandEffects> {
  const { readCommand } = await import("./shell/read.ts");
  const command = text.replaceAll(UNKNOWN, "");
  if (shell === "bash") return readCommand(command, forShell(cwd), hostOf(env));
  const { asBash } = await import("./shell/powershell.ts");
  return { ...readCommand(asBash(command), forShell(cwd), hostOf(env)), opaque: true };
}

function effectsOnFile(call: FileCall, origin: CallOrigin): CommandEffects {
  const canExist = call.path !== "" && isKnown(call.path) && call.path.length <= LIMITS.path;
  if (!canExist) return NO_EFFECTS;
  const path = absolutePath(call.path, origin);
  return { ...NO_EFFECTS, effects: [{ kind: "write", path, how: "replace", content: newText(call), after: [] }] };
}

export function absolutePath(path: string, { cwd, env }: CallOrigin): string {
  const expanded = path.startsWith("~/") ? (env.HOME ?? homedir()) + path.slice(1) : path;
  return resolve(cwd, fromShell(expanded));
}

/** As much of the written text as the call itself shows. */
function newText(call: FileCall): string {
  if (call.kind === "write") return call.content;
  const pieces = call.kind === "edit" ? call.replacements.map(({ to }) => to) : [call.text];
  return [UNKNOWN, ...pieces].join("\n");
}

export function withReplacements(before: string, replacements: Replacement[]): string {
  let text = before.replaceAll("\r\n", "\n");
  for (const { from, to, everywhere } of replacements) {
    // A function, so that `$&` in the new text is taken as it is.
    text = everywhere ? text.replaceAll(from, () => to) : text.replace(from, () => to);
  }
  return text;
}

function hostOf(env: NodeJS.ProcessEnv): Host {
  const locate = (dir: string) => locateRepository(onDisk(dir), env);
  return {
    // Only what the agent's shell is sure to share with a hook.
    env: { HOME: forShell(env.HOME ?? homedir()), TMPDIR: env.TMPDIR, ...configFolderVariable(env) },
    kindOf: (path) => kindOf(fromShell(path)),
    list: (path) => list(fromShell(path)),
    read: (path) => read(fromShell(path)),
    repository: (dir) => {
      const repo = locate(dir);
      if (!repo) return undefined;
      return {
        root: forShell(repo.root),
        gitDir: forShell(repo.gitDir),
        commonDir: forShell(repo.commonDir),
        branch: currentBranch(repo),
      };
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
