import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { agent, bash, createClient, named, say, stall, waitForAgents, write } from "../support/client/index.mjs";
import { CLAMP_TEST, CONFIG, createProject } from "../support/project.ts";

const LOG_STARTS = `require("node:fs").appendFileSync(process.env.STARTS, JSON.stringify([process.pid, ...process.argv.slice(1)]) + "\\n");`;

/** A client whose every Node process notes that it started. */
async function setUp(state = "idle", options = {}) {
  const project = await createProject(state, options);
  const client = createClient({ env: { PAWL_RESIDENT: "on" } });
  onTestFinished(client.dispose);
  const [preload, STARTS] = [join(client.root, "preload.cjs"), join(client.root, "starts")];
  writeFileSync(preload, LOG_STARTS);
  const env = { STARTS, NODE_OPTIONS: `--require ${preload}` };
  const starts = () =>
    readFileSync(STARTS, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const residents = () => starts().flatMap(([pid, script]) => (script?.endsWith("resident.cjs") ? pid : []));
  return {
    project,
    residents,
    converse: (script, more = {}) => client.run({ cwd: project.root, script, ...more, env: { ...env, ...more.env } }),
    signal: (name) => void process.kill(residents().at(-1), name),
    coldGuards: () => starts().filter(([, , hook]) => hook === "guard-write").length,
    forbidden: (name) => write(project.path(`src/${name}.js`), "1\n"),
    /** The guards log each refusal, so a call judged twice is there twice. */
    refusals: () => project.read(".git/pawl/desk/events.jsonl").match(/(?<=src\/)\w+(?=\.js)/g),
  };
}

const isAlive = (pid) => {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" }).startsWith("Z");
  } catch {
    return false;
  }
};

test("one process judges every call, subagents' too, and ends with the client", async () => {
  const { converse, forbidden, refusals, coldGuards, residents } = await setUp();
  const agents = { "general-purpose": [forbidden("b")] };
  await converse([bash("sleep 0.3"), forbidden("a"), agent("general-purpose")], { agents });
  expect(refusals()).toEqual(["a", "b"]);
  expect(residents().length).toEqual(1);
  expect(coldGuards()).toEqual(0);
  await vi.waitUntil(() => !isAlive(residents()[0]), 20_000);
});

test("it ends with a client that is killed", async () => {
  const { converse, residents } = await setUp();
  let client;
  const killClient = () => client.kill("SIGKILL") && stall();
  await converse([bash("true"), killClient], { onSpawn: (child) => (client = child) });
  expect(residents()).toHaveLength(1);
  await vi.waitUntil(() => !isAlive(residents()[0]), 20_000);
});

test("switched off, it never starts, and the command hooks judge", async () => {
  const { converse, forbidden, refusals, coldGuards, residents } = await setUp();
  await converse([forbidden("a")], { env: { PAWL_RESIDENT: "off" } });
  expect(refusals()).toEqual(["a"]);
  expect(residents()).toEqual([]);
  expect(coldGuards()).toEqual(1);
});

const FAULTS = {
  "dies between calls": ({ signal }) => signal("SIGKILL"),
  "dies during a call": ({ signal }) => {
    signal("SIGSTOP");
    void sleep(500).then(() => signal("SIGKILL"));
  },
  hangs: ({ signal }) => signal("SIGSTOP"),
  "loses its shell": async ({ residents }) => {
    process.kill(Number(execFileSync("ps", ["-o", "ppid=", "-p", `${residents()[0]}`])), "SIGKILL");
    await vi.waitUntil(() => !isAlive(residents()[0]), 20_000);
    await sleep(300);
  },
};

test.each(Object.keys(FAULTS))("when it %s, every call is still judged exactly once", async (fault) => {
  const setup = await setUp();
  const { converse, forbidden, refusals, residents } = setup;
  const { results } = await converse([
    forbidden("a"),
    () => FAULTS[fault](setup),
    forbidden("b"),
    forbidden("c"),
    bash("sleep 1.5"),
    forbidden("d"),
    bash('echo "[$PAWL_STAND_DOWN]"'),
  ]);
  expect(results.map(({ isError }) => isError)).toEqual([true, true, true, false, true, false]);
  expect(refusals()).toEqual(["a", "b", "c", "d"]);
  expect(results.at(-1).text).toBe("[]");
  expect(isAlive(residents()[0])).toBe(false);
});

test("a new process takes over with the next turn", async () => {
  const { converse, forbidden, signal, residents, refusals, coldGuards } = await setUp();
  await converse([
    bash("until [ -f .git/pawl/stop-gate.fired ]; do sleep 0.1; done; sleep 1", { run_in_background: true }),
    () => signal("SIGKILL"),
    say("Waiting for the command."),
    bash("sleep 0.3"),
    forbidden("a"),
  ]);
  expect(residents().length).toEqual(2);
  expect(refusals()).toEqual(["a"]);
  expect(coldGuards()).toEqual(0);
});

test("it sees at once what another process changed", async () => {
  const { converse, project, forbidden } = await setUp("off");
  const { results } = await converse([
    forbidden("a"),
    () => void project.write({ ".claude/pawl.yaml": CONFIG }).commit(),
    forbidden("b"),
    () => void project.must("quick", "Add c"),
    forbidden("c"),
  ]);
  expect(results.map(({ isError }) => isError)).toEqual([false, true, false]);
});

test("a test run longer than a mod's time limit holds up no other agent, and still reports", async () => {
  const config = "test:\n  command: sh ../slow.sh\n  onWrite: true\n";
  const slow =
    "if [ -f test/clamp.test.js ]; then touch ../running; until [ -f ../go ]; do sleep 0.1; done; sleep 11; fi; node --test";
  const { converse, project, residents } = await setUp("needs-test", { config, files: { "../slow.sh": slow } });
  const untilRunning = async () => void (await vi.waitUntil(() => existsSync(project.path("../running")), 60_000));
  const run = await converse(
    [
      agent("general-purpose", "Go.", { run_in_background: true }),
      named("write", write(project.path("test/clamp.test.js"), CLAMP_TEST)),
      waitForAgents,
    ],
    { agents: { "general-purpose": [untilRunning, bash("ls"), bash("touch ../go")] } },
  );
  expect(run.named.write.context).toContain("clamps to the maximum");
  expect(project.cycle()).toEqual("red");
  expect(residents().length).toEqual(1);
});

test("a call does not wait behind another agent's that has the process blocked", async () => {
  const { converse, forbidden, signal, refusals, coldGuards } = await setUp();
  let resolve;
  const isBlocked = new Promise((settle) => (resolve = settle));
  const block = () => {
    signal("SIGSTOP");
    resolve(sleep(500));
  };
  await converse(
    [
      agent("general-purpose", "Go.", { run_in_background: true }),
      () => isBlocked,
      forbidden("second"),
      () => signal("SIGCONT"),
      waitForAgents,
    ],
    { agents: { "general-purpose": [bash("sleep 1"), block, forbidden("first")] } },
  );
  expect(refusals()).toEqual(["second", "first"]);
  expect(coldGuards()).toEqual(1);
});

test("the person's own hooks still run, and can still refuse", async () => {
  const { converse } = await setUp();
  const hooks = { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "echo Mine >&2; exit 2" }] }] };
  const { results } = await converse([bash("ls")], { args: ["--settings", JSON.stringify({ hooks })] });
  expect(results[0]).toMatchObject({ isError: true, text: expect.stringContaining("Mine") });
});

test("a question for the person holds even for a tool that they have allowed", async () => {
  const { converse, project } = await setUp("green");
  const { results } = await converse([bash("git reset --hard")], { allowedTools: ["Bash"] });
  expect(results[0].isError).toBe(true);
  expect(project.read("src/math.js")).toContain("clamp");
});
