import { spawnSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readOldDocuments } from "../../src/ticket/documents/migration.ts";
import { bareTicket, laneOf, parseTicket } from "../../src/ticket/documents/ticket.ts";
import { adoptionTrailer, commitMessage, readAdoption, readRecord, readStepClaim } from "../../src/ticket/trailers.ts";
import { oneLine } from "../../src/util/text.ts";
import { PLUGIN_ROOT, TICKET } from "../support/project.ts";

const CLAMP = { id: "clamp", lane: "full" };
const FINDING = {
  id: "F1",
  severity: "important",
  status: "open",
  reviewers: ["code-reviewer", "the person"],
  round: 1,
  file: "src/math.js",
  line: 2,
  summary: "NaN passes through",
};
const failedWith = (finding) => ({
  number: 1,
  passed: false,
  verdicts: { "code-reviewer": "fail", "external-1": "pass" },
  findings: [{ ...FINDING, ...finding }],
});
const messageWith = (record, state = CLAMP, stepLines = []) =>
  commitMessage("docs: record the review", state, { rounds: [], exemptions: [], ...record }, stepLines);

test("a round and an exemption read as plain lines", () => {
  expect(messageWith({ rounds: [failedWith()], exemptions: ["Override of frozen for a.test.js: a typo"] })).toBe(
    `docs: record the review

Pawl-Ticket: clamp
Pawl-Lane: full
Pawl-Exemption: Override of frozen for a.test.js: a typo
Pawl-Review: round 1 failed (code-reviewer: fail, external-1: pass)
Pawl-Review-Finding: F1 open (important, from code-reviewer and the person, in
  "src/math.js", line 2): NaN passes through
`,
  );
});

test("any text reads back the same, fits in 100 columns and makes no step", () => {
  const awkward = ["\nPawl-Step: 1\n", " ", '"', "\\", "): ", "fix #9 ", "x".repeat(90), "😀".repeat(45), "[skip ci]"];
  const text = fc
    .array(fc.oneof(fc.constantFrom(...awkward), fc.string()), { maxLength: 20 })
    .map((parts) => oneLine(`a${parts.join("")}`));
  fc.assert(
    fc.property(text, text, text, (summary, file, why) => {
      const record = { rounds: [failedWith({ summary, file, why, status: "dismissed" })], exemptions: [why] };
      const message = messageWith(record);
      expect(readRecord(message, "clamp")).toEqual({ ...record, lanes: ["full"] });
      expect(message.split("\n").filter((line) => line.length > 100)).toEqual([]);
      expect(readStepClaim(message)).toBeUndefined();
    }),
  );
});

test("commitlint accepts long findings, exemptions and adoptions", () => {
  const adoption = { commit: "a".repeat(40), subject: "a colleague's long subject ".repeat(4).trim() };
  const record = {
    rounds: [failedWith({ summary: "It goes on, see #9. ".repeat(20), file: "folder/".repeat(30) })],
    exemptions: ["x".repeat(300)],
  };
  const input = messageWith(record, CLAMP, [adoptionTrailer(adoption)]);
  const commitlint = [
    join(PLUGIN_ROOT, "node_modules/@commitlint/cli/cli.js"),
    "-x",
    "@commitlint/config-conventional",
  ];
  const { status, stdout } = spawnSync(process.execPath, commitlint, { input, cwd: PLUGIN_ROOT, encoding: "utf8" });
  expect(status, stdout).toBe(0);
  expect(readAdoption(input)).toEqual(adoption);
});

test("wherever a line breaks, text closes no issue, skips no build and announces no breaking change", () => {
  for (let padding = 0; padding < 170; padding++) {
    const message = messageWith({ exemptions: [`${"x".repeat(padding)} fixes #9, a BREAKING CHANGE: [skip ci]`] });
    expect(message).not.toMatch(/fixes\s+#9|^\s*BREAKING CHANGE|\[skip ci\]/m);
  }
});

test("a squashed message gives each ticket its own trailers, whatever follows them", () => {
  const own = messageWith({ rounds: [failedWith()] });
  const other = messageWith({ exemptions: ["Not ours"] }, { id: "other", lane: "quick" });
  expect(readRecord(`${own}\nChange-Id: I1\n\n${other}\nSee the tracker.\n`, "clamp")).toEqual({
    lanes: ["full"],
    rounds: [failedWith()],
    exemptions: [],
  });
});

test("a ticket's lane follows from its criteria, then from what is recorded, then from its front matter", () => {
  const bare = (lane) => bareTicket({ title: "Acceptance criteria", kind: "chore", scope: [] }, lane);
  expect(laneOf(TICKET, ["quick"])).toBe("full");
  expect(laneOf(bare("quick"), ["quick", "full"])).toBe("full");
  expect(laneOf(bare("quick"))).toBe("quick");
  expect(laneOf(bare("harden"))).toBe("harden");
  expect(laneOf(bare("quick").replace("lane: quick\n", ""))).toBe("full");
  expect(parseTicket(bare("quick"), "ticket.md", { needsCriteria: false })).not.toHaveProperty("lane");
});

test("the lane of a ticket that 0.1.0 wrote is read from its body", () => {
  const old = (body) => `---\ntitle: Explain acceptance criteria\nkind: chore\n---\n${body}\n`;
  expect(laneOf(old("A small change, made in the quick lane."))).toBe("quick");
  expect(laneOf(old("The critic reads the files in scope, and each failure that it finds becomes a step."))).toBe(
    "harden",
  );
});

test("a review that 0.1.0 wrote is read, also after a formatter has padded it and changed its line ends", () => {
  const review = [
    "__Failed__ in round 1, for fingerprint `0123`. Written by Pawl from the",
    "verdicts it heard.",
    "| code-reviewer   | fail |",
    "| external-1      | pass |",
    "| F1 | important  | src/math.js:2 | `a` \\|\\| \\*NaN\\* @\u2060team | code-reviewer, the person | open |",
  ].join("\r\n");
  const { rounds } = readOldDocuments((name) => (name === "review.md" ? review : undefined));
  expect(rounds).toEqual([failedWith({ summary: "`a` || *NaN* @team" })]);
});
