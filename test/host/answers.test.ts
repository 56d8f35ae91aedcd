import { expect, test } from "vitest";
import { permission } from "../../src/host/client/answers.ts";
import { joinAnswers } from "../../src/host/mod/answers.ts";

const question = permission("ask", "Sure?");

test.each([
  ["silence leaves their answer alone", undefined, { allow: true }, { allow: true }],
  ["a refusal beats their allow", permission("deny", "No."), { allow: true }, { deny: "No." }],
  ["a refusal beats their question", permission("deny", "No."), { ask: "Well?" }, { deny: "No." }],
  ["a question beats their allow", question, { allow: true }, { ask: "Sure?" }],
  ["their refusal beats a question", question, { deny: "Never." }, { deny: "Never." }],
  [
    "context from both is kept",
    { hookSpecificOutput: { additionalContext: "ours" } },
    { additionalContext: ["theirs"] },
    { additionalContext: ["theirs", "ours"] },
  ],
])("beside the person's own hooks, %s", (_name, ours, theirs, joined) => {
  expect(joinAnswers(ours, theirs)).toEqual(joined);
});
