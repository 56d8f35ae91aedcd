import { expect, test } from "vitest";
import { isRunning } from "../../../src/util/process/processes.ts";
import { bash, call, createClient, httpError, named, say, stall, withUsage } from "../../support/client/index.mjs";
import { backlog, card, testFor } from "../support.ts";
import { diligent, unattended, until, workerOn, worktreeOf } from "./support.ts";

const NO_RETRIES = { env: { CLAUDE_CODE_MAX_RETRIES: "0" } };
const ASK_FOR_HELP = bash('pawl stuck --why "Which unit?"');
const play = (...replies) => replies.values();

test("a worker takes its ticket through review, and neither ships nor gets more than the workflow needs", async () => {
  const project = await backlog({ one: "model: haiku" }, { queue: "setup: 'echo $PAWL_WORKER > set-up.log'" });
  const client = createClient();
  await client.install();
  const detours = {
    refined: () =>
      play(named("skill", call("Skill", { skill: "pawl:plan-ticket" })), named("other", bash("node -p 1"))),
    done: () => play(named("ship", bash("pawl ship"))),
  };
  const { run, sessions } = await unattended(project, { one: (place) => diligent(place, "one", detours) }, { client });
  const { code, out } = await run();

  expect(out).toMatch(/one: worker started.*one: implementing, step 1\/1, \S+ \(.* tokens.*one: finished/s);
  expect(code).toBe(0);
  const [{ named: results, requests, prompt }] = sessions.one;
  expect(results.skill.isError).toBe(false);
  expect(results.other.isError).toBe(true);
  expect(results.ship.text).toContain("not for a worker of `pawl run`");
  expect(requests[0].model).toContain("haiku");
  expect(prompt.match(/Hooks enforce/g), "an installed Pawl is not loaded twice").toHaveLength(1);
  expect(worktreeOf(project, "one").read("set-up.log")).toBe("1\n");
  expect(project.git("ls-remote", "--heads", "origin")).not.toContain("feat/");
  expect(project.git("status", "--porcelain")).toBe("");
});

test("arguments after -- reach the client, and --ticket narrows the backlog", async () => {
  const project = await backlog({ one: "", two: "" });
  const { run, sessions } = await unattended(project, { two: () => play(bash("node -p 6*7"), ASK_FOR_HELP) });
  const { code, out } = await run("--ticket", "two", "--", "--allowedTools", "Bash(node *)");
  expect(Object.keys(sessions)).toEqual(["two"]);
  expect(sessions.two[0].results[0].text).toBe("42");
  expect({ code, out }).toMatchObject({ code: 1, out: expect.stringContaining("two: needs help. Which unit?") });
  expect(await run("one")).toMatchObject({ code: 2, out: expect.stringContaining("pawl run --ticket one") });
  expect((await run("--ticket", "three")).code).toBe(2);
});

test("a stalled worker is restarted once, and then the ticket needs help", async () => {
  const project = await backlog({ one: "" });
  const { run } = await unattended(project, { one: () => play(stall()) });
  const { out } = await run("--stall", "0.03");
  expect(out.match(/worker started|restarting once/g)).toEqual(["worker started", "restarting once", "worker started"]);
  expect(card(project, "one")).toMatchObject({ status: "needs-help", detail: expect.stringContaining("stalled") });
});

test("a worker's question, or what it was refused, reaches the person", async () => {
  const project = await backlog({ asks: "", quits: "" });
  const { run, sessions } = await unattended(project, {
    asks: () => play(bash('pawl wait --why "Metres or feet?"')),
    quits: () => play(bash("node -p 1"), say("I cannot run it.")),
  });
  await run();
  expect(sessions.asks).toHaveLength(1);
  expect(card(project, "asks").detail).toContain("Metres or feet?");
  expect(card(project, "quits").detail).toMatch(/I cannot run it.*refused: Bash node -p 1/);
});

test("a rate limit holds back every worker, and is not the ticket's fault", async () => {
  const project = await backlog({ one: "" });
  const starts = [];
  const one = (_, attempt) =>
    starts.push(Date.now()) && play([httpError(429), httpError(529), httpError(429)][attempt - 1] ?? ASK_FOR_HELP);
  const { out } = await (await unattended(project, { one }, NO_RETRIES)).run("--back-off", "0.75");
  expect(out.match(/backing off|restarting/g)).toEqual(Array(3).fill("backing off"));
  expect(starts[3] - starts[2]).toBeGreaterThanOrEqual(4 * 750);
  expect(card(project, "one").detail).toBe("Which unit?");
});

test("a client that is missing, refuses its arguments or cannot sign in stops the run and spoils no ticket", async () => {
  const project = await backlog({ one: "", two: "" });
  const { run } = await unattended(project, { one: () => play(httpError(401)) }, NO_RETRIES);
  const stopped = (text) => ({ code: 1, out: expect.stringContaining(text) });
  expect(await run("--claude", project.path("no-such-claude"))).toEqual(stopped("cannot be started (ENOENT)"));
  expect(await run("--", "--no-such-flag")).toEqual(stopped("--no-such-flag"));
  expect(await run()).toEqual(stopped("Failed to authenticate"));
  expect(card(project, "one").status).toBe("ready");
  expect(card(project, "two").status).toBe("ready");
});

test("a set-up that fails starts no worker", async () => {
  const project = await backlog({ one: "" }, { queue: "setup: 'exit 3'" });
  const { run, sessions } = await unattended(project);
  expect(await run()).toMatchObject({ code: 1, out: expect.stringContaining("exited 3") });
  expect(sessions).toEqual({});
});

test("no worker starts on a config that is older than the person's", async () => {
  const project = await backlog({ one: "" });
  project.write({ ".claude/pawl.yaml": `${project.read(".claude/pawl.yaml")}budget: { tokens: 5k }\n` });
  const { run } = await unattended(project);
  expect(await run()).toMatchObject({ code: 1, out: expect.stringContaining("uncommitted changes") });
});

test("the run stops when its own budget is spent", async () => {
  const project = await backlog({ one: "", two: "" });
  const one = () => play(withUsage({ output_tokens: 5000 }, bash("pawl status")), bash("pawl status"), stall());
  const { run, sessions } = await unattended(project, { one });
  expect(await run("--tokens", "5k")).toMatchObject({ code: 1, out: expect.stringContaining("of 5,000 tokens") });
  expect(Object.keys(sessions)).toEqual(["one"]);
  expect(card(project, "one").status).toBe("ready");
});

test("Ctrl-C ends the workers and keeps their work for the next run", async () => {
  const project = await backlog({ one: "" });
  let isAtRed = false;
  const red = () => {
    isAtRed = true;
    return play(stall());
  };
  const { run } = await unattended(project, {
    one: (place, attempt) => diligent(place, "one", attempt > 1 ? {} : { red }),
  });
  const first = run();
  await until(() => isAtRed);
  const worker = workerOn(project, "one");
  first.child.kill("SIGINT");
  expect((await first).code).toBe(130);
  expect(isRunning(worker)).toBe(false);
  expect(card(project, "one")).toMatchObject({ status: "ready", detail: expect.stringContaining("red") });
  expect(worktreeOf(project, "one").read("test/one.test.js")).toBe(testFor("one"));
  expect((await run()).code).toBe(0);
  expect(card(project, "one").status).toBe("finished");
});

test("after kill -9 the next run takes on the worker that survived, and replaces the one that did not", async () => {
  const project = await backlog({ lives: "", dies: "" });
  let resumed;
  async function* lives(place) {
    await until(() => resumed?.out().includes("lives: its worker is still running"));
    yield* diligent(place, "lives");
  }
  const dies = (_, attempt) => play(attempt > 1 ? ASK_FOR_HELP : stall());
  const { run, sessions } = await unattended(project, { lives, dies });
  const killed = run("--workers", "2");
  await until(() => sessions.lives && sessions.dies);
  expect(await run()).toMatchObject({ code: 1, out: expect.stringContaining("already at work") });
  killed.child.kill("SIGKILL");
  await killed;
  process.kill(workerOn(project, "dies").pid, "SIGKILL");
  await until(() => !isRunning(workerOn(project, "dies")));

  resumed = run("--workers", "2");
  await resumed;
  expect(sessions.lives.length).toBe(1);
  expect(sessions.dies.length).toBe(2);
  expect(card(project, "lives").status).toBe("finished");
  expect(card(project, "dies").status).toBe("needs-help");
});
