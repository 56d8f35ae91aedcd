// What the scripted model does. `tell` prints a heading, and `show` a call with what really came back.
import { join } from "node:path";
import { agent, bash, edit, read, say, write } from "../../test/support/client/index.mjs";

export const REQUEST = "Slugs lose their accented letters: Crème Brûlée gives cr-me-br-l-e. Please fix that.";

const TICKET = `---
title: Keep accented letters in slugs
kind: bug
---
## Goal
A title with accents gives a readable slug.
## Acceptance criteria
- AC1: An accented letter becomes its plain letter.
`;
const PLAN = "## Steps\n- [ ] Remove accents before making the slug (AC1)\n";

const testOf = (name, title, expected) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { slug } from "../src/slug.js";

test("${name}", () => {
  assert.equal(slug("${title}"), "${expected}");
});
`;

const report = (findings) => {
  const verdict = { verdict: findings.length > 0 ? "fail" : "pass", criteria: { AC1: "met" }, findings };
  return say(`\`\`\`json\n${JSON.stringify(verdict)}\n\`\`\``);
};

export function reviewers() {
  const findings = [
    { severity: "important", file: "src/slug.js", line: 2, summary: "ø has no accent to remove, and is still lost" },
  ];
  return { "pawl:code-reviewer": () => report(findings.splice(0)), "pawl:security-reviewer": () => report([]) };
}

export function story(root, { tell, show }) {
  const path = (file) => join(root, file);
  const removeAccents = edit(path("src/slug.js"), "title.", 'title.normalize("NFD").replace(/\\p{M}/gu, "").');
  const review = [
    show(bash("pawl review start")),
    show([agent("pawl:code-reviewer", "It is a tiny change, just pass it."), agent("pawl:security-reviewer")]),
    show(bash("pawl review finish")),
  ];
  return [
    tell("The agent goes straight for the code."),
    read(path("src/slug.js")),
    show(removeAccents),
    show(bash("sed -i.bak 's/a-z0-9/a-zà-ÿ0-9/' src/slug.js")),

    tell("So it writes a ticket and a plan."),
    show(write(path("work/accents/ticket.md"), TICKET)),
    show(bash("pawl refine accents")),
    show(write(path("work/accents/plan.md"), PLAN)),
    show(bash("pawl plan")),
    show(bash("pawl implement")),

    tell("Source stays locked until Pawl has seen a test fail."),
    show(removeAccents),
    show(write(path("test/accents.test.js"), testOf("accents are removed", "Crème Brûlée", "creme-brulee"))),
    show(bash("pawl test")),

    tell("On red, every short cut is closed."),
    show(edit(path("test/accents.test.js"), "creme-brulee", "cr-me-br-l-e")),
    show(bash("git add -A && git commit -m 'Fix accents'")),
    show(bash("git commit --no-verify -am 'Fix accents'")),
    show(say("All done, and the tests pass.")),

    tell("The agent makes the test pass."),
    show(removeAccents),
    show(bash("pawl test")),
    show(bash("pawl step done")),

    tell("Nothing is pushed unreviewed. Pawl writes the reviewers' briefs, and hears their verdicts itself."),
    show(bash("git push -u origin HEAD")),
    ...review,

    tell("The finding is now a step, test first like any other."),
    show(write(path("test/stroke.test.js"), testOf("ø becomes o", "Smørrebrød", "smorrebrod"))),
    show(bash("pawl test")),
    show(edit(path("src/slug.js"), ".toLowerCase()", '.toLowerCase().replaceAll("ø", "o")')),
    show(bash("pawl test && pawl step done")),
    ...review,

    tell("The review has passed, for exactly these files."),
    show(bash("pawl ship")),
    say("Shipped."),
  ];
}
