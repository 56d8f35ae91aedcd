import { describe, expect, test } from "vitest";
import { appendSteps, parsePlan, setTicks } from "../../src/artifacts/plan.ts";
import { parseTicket } from "../../src/artifacts/ticket.ts";

const TICKET =
  "---\ntitle: Clamp\nkind: feature\n---\n## Goal\nBounds.\n## Acceptance criteria\n- AC1: Above gives the maximum.\n- AC2: Below gives the minimum.\n## Non-goals\n- BigInt.\n";
const PLAN =
  "## Steps\n- [ ] Clamp above (AC1)\n- [ ] Clamp below (AC2)\n- [ ] Share the check (refactor)\n## Risks\n- None.\n";
const ticket = parseTicket(TICKET, "ticket.md");
const steps = parsePlan(PLAN, "plan.md", ticket);

const AS_PEOPLE_SAVE_THEM = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a leading blank line": (text) => `\n${text}`,
  "upper-case headings": (text) => text.replace(/^## .*/gm, (line) => line.toUpperCase()),
  "deeper headings with colons": (text) => text.replace(/^## (.*)/gm, "### $1:"),
  "bold headings": (text) => text.replace(/^## (.*)/gm, "**$1**"),
  "underlined headings": (text) => text.replace(/^## (.*)/gm, "\n$1\n-----"),
  "star bullets": (text) => text.replace(/^- /gm, "* "),
  "numbered bullets": (text) => text.replace(/^- /gm, "1. "),
  "indented bullets": (text) => text.replace(/^- /gm, "  - "),
  "blank lines between": (text) => text.replace(/^- /gm, "\n- "),
  "bold labels": (text) => text.replace(/(AC\d):/g, "**$1:**").replace(/\((AC\d)\)/g, "(**$1**)"),
  "bold labels before the colon": (text) => text.replace(/(AC\d):/g, "**$1**:").replace(/(\(AC\d\))/g, "**$1**"),
  "wrapped lines": (text) => text.replace(/ (gives|above|below)/g, "\n  $1"),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "examples in code fences": (text) =>
    text.replace(/^(- .*AC2.*)$/m, "```\n- [ ] AC9: Not this (AC9)\n## Other\n```\n$1"),
  comments: (text) => text.replace(/^(- .*AC2.*)$/m, "<!--\n- [ ] AC9: Not this (AC9)\n-->\n$1"),
};

test.each(Object.entries(AS_PEOPLE_SAVE_THEM))("files with %s read like clean ones", (_, save) => {
  expect(parseTicket(save(TICKET), "ticket.md")).toEqual(ticket);
  expect(parsePlan(save(PLAN), "plan.md", ticket)).toEqual(steps);
  expect(setTicks(save(PLAN), ({ title }) => title === "Clamp below")).toBe(
    save(PLAN.replace("[ ] Clamp below", "[x] Clamp below")),
  );
});

test("a line pasted with a terminal's colour codes is not lost", () => {
  expect(parseTicket(TICKET.replace(/- AC1.*/, "\x1b[32m$&\x1b[0m"), "ticket.md")).toEqual(ticket);
});

describe("a ticket", () => {
  test("gives its front matter and criteria", () => {
    expect(
      parseTicket(TICKET.replace("kind: feature", "kind: Bug\nscope: src/**\nblockedBy: [12, a]\npriority: 1"), "t"),
    ).toEqual({
      ...{ title: "Clamp", kind: "bug", scope: ["src/**"], blockedBy: ["12", "a"], priority: 1 },
      criteria: [
        { id: "AC1", text: "Above gives the maximum." },
        { id: "AC2", text: "Below gives the minimum." },
      ],
    });
  });

  test("keeps code and nested bullets in a criterion", () => {
    const text = TICKET.replace("Above gives the maximum.", "`-1` and `<!--`\n  - give `0`").replace(
      "- AC2:",
      "- [ ] AC2 -",
    );
    expect(parseTicket(text, "t").criteria.map(({ text }) => text)).toEqual([
      "`-1` and `<!--` give `0`",
      "Below gives the minimum.",
    ]);
  });

  test.each([
    [TICKET.replace(/- AC.*\n/g, ""), "t:7: the ticket has no acceptance criteria"],
    [TICKET.replace("AC2", "AC1"), "t:9: AC1 is used twice"],
    [TICKET.replace("AC2: ", ""), "t:9: this criterion has no label"],
    [TICKET.replace("kind: feature", "kind: epic"), "t:3: `kind`"],
    [TICKET.replace("kind", "knid"), "t:3: unknown key `knid`"],
    [TICKET.replace("title: Clamp\n", ""), "`title` is missing"],
    [TICKET.replace("Clamp", "Fix: this"), "t:2: "],
    [TICKET.replace("Clamp", "Fix #12"), "t:2: YAML would drop the title"],
    ["---js\n{ title: (globalThis.ran = true) }\n---\n", "t:1: the ticket has no front matter"],
  ])("that is wrong is refused by line: %#", (text, message) => {
    expect(() => parseTicket(text, "t")).toThrow(message);
    expect(globalThis.ran).toBeUndefined();
  });
});

describe("a plan", () => {
  test.each([
    ["Handle f(x) (AC1, AC2)", { title: "Handle f(x)", criteria: ["AC1", "AC2"], mode: "test-first" }],
    ["Bump (AC1) (no test: see f(x))", { title: "Bump", criteria: ["AC1"], mode: "no-test", why: "see f(x)" }],
    ["Bump (AC1; No test: config)", { criteria: ["AC1"], mode: "no-test", why: "config" }],
    ["Mend (fixes: `adds (twice)`)", { title: "Mend", fixes: "adds (twice)", mode: "test-first" }],
    ["Tint (visual: the badge)", { mode: "visual", why: "the badge" }],
    ["Call `run(refactor)` (for now)", { title: "Call `run(refactor)` (for now)", mode: "test-first" }],
    ["Tidy `(refactor)`", { title: "Tidy", mode: "refactor" }],
    ["Notes (AC1)\n  Files: a.js (refactor)\n  - Verify: it works", { title: "Notes", mode: "test-first" }],
  ])("reads the step %s", (line, step) => {
    expect(parsePlan(PLAN.replace("Share the check (refactor)", line), "p", ticket)[2]).toMatchObject(step);
  });

  test.each([
    ["## Notes\n", "p:1: the plan has no steps"],
    [PLAN.replace("(AC2)", "(AC3)"), "p:3: the ticket has no AC3"],
    [PLAN.replace("(AC2)", "(AC2) (refactor)"), "p:3: a refactor changes no behaviour"],
    [PLAN.replace("(refactor)", "(no test)"), "p:4: this marker lacks its text"],
    [PLAN.replace("below", "above"), "p:3: an earlier step has the same title"],
  ])("that is wrong is refused by line: %#", (text, message) =>
    expect(() => parsePlan(text, "p", ticket)).toThrow(message),
  );

  test.each(["refactor", "no test: fix it first"])("of a bug does not start with (%s)", (marker) => {
    expect(() =>
      parsePlan(PLAN.replace("## Steps\n", `## Steps\n- [ ] Tidy (${marker})\n`), "p", { ...ticket, kind: "bug" }),
    ).toThrow("p:2: a bug starts");
  });

  test("takes new steps after the last one's notes, in the file's own line endings", () => {
    expect(appendSteps("## Steps\r\n- [x] A\r\n  - Files: a\r\n\r\n## Risks\r\n", ["B"])).toBe(
      "## Steps\r\n- [x] A\r\n  - Files: a\r\n- [ ] B\r\n\r\n## Risks\r\n",
    );
  });
});
