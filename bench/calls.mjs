// What the hooks add to a tool call, in the real client.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bash, call, createClient, PLUGIN_ROOT, read } from "../test/support/client/index.mjs";
import { EDITED, editOf, opaqueCommand, readOnlyCommand } from "./inputs.mjs";
import { against, interleave, median, time } from "./measure.mjs";
import { createRepository, home, largeRepository, SMALL } from "./repository.mjs";

const ROUNDS = 42;
// The client goes on working for a moment after it has sent its request.
const SETTLE_MS = 10;

/** A plugin made of `hooks`, and a copy of some folders of `source`. */
function plugin(name, hooks, source, folders = []) {
  const root = join(home.root, name);
  for (const folder of folders) cpSync(join(source, folder), join(root, folder), { recursive: true });
  for (const [file, content] of Object.entries({
    ".claude-plugin/plugin.json": { name },
    "hooks/hooks.json": { hooks },
  })) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), JSON.stringify(content));
  }
  return root;
}

const forEveryTool = (command) => [{ hooks: [{ type: "command", command }] }];

function plugins() {
  const peer = dirname(createRequire(import.meta.url).resolve("cc-safety-net/package.json"));
  const { PreToolUse } = JSON.parse(readFileSync(join(PLUGIN_ROOT, "hooks/hooks.json"), "utf8")).hooks;
  const peerHook = 'node "$CLAUDE_PLUGIN_ROOT/dist/bin/cc-safety-net.js" hook --coding-cli';
  writeFileSync(join(home.root, "empty.cjs"), "");
  return {
    peer: plugin("cc-safety-net", { PreToolUse: forEveryTool(peerHook) }, peer, ["dist", "package.json"]),
    empty: plugin("empty", { PreToolUse: forEveryTool(`node "${home.root}/empty.cjs"`) }),
    shells: plugin("shells", { PreToolUse: forEveryTool("exit 0"), PostToolBatch: forEveryTool("exit 0") }),
    guard: plugin("pawl", { PreToolUse }, PLUGIN_ROOT, ["dist", "hooks"]),
  };
}

/** A conversation that waits between calls. `send` makes the model's next call, and gives its result. */
async function converse(cwd, options) {
  const client = createClient(options);
  const pending = {};
  const next = (name) => new Promise((resolve) => (pending[name] = resolve));
  const started = next("result");
  async function* script() {
    for (let result; ; ) {
      const step = next("step");
      pending.result(result);
      if (!(await step)) return;
      result = yield await step;
    }
  }
  const ended = client.run({ cwd, script, timeout: 0 }).finally(client.dispose);
  const died = ended.then(({ stderr }) => ({ isError: true, text: `The client ended. ${stderr}` }));
  await Promise.race([started, died]);
  return {
    send(step) {
      const result = next("result");
      pending.step(step);
      return Promise.race([result, died]);
    },
    end() {
      pending.step?.(undefined);
      return ended;
    },
  };
}

/** `refuses` is a command and its refusal, which show that the arm's hooks are at work, and on the intended path. */
async function openArm(name, repository, { refuses, ...options }) {
  const file = repository.write({ [`src/${name}.js`]: EDITED }).path(`src/${name}.js`);
  const conversation = await converse(repository.root, options);
  await conversation.send(read(file));
  async function sample(step) {
    let result;
    await sleep(SETTLE_MS);
    const elapsed = await time(async () => (result = await conversation.send(step)));
    if (result.isError) throw new Error(`${name}: ${result.text}`);
    return elapsed;
  }
  async function check() {
    const { text } = refuses ? await conversation.send(bash(refuses[0])) : {};
    if (refuses && !refuses[1].test(text)) throw new Error(`${name} did not refuse as expected: ${text}`);
  }
  return { name, file, sample, check, end: conversation.end };
}

async function openArms() {
  const { peer, empty, shells, guard } = plugins();
  const skipsHooks = "git commit --no-verify -m x";
  const resident = { env: { PAWL_RESIDENT: "on" }, refuses: [skipsHooks, /^(<tool_use_error>)?pawl: /] };
  const modsOff = { env: { PAWL_RESIDENT: "off" }, refuses: [skipsHooks, /hook error: pawl: /] };
  const small = async () => (await createRepository(SMALL)).toRed("calls");
  const large = (await largeRepository()).toRed("calls");
  return Promise.all([
    openArm("bare", await small(), { pluginDir: false }),
    openArm("peer", await small(), { pluginDir: peer, refuses: ["git reset --hard", /BLOCKED/] }),
    openArm("empty", await small(), { pluginDir: empty }),
    openArm("shells", await small(), { pluginDir: shells }),
    openArm("pawl", await small(), resident),
    openArm("guard", await small(), { ...modsOff, pluginDir: guard }),
    openArm("modsOff", await small(), modsOff),
    openArm("unused", await createRepository(SMALL, {}), { env: resident.env }),
    openArm("bareLarge", large, { pluginDir: false }),
    openArm("large", large, resident),
  ]);
}

export async function calls() {
  const arms = await openArms();
  /** For each arm, the median of its time less that of the client with no plugin in the same round. */
  async function added(stepOf, only = /./) {
    const chosen = arms.filter(({ name }) => only.test(name));
    const samplers = chosen.map(({ name, file, sample }) => [name, (round) => sample(stepOf(round, file))]);
    const samples = await interleave(Object.fromEntries(samplers), ROUNDS, 6);
    const floorOf = (name) => samples[name === "large" ? "bareLarge" : "bare"];
    const over = (name) => median(samples[name].map((sample, round) => sample - floorOf(name)[round]));
    return Object.fromEntries(chosen.map(({ name }) => [name, over(name)]));
  }
  try {
    const opaque = await added((round) => bash(opaqueCommand(round)), /^(bare|peer|pawl)$/);
    const command = await added((round) => bash(readOnlyCommand(round)), /^(?!.*arge)/);
    const edit = await added((round, file) => call(...editOf(file, round)));
    for (const arm of arms) await arm.check();
    const peer = (kind) => ["cc-safety-net", kind.peer];
    const empty = (kind) => ["empty Node hook", kind.empty];
    return [
      against("Added to an edit", edit.pawl, peer(edit), 1 / 5),
      against("Added to a read-only command", command.pawl, peer(command), 1 / 5),
      against("Added to an opaque command", opaque.pawl, peer(opaque), 1 / 3),
      against("Added to an edit, large repository", edit.large, ["small", edit.pawl], 1.5),
      against("Pawl not in use, an edit", edit.unused, peer(edit), 1 / 10),
      against("Pawl not in use, a command", command.unused, peer(command), 1 / 10),
      against("The same, beside its floor", command.unused, ["two hooks that only `exit 0`", command.shells]),
      against("Mods off, the guard of an edit", edit.guard, empty(edit), 1.5),
      against("Mods off, the guard of a command", command.guard, empty(command), 1.5),
      against("Mods off, both hooks of an edit", edit.modsOff, peer(edit)),
      against("Mods off, both hooks of a command", command.modsOff, peer(command)),
    ];
  } finally {
    await Promise.all(arms.map((arm) => arm.end()));
  }
}
