import { expect, test } from "vitest";
import { fillTemplate } from "../../../src/ticket/config/templates.ts";
import { closingNothing } from "../../../src/util/closing-words.ts";
import { createProject, PASS, TICKET } from "../../support/project.ts";
import { onGitHub } from "./support.ts";

const ISSUE = "https://github.com/acme/math/issues/9";

// What each forge's documentation says that it acts on.
const ON_GITHUB = /\b(close[sd]?|fix(e[sd])?|resolve[sd]?):?\s+(([\w.-]+\/[\w.-]+)?#\d+|gh-\d+|https?:\/\/\S+)/i;
const ON_GITLAB =
  /\b([Cc]los(e[sd]?|ing)|[Ff]ix(e[sd]|ing)?|[Rr]esolv(e[sd]?|ing)|[Ii]mplement(s|ed|ing)?):? +((issues? +)?([\w./-]*#\d+|https?:\/\/\S+|\[issue:\d+\])|[A-Z][A-Z0-9_]+-\d+)/;
const closes = (text) => ON_GITHUB.test(text) || ON_GITLAB.test(text);
const asShown = (text) => text.replaceAll("\u2060", "");

test.each([
  "closes #9",
  "CLOSES: GH-9",
  "fixed gh-9",
  `closes${" ".repeat(30)}GH-9`,
  "this fixes\n\n#9",
  `resolves ${ISSUE}`,
  "Fix acme/math#9 and fix group/sub/project#10",
  "Closing issues #1, #2",
  "Implements GL-9",
  "implemented [issue:9]",
  "Resolves PROJ-12",
  "`fixes #9`",
])("%j reads the same, and closes nothing", (text) => {
  expect(closes(text)).toBe(true);
  expect(closes(closingNothing(text))).toBe(false);
  expect(asShown(closingNothing(text))).toBe(text);
});

test.each(["See #9", `Prefix ${ISSUE}`, "Fix UTF-8 titles", "Fix step-2", "Fix the crash in #9"])(
  "%j is left as it is",
  (text) => {
    expect(closingNothing(text)).toBe(text);
  },
);

test("a commit's type does not close the issue that a title starts with", () => {
  expect(closes(fillTemplate("{kind}: {title}", { id: "a", kind: "bug", title: "#9 again" }))).toBe(false);
});

test("a template that closes the ticket's own issue still does", () => {
  expect(fillTemplate("{title} (closes {id})", { id: "gh-9", kind: "bug", title: "Clamp" })).toBe(
    "clamp (closes gh-9)",
  );
});

test("no title, goal, step or finding closes an issue from a commit or the pull request", async () => {
  const ticket = TICKET.replace("Add a clamp function", "Clamp, which closes GH-9").replace(
    "bounds.",
    `bounds. Fixes ${ISSUE}`,
  );
  const plan = "## Steps\n- [ ] Clamp, and resolve #9 (AC1)\n";
  const { project, github, ship } = await onGitHub("reviewing", { ticket, plan });
  const findings = [
    { severity: "nit", file: "src/math.js", line: 2, summary: `It says \`closes #9\`, closes ${ISSUE}` },
  ];
  await project.review({ "code-reviewer": { ...PASS, findings } });
  await ship();
  const [{ title, body }] = github.pulls;
  const messages = project.git("log", "--format=%B", "main..");
  expect(asShown(title)).toBe("Clamp, which closes GH-9");
  expect(asShown(body)).toContain(`closes ${ISSUE}`);
  expect(asShown(messages)).toContain("resolve #9");
  expect([title, body, messages].filter(closes)).toEqual([]);
});

test("nor does the reason for removing a test", async () => {
  const project = await createProject("green");
  project.write({ "test/math.test.js": null }).pawl("test");
  project.must("step", "done", "--removed", "Obsolete, which closes GH-9");
  const message = project.git("log", "-1", "--format=%B");
  expect(asShown(message)).toContain("Pawl-Removed: Obsolete, which closes GH-9");
  expect(closes(message)).toBe(false);
});
