import { describe, expect, test } from "vitest";
import {
  appendSteps,
  markUntested,
  parsePlan,
  readSteps,
  setTicks,
  withoutFinding,
} from "../../../src/ticket/documents/plan.ts";
import { parseTicket } from "../../../src/ticket/documents/ticket.ts";

const TICKET =
  "---\ntitle: Clamp\nkind: feature\n---\n## Goal\nBounds.\n## Acceptance criteria\n- AC1: Above gives the maximum.\n- AC2: Below gives the minimum.\n## Non-goals\n- BigInt.\n";
const PLAN =
  "## Steps\n- [ ] Clamp above (AC1)\n- [ ] Clamp below (AC2)\n- [ ] Share the check (refactor)\n## Risks\n- None.\n";
const ticket = parseTicket(TICKET, "ticket.md");
const steps = parsePlan(PLAN, "plan.md", ticket);

const AS_PEOPLE_SAVE_THEM = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no last line break": (text) => text.trimEnd(),
  "headings with no space": (text) => text.replace(/^## /gm, "##"),
  "underlined headings right after a list": (text) => text.replace(/^## (.*)/gm, "$1\n====="),
  "round bullets": (text) => text.replace(/^- /gm, "• "),
  "tabs around bullets": (text) => text.replace(/^- /gm, "\t-\t"),
  "no-break spaces after bullets": (text) => text.replace(/^- /gm, "-\u00a0"),
  "colour codes": (text) => text.replace(/^- .*/gm, "\x1b[32m$&\x1b[0m"),
  "rules between items": (text) => text.replace(/^- /gm, "* * *\n- "),
  "lists inside HTML": (text) => text.replace(/^## .*/gm, "$&\n<details>"),
  "code that is less indented than its fence": (text) => text.replace(/^- .*AC1.*/m, "$&\n  ```\n# x\n  ```"),
  "comments that start after an item": (text) => text.replace(/^- .*AC1.*/m, "$& <!--\n- [ ] AC9: No\n-->"),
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

describe("a fence or comment that is not closed", () => {
  const inFrontOf = (text, item, lines) => text.replace(new RegExp(`^- .*${item}`, "m"), `${lines}\n$&`);

  test.each([
    ["runs to the end", "```", "", "code fence"],
    ["has a shell comment in it", "  ```sh\n# run it", "", "code fence"],
    ["has too short an end", "````\ncode\n```", "", "code fence"],
    ["ends with a later fence", "```js", "```js\ncode\n```\n", "code fence"],
    ["ends where a later fence starts", "```", "```\ncode\n```\n", "code fence"],
    ["ends with a later comment", "<!-- to do", "<!-- more -->\n", "comment"],
  ])("is refused by line if it hides an item and %s", (_, opening, later, kind) => {
    expect(() => parsePlan(inFrontOf(PLAN, "Share", opening) + later, "p", ticket)).toThrow(
      `p:4: this ${kind} is not closed, so it hides the step on line`,
    );
    expect(() => parseTicket(inFrontOf(TICKET, "AC2", opening) + later, "t")).toThrow(
      `t:9: this ${kind} is not closed, so it hides the criterion on line`,
    );
  });

  test("is refused if it hides the heading too", () => {
    expect(() => parseTicket(TICKET.replace("Bounds.", "~~~"), "t")).toThrow(
      "t:6: this code fence is not closed, so it hides the criterion on line 8.",
    );
  });

  test.each(["```yaml\n- name: build\n", "```\n## Checklist\n- [ ] Docs\n"])(
    "does no harm after the last item: %j",
    (fence) => {
      expect(parsePlan(PLAN.replace("## Risks", `${fence}$&`), "p", ticket)).toEqual(steps);
      expect(parseTicket(TICKET.replace("## Non-goals", `${fence}$&`), "t")).toEqual(ticket);
    },
  );

  test("hides nothing if it is a comment with no end anywhere", () => {
    expect(parsePlan(inFrontOf(PLAN, "Share", "\n<!--"), "p", ticket)).toEqual(steps);
  });

  test("does not keep an old commit's plan from being read", () => {
    expect(readSteps(inFrontOf(PLAN, "Share", "```"))).toHaveLength(2);
  });
});

test("a fence that opens on a bullet's line is closed by its own end", () => {
  const plan = PLAN.replace("(AC1)\n", "(AC1)\n  - ```js\n    code\n    ```\n");
  expect(parsePlan(plan, "p", ticket)).toEqual(steps);
});

test("a wrapped line that starts with an issue's number is no heading", () => {
  expect(parsePlan(PLAN.replace("above", "as in\n  #12"), "p", ticket)).toHaveLength(3);
});

test.each(["`", "<!--", " ", "(", "AC1 ", "- "])("a megabyte of %j in a step is read", (piece) => {
  const plan = PLAN.replace("Share the check", () => `Share ${piece.repeat(1_000_000 / piece.length)} it`);
  expect(readSteps(plan)).toHaveLength(3);
});

describe("a ticket", () => {
  test("gives its front matter and criteria", () => {
    expect(
      parseTicket(TICKET.replace("kind: feature", "kind: Bug\nscope: src/**\nblockedBy: [12, a]\npriority: 1"), "t"),
    ).toEqual({
      title: "Clamp",
      kind: "bug",
      scope: ["src/**"],
      blockedBy: ["12", "a"],
      priority: 1,
      criteria: [
        { id: "AC1", text: "Above gives the maximum." },
        { id: "AC2", text: "Below gives the minimum." },
      ],
    });
  });

  test("may have labels with no bullet, and bullets under them", () => {
    const text = TICKET.replaceAll("- AC", "AC").replace("gives the maximum.", "gives\n- the maximum.");
    expect(parseTicket(text, "t")).toEqual(ticket);
  });

  test("keeps a last label that has a rule under it", () => {
    expect(parseTicket(TICKET.replace(/- (AC2.*)/, "$1\n---"), "t")).toEqual(ticket);
  });

  test("never runs its front matter as code", () => {
    expect(() => parseTicket("---js\n{ title: (globalThis.ran = true) }\n---\n", "t")).toThrow("no front matter");
    expect(globalThis.ran).toBeUndefined();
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
    [TICKET.replace("Clamp", "x".repeat(60_000)), "t:1: the front matter is over the limit"],
  ])("that is wrong is refused by line: %#", (text, message) => {
    expect(() => parseTicket(text, "t")).toThrow(message);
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

describe("editing a plan", () => {
  test.each([
    ["a fence", "- [ ] A\n  ```\n  a\n\nb\n  ```\n", "\n## Risks\n"],
    ["a comment", "- [ ] A <!--\n\nwhy\n-->\n", ""],
    ["an underlined heading", "- [ ] A\n", "Risks\n-----\n- None.\n"],
    ["an unclosed fence", "- [ ] A\n", "  ```\n  code\n"],
  ])("adds a step where it is read as one, next to %s", (_, step, rest) => {
    expect(appendSteps(`## Steps\n${step}${rest}`, ["B"])).toBe(`## Steps\n${step}- [ ] B\n${rest}`);
  });

  test("adds the heading if there is none", () => {
    expect(appendSteps("Notes.\n", ["B"])).toBe("Notes.\n\n## Steps\n- [ ] B\n");
  });

  test("changes only the checkbox when it ticks", () => {
    expect(setTicks("## Steps\n1.  [X]  A\n2.  []\tB [ ]\n", () => true)).toBe(
      "## Steps\n1.  [X]  A\n2.  [x]\tB [ ]\n",
    );
  });

  test("gives a plain bullet a checkbox", () => {
    expect(setTicks("## Steps\n10. A\n", () => false)).toBe("## Steps\n10. [ ] A\n");
  });

  test("replaces an earlier reason for having no test", () => {
    expect(markUntested("## Steps\r\n- [ ] A (no test: old) (finding F1)\r\n", { finding: "F1", why: "new" })).toBe(
      "## Steps\r\n- [ ] A (no test: new) (finding F1)\r\n",
    );
  });

  test("removes every line of a finding's wrapped step", () => {
    expect(withoutFinding("## Steps\n- [ ] A\n- [ ] B\n  too (finding F1)\n", "F1")).toBe("## Steps\n- [ ] A\n");
  });
});
