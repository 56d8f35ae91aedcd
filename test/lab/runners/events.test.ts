import { expect, test } from "vitest";
import { folder, statuses } from "./support.ts";

const PASSING_RUN = ['{"runner":"jest","filters":true}', '{"begin":true}', '{"test":["a"],"status":"passed"}'];
/** The folder that runners write their events to lies beside the stand-ins, which are first on PATH. */
const RECORD_EVENTS = 'cp events "${PATH%%:*}/../results/1-1.jsonl"';
const REPORT = '<testsuite><testcase name="a"/></testsuite>';

const projectWith = (event) =>
  folder({ events: [...PASSING_RUN, event, '{"end":true}', ""].join("\n"), "source.xml": REPORT });

test("a test of a class with no name, with null for its file and message, is a result like any other", async () => {
  const result = await projectWith('{"test":[null,"b"],"status":"passed","file":null,"message":null}').run(
    RECORD_EVENTS,
  );
  expect(result.outcome).toBe("ran");
  expect(statuses(result)).toEqual({ a: "passed", b: "passed" });
});

test.each([
  ["half a line", '{"test":["b"],"sta'],
  ["no object", "null"],
  ["no known key", "{}"],
  ["an unknown status", '{"test":["b"],"status":"broken"}'],
  ["a message that is not text", '{"test":["b"],"status":"failed","message":5}'],
])("an event with %s makes the run no evidence, and is quoted", async (_, event) => {
  const result = await projectWith(event).run(RECORD_EVENTS);
  expect(result.outcome).toBe("crashed");
  expect(result.tail).toContain(`Pawl cannot read a result from jest, so some may be missing: ${event}`);
});

test("a configured report does not make up for a malformed event", async () => {
  const result = await projectWith("{}").run(`${RECORD_EVENTS}; cp source.xml r.xml`, { report: "r.xml" });
  expect(result.outcome).toBe("crashed");
});
