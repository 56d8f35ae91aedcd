import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { workerInstructions } from "../../src/backlog/worker-instructions.ts";
import { workerOutcome } from "../../src/backlog/worker-outcome.ts";
import { DEFAULT_WORKER_MODEL } from "../../src/host/client/models.ts";

test("a subagent has the same instructions and default model as a worker of `pawl run`", () => {
  const agent = readFileSync(new URL("../../agents/worker.md", import.meta.url), "utf8");
  const [frontMatter, body] = agent.split("\n---\n\n");
  expect(body).toBe(workerInstructions({ id: "<id>" }));
  expect(frontMatter).toContain(`\nmodel: ${DEFAULT_WORKER_MODEL}\n`);
});

test("a worker whose ticket is claimed for it gets the claim's output, and is not told to claim", () => {
  const instructions = workerInstructions({ id: "a", claimOutput: "a is yours." });
  expect(instructions).not.toContain("pawl claim a");
  expect(instructions).toMatch(/a is yours\.$/);
});

describe("a worker that ends before its review has passed", () => {
  const STOPPED = { how: "stopped", lastMessage: "I give\nup.", denied: [] };
  const SPENT = { exhausted: { measure: "tokens", what: "9 of 5 tokens" } };

  function outcome({ state = {}, paused = false, ...attempt }) {
    const planned = { id: "a", phase: "planned", steps: [], settings: {}, review: { failedRounds: 0 } };
    const ticket = { state: { ...planned, ...state }, root: "/work/a", paused };
    return workerOutcome(ticket, { ending: STOPPED, hasFinishedAStep: false, hasTriesLeft: true, ...attempt });
  }

  test("is tried again, and with no tries left its last words go to the person", () => {
    expect(outcome({}).kind).toBe("try-again");
    expect(outcome({ hasTriesLeft: false })).toEqual({
      kind: "give-up",
      why: "Its worker stopped short (planned), saying: I give up.",
    });
  });

  test("uses up no try if it finished a step and then stopped, but does if it died", () => {
    expect(outcome({ hasFinishedAStep: true, hasTriesLeft: false }).kind).toBe("continue");
    expect(outcome({ hasFinishedAStep: true, ending: { how: "died" } }).kind).toBe("try-again");
  });

  test("is not sent back to a paused ticket, and the person is told how to resume", () => {
    expect(outcome({ paused: true })).toEqual({ kind: "needs-person", why: expect.stringContaining("pawl resume") });
  });

  test.each([STOPPED, { how: "stalled" }, { how: "died" }])("has its question passed on when it has $how", (ending) => {
    expect(outcome({ ending, state: { waiting: "Which unit?" } })).toEqual({
      kind: "needs-person",
      why: "Which unit?",
    });
    expect(outcome({ ending, state: { request: { what: "the plan" } } }).why).toContain("`pawl approve` in /work/a");
  });

  test("waits for a busy API, unless the ticket's budget is spent anyway", () => {
    const ending = { how: "api-unavailable" };
    expect(outcome({ ending, hasTriesLeft: false }).kind).toBe("back-off");
    expect(outcome({ ending, state: SPENT }).kind).toBe("needs-person");
  });

  test("stops every worker if the client is unusable", () => {
    const ending = { how: "client-unusable", lastMessage: "Signed out." };
    expect(outcome({ ending })).toEqual({ kind: "stop-all", why: "Signed out." });
  });
});
