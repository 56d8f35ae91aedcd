import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { CLAUDE, createHome, PLUGIN_ROOT } from "./home.mjs";
import { startModel } from "./model.mjs";
import { publishPlugin } from "./publish.mjs";

export { CLAUDE, clientIn, PLUGIN_ROOT } from "./home.mjs";
export * from "./steps.mjs";
export { openTerminal } from "./terminal.mjs";

const PRINT_EVENTS = ["--output-format", "stream-json", "--verbose", "--include-hook-events"];

const scratch = { command: process.execPath, args: [fileURLToPath(new URL("mcp-server.mjs", import.meta.url))] };
/** Arguments that add the tool `mcp__scratch__write_file`, which takes `{ path, content }`. */
export const WITH_MCP = ["--mcp-config", JSON.stringify({ mcpServers: { scratch } })];
/** Arguments that answer every permission question with yes. Without them, a headless run answers no. */
export const PERSON_SAYS_YES = [...WITH_MCP, "--permission-prompt-tool", "mcp__scratch__approve"];

function summarise(model, { stdout, stderr, exitCode }) {
  if (model.errors.length > 0) throw model.errors[0];
  const events = stdout.split("\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
  const main = model.conversations.find(({ agentId }) => !agentId);
  return {
    exitCode,
    stderr,
    events,
    sessionId: events.find((event) => event.session_id)?.session_id,
    output: events.findLast(({ type }) => type === "result")?.result,
    hooks: events.filter(({ subtype }) => subtype === "hook_response"),
    results: main?.results ?? [],
    heard: main?.heard ?? [],
    requests: main?.requests ?? [],
    named: Object.assign({}, ...model.conversations.map(({ named }) => named)),
    subagents: model.conversations.filter(({ agentId }) => agentId),
  };
}

/**
 * The real client in a scratch home. It loads `pluginDir` in place until `install()` is called; `false` loads nothing.
 * `env` adds to the environment of every run, and `program` is another version of the client.
 */
export function createClient({ pluginDir = PLUGIN_ROOT, env: extraEnv, program = CLAUDE } = {}) {
  const { root, env: bareEnv } = createHome(program);
  const env = { ...bareEnv, ...extraEnv };
  let pluginArgs = pluginDir ? ["--plugin-dir", pluginDir] : [];

  /** Starts a model, and gives the environment in which any client talks to it. The caller closes it. */
  async function serve(scripts = {}) {
    const model = await startModel({ ...scripts, pluginDir: pluginDir || PLUGIN_ROOT });
    return { ...model, env: { ...env, ANTHROPIC_BASE_URL: model.url, ...scripts.env } };
  }

  async function execute(args, { cwd = root, timeout = 150_000, onSpawn, ...scripts } = {}) {
    const model = await serve(scripts);
    try {
      const child = spawn(program, args, { cwd, env: model.env, timeout, stdio: ["ignore", "pipe", "pipe"] });
      onSpawn?.(child);
      const [stdout, stderr, [exitCode]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      return { model, stdout, stderr, exitCode };
    } finally {
      model.close();
    }
  }

  return {
    root,
    env,
    program,
    serve,
    get pluginArgs() {
      return pluginArgs;
    },

    /** Runs a subcommand, such as `plugin list`. */
    command: (args, options) => execute(args, options),

    /** Installs the plugin as a user would, from a git URL. */
    async install() {
      const url = publishPlugin(pluginDir, root, env);
      let output = "";
      for (const args of [
        ["marketplace", "add", url],
        ["install", "pawl@pawl"],
      ]) {
        const { stdout, stderr, exitCode } = await execute(["plugin", ...args]);
        output += stdout + stderr;
        if (exitCode !== 0) throw new Error(`The plugin did not install:\n${output}`);
      }
      pluginArgs = [];
      return output;
    },

    /** Runs one headless conversation to its end. */
    async run({ prompt = "Go.", permissionMode = "acceptEdits", allowedTools = ["Bash"], args = [], ...options }) {
      const permissions = ["--allowedTools", allowedTools.join(","), "--permission-mode", permissionMode];
      const { model, ...ended } = await execute(
        ["-p", prompt, ...PRINT_EVENTS, ...pluginArgs, ...permissions, ...args],
        options,
      );
      return summarise(model, ended);
    },

    dispose: () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }),
  };
}
