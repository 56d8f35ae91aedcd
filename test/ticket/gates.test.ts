import { expect, test } from "vitest";
import { isOldFailure } from "../../src/commands/cycle/old-complaints.ts";
import { withDefaults } from "../../src/ticket/config/config.ts";
import { quickSizeBlocker, sizeBlocker } from "../../src/ticket/gates.ts";
import { awaitedAgents, reviewersFor, verdictsBlocker } from "../../src/ticket/reviewers.ts";

const config = withDefaults({ test: {}, review: { external: "my-reviewer", timeout: 60 } });
const ticketIn = (lane, findings = []) => ({ id: "clamp", lane, review: { findings } });
const at = (seconds) => new Date(seconds * 1000).toISOString();

test("the quick lane's limit holds only in that lane, from one line past it", () => {
  expect(quickSizeBlocker(ticketIn("quick"), config, 60)).toBeUndefined();
  expect(quickSizeBlocker(ticketIn("quick"), config, 61)).toMatchObject({ rule: "quick-size" });
  expect(quickSizeBlocker(ticketIn("full"), config, 61)).toBeUndefined();
});

test.each([
  [800, undefined],
  [801, "size:1600"],
  [1601, "size:2400"],
])("a change of %i lines needs the approval %s", (lines, subject) => {
  expect(sizeBlocker(config, lines)?.approval.subject).toBe(subject);
});

test.each([
  ["full", { strict: false }, ["code-reviewer", "security-reviewer", "external-1"]],
  ["quick", { strict: false }, ["code-reviewer", "external-1"]],
  ["harden", { strict: true, isUnchanged: true }, ["critic", "external-1"]],
])("the reviewers of a %s ticket", (lane, options, reviewers) => {
  expect(reviewersFor(ticketIn(lane), config, options)).toEqual(reviewers);
});

test("whoever raised a finding that is still open reviews again", () => {
  const finding = { severity: "important", status: "open", reviewers: ["critic"] };
  expect(reviewersFor(ticketIn("quick", [finding]), config, { strict: false })).toContain("critic");
});

test("a failed round waits only for reviewers that are running on the same files", () => {
  const round = {
    reviewers: ["code-reviewer", "security-reviewer", "critic"],
    launches: { "code-reviewer": [at(0)], "security-reviewer": [at(0)] },
    verdicts: { "code-reviewer": { verdict: "fail" } },
  };
  const blockerAt = (seconds, isCurrent) =>
    verdictsBlocker(round, awaitedAgents(round, config, seconds * 1000), isCurrent);
  expect(blockerAt(30, true).reason).toContain("from security-reviewer (");
  expect(blockerAt(30, false)).toBeUndefined();
  expect(blockerAt(61, true)).toBeUndefined();
});

test("an old complaint that now appears twice in a changed file is a new one", () => {
  const complaint = "src/a.js:0 no-console";
  const changes = [{ path: "src/a.js" }];
  expect(isOldFailure({ name: "lint", lines: [complaint] }, [complaint], changes)).toBe(true);
  expect(isOldFailure({ name: "lint", lines: [complaint, complaint] }, [complaint], changes)).toBe(false);
});
