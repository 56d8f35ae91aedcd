import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createProject, FAIL } from "../../support/project.ts";

test("the timeline shows a ticket's events in order, from any branch and with a broken config", async () => {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": FAIL });
  await project.type("pause", "a demo");
  project.git("switch", "-q", "main");
  project.write({ ".claude/pawl.yaml": "test: [\n" });
  expect(project.must("log", "clamp")).toMatch(
    /\d{4}-\d\d-\d\d [\d:]{8} {2}opened "Add a clamp function".*planned 1 step.*red: .*clamps to the maximum.*step committed.*code-reviewer says fail: NaN passes through.*paused Pawl: a demo/s,
  );
});

test("an event with no wording of its own is shown by its name and fields", async () => {
  const project = await createProject("refined");
  const event = { v: 1, at: "2030-01-01T00:00:00Z", type: "budget-spent", measure: "tokens", what: "9 tokens" };
  appendFileSync(project.path(".git/pawl/tickets/clamp/events.jsonl"), `${JSON.stringify(event)}\n`);
  const { ticket, events } = JSON.parse(project.must("log", "--json"));
  expect(ticket).toBe("clamp");
  expect(events.at(-1)).toEqual({ ...event, summary: "budget spent: measure tokens, what 9 tokens" });
});

test("an unknown id is refused with the known ones", async () => {
  const { code, out } = (await createProject("refined")).pawl("log", "other");
  expect(code).toBe(2);
  expect(out).toContain("one of clamp");
});

test("with no ticket it shows what happened in the worktree", async () => {
  const project = await createProject();
  await project.guard({ write: "src/math.js" });
  expect(project.must("log")).toMatch(/No ticket is open.*refused \(no-writing-out-of-turn\)/s);
});
