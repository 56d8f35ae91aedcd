import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PLUGIN_ROOT } from "../test/support/client/home.mjs";
import { editOf, opaqueCommand, readOnlyCommand, sourceFile } from "./inputs.mjs";
import { median, within } from "./measure.mjs";
import { createRepository, home, SMALL } from "./repository.mjs";

const CALLS = 10_000;
const CALLS_PER_SAMPLE = 100;

function callOf(repository, n) {
  if (n % 10 >= 3) return ["Bash", { command: `${n % 10 === 9 ? opaqueCommand(n) : readOnlyCommand(n)} # ${n}` }];
  return editOf(repository.path("src/edited.js"), n);
}

/** The resident process, started and asked as the mod does it. */
function startResident() {
  const env = { ...home.env, CLAUDE_PLUGIN_ROOT: PLUGIN_ROOT, CLAUDE_PID: `${process.pid}` };
  const shell = spawn("/bin/sh", [join(PLUGIN_ROOT, "hooks/resident.sh")], { env, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: shell.stdout })[Symbol.asyncIterator]();
  return {
    async ask(id, hook, payload) {
      shell.stdin.write(`${JSON.stringify({ id, hook, payload })}\n`);
      let reply = {};
      while (reply.id !== id) reply = JSON.parse((await lines.next()).value);
      if (reply.failed || reply.answer) throw new Error(`${hook} answered ${JSON.stringify(reply)}`);
    },
    megabytes() {
      const processes = execFileSync("ps", ["-A", "-o", "ppid=,rss="], { encoding: "utf8" });
      return processes.match(new RegExp(`^ *${shell.pid} +(\\d+)`, "m"))[1] / 1024;
    },
    end() {
      shell.stdin.end();
      shell.kill();
    },
  };
}

export async function memory() {
  const repository = (await createRepository(SMALL)).toRed("memory").write({ "src/edited.js": sourceFile(0) });
  const resident = startResident();
  const samples = [];
  try {
    for (let n = 1; n <= CALLS; n++) {
      const [tool_name, tool_input] = callOf(repository, n);
      const common = { session_id: "bench", cwd: repository.root, transcript_path: repository.path("../transcript") };
      const guard = tool_name === "Bash" ? "guard-bash" : "guard-write";
      await resident.ask(2 * n, guard, { ...common, hook_event_name: "PreToolUse", tool_name, tool_input });
      const tool_calls = [{ tool_name, tool_input, tool_response: sourceFile(n, 2) }];
      await resident.ask(2 * n + 1, "post-write", { ...common, hook_event_name: "PostToolBatch", tool_calls });
      if (n % CALLS_PER_SAMPLE === 0) samples.push(resident.megabytes());
    }
  } finally {
    resident.end();
  }
  const quarter = samples.length / 4;
  const growth = median(samples.slice(-quarter)) - median(samples.slice(quarter, 2 * quarter));
  return [
    within("Resident memory, peak over 10,000 calls", Math.max(...samples), 80, "MB"),
    within("Its growth, second quarter of those to last", growth, 2, "MB"),
  ];
}
