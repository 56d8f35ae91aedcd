import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PLUGIN_ROOT } from "../support/project.ts";

const KNOWLEDGE = {
  "a payload's fields":
    /\b(tool_(name|input|response|calls|use_id)|hook_event_name|session_id|agent_(id|type)|transcript_path)\b/,
  "a tool's name":
    /["'(|](Bash|PowerShell|Monitor|Write|(Multi|Notebook)?Edit|Agent|SendMessage|ExitPlanMode)["'|)]|mcp__/,
  "a tool's input": /\b(file_path|notebook_path|(old|new)_string|run_in_background|subagent_type)\b/,
  "a hook's event or answer":
    /\b((Pre|Post)Tool(Use|Batch)|Subagent(Start|Stop)|SessionStart|UserPrompt\w+|hookSpecificOutput|systemMessage)\b/,
  "its variables": /\b(CLAUDECODE|CLAUDE_[A-Z_]+|SANDBOX_RUNTIME)\b/,
  "its folders and files":
    /(?<![\w)])\.claude\b(?!\/pawl\.yaml)|\(claude\||\|claude\b|managed-settings|\.worktreeinclude/,
  "its sandbox's placeholders": /isCharacterDevice/,
  "its transcripts": /subagents\/agent-|parentUuid|cache_creation_input_tokens/,
  "how it names an agent": /["'`]pawl:(\$\{|[a-z])/,
  "its command line": /stream-json|--(plugin-dir|permission-mode|allowedTools)|disableAllHooks/,
};

/** Lines that name such a thing without depending on it. */
const EXCEPTIONS = [
  // Help for the person.
  /^ticket\/config\/schema\.ts: .*"Writable in any phase\./,
  // What a worker is told to type.
  /^backlog\/worker-instructions\.ts: /,
  // A variable that Bun reads, in a script that runs inside the project's tests.
  /^lab\/runners\/injected\/bun\.cjs: .*process\.env\.CLAUDECODE/,
];

const COMMENT = /^\s*(\/\/|\/?\*|#)/;
const source = join(PLUGIN_ROOT, "src");
const lines = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.\w+$/.test(file))
  .flatMap((file) =>
    readFileSync(join(source, file), "utf8")
      .split("\n")
      .filter((line) => !COMMENT.test(line))
      .map((line) => `${file}: ${line.trim()}`),
  )
  .filter((line) => !EXCEPTIONS.some((exception) => exception.test(line)));

test.each(Object.entries(KNOWLEDGE))("of Claude Code, only src/host knows %s", (_what, pattern) => {
  const found = lines.filter((line) => pattern.test(line));
  expect(found.filter((line) => !line.startsWith("host/"))).toEqual([]);
  expect(found).not.toEqual([]);
});
