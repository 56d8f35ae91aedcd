import { expect, test } from "vitest";
import { isTemporaryError, NO_OUTPUT, readOutput } from "../../../src/host/client/stream.ts";
import { Project, scratchFolder } from "../../support/project.ts";

function outputOf(...events) {
  const text = events.map((event) => (typeof event === "string" ? event : `${JSON.stringify(event)}\n`)).join("");
  return readOutput(new Project(scratchFolder()).write({ log: text }).path("log"), NO_OUTPUT);
}

const RETRY = { type: "system", subtype: "api_retry", error: "rate_limit", retry_delay_ms: 500 };

test("a subscription's limit is waited out until it lifts", () => {
  const limit = { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt: 4_000_000_000 } };
  const output = outputOf(
    limit,
    RETRY,
    { type: "assistant", error: "rate_limit" },
    { type: "result", result: "Limit" },
  );
  expect(isTemporaryError(output)).toBe(true);
  expect(output.retryAt).toBe(4_000_000_000_000);
});

test("a retry that gets through ends the rate limit, and half a line waits for the rest", () => {
  const output = outputOf(RETRY, { type: "assistant" }, '{"type":"resu');
  expect(output).toMatchObject({ error: undefined, hasAnswered: true, hasEnded: false, lastMessage: "" });
});
