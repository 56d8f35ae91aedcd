import { expect, test } from "vitest";
import { fillTemplate } from "../../../src/ticket/config/templates.ts";
import { markdownProse } from "../../../src/util/text.ts";

test.each([
  ['`is_stable("<b>")` is *true* (`@me`)', '`is_stable("<b>")` is \\*true\\* (`@me`)'],
  ["`a | b`", "\\`a \\| b\\`"],
  ["`<!-- pawl:end -->`", "\\`\\<!-- pawl:end --\\>\\`"],
  ["http://a.test/`<b>`", "http://a.test/\\`\\<b\\>\\`"],
  ["``a` <b>", "\\`\\`a\\` \\<b\\>"],
  ["`a``<b>`", "\\`a\\`\\`\\<b\\>\\`"],
])("in prose, %s keeps only the code that cannot become markup", (text, shown) => {
  expect(markdownProse(text)).toBe(shown);
});

test.each([
  ["Version(1, 2) is stable", "fix: `Version(1, 2)` is stable"],
  ["Version.parse takes bytes", "fix: `Version.parse` takes bytes"],
  ["Keep the fragment.", "fix: keep the fragment"],
])("a subject keeps the capital of a name in code: %s", (title, subject) => {
  expect(fillTemplate("{kind}: {title}", { id: "x", kind: "bug", title })).toBe(subject);
});
