export type Replacement = { from: string; to: string; everywhere: boolean };

/** What the agent asks for, whichever tool it uses. A path may be relative, or start with `~/`. */
export type ToolCall =
  | { kind: "command"; shell: "bash" | "powershell"; text: string; isInBackground: boolean }
  | { kind: "write"; path: string; content: string }
  | { kind: "edit"; path: string; replacements: Replacement[] }
  /** Puts `text` somewhere in the file, with a result that cannot be foreseen. */
  | { kind: "insert"; path: string; text: string }
  /** May write any file, and no guard sees it beforehand. */
  | { kind: "opaque" }
  | { kind: "read-only" };

/** Where a call is made, and by whom. */
export type CallOrigin = { cwd: string; env: NodeJS.ProcessEnv; isTestWriter?: boolean };
