import { expect, test } from "vitest";
import { schedule } from "../../src/backlog/schedule.ts";
import { subagentModel } from "../../src/host/client/models.ts";

const ticket = (id, more = {}) => ({ id, status: "ready", detail: "", scope: [], worktree: `/work/${id}`, ...more });
const ids = (tickets) => tickets.map(({ id }) => id);

function scheduleOf(cards, request = {}, states = {}) {
  const board = { cards, states: new Map(Object.entries(states)) };
  return schedule(board, { workers: 3, named: [], running: [], refused: [], ...request });
}

test("ready tickets start in the board's order, as far as workers are free", () => {
  const tickets = [ticket("a"), ticket("b", { status: "blocked" }), ticket("c"), ticket("d")];
  const { start, waiting } = scheduleOf(tickets, { running: [ticket("z")] });
  expect(ids(start)).toEqual(["a", "c"]);
  expect(waiting).toEqual([]);
});

test("a ticket whose claim is not through yet is neither started again nor overlapped", () => {
  const running = ticket("a", { scope: ["src"] });
  const tickets = [running, ticket("b", { scope: ["src/b.js"] }), ticket("c")];
  expect(ids(scheduleOf(tickets, { running: [running] }).start)).toEqual(["c"]);
});

test("a ticket that could not be claimed gives way to one that overlaps it", () => {
  const tickets = [ticket("a", { scope: ["src"] }), ticket("b", { scope: ["src"] })];
  expect(ids(scheduleOf(tickets, { refused: ["a"] }).start)).toEqual(["b"]);
});

test("named tickets obey the same rules, and each that waits has its reason", () => {
  const tickets = [
    ticket("unnamed", { scope: ["src"] }),
    ticket("a", { scope: ["src"] }),
    ticket("b", { scope: ["src/b.js"] }),
    ticket("c", { status: "blocked", detail: "waits for a (ready)" }),
  ];
  const { start, waiting } = scheduleOf(tickets, { named: ["c", "b", "a"] });
  expect(ids(start)).toEqual(["a"]);
  expect(waiting).toEqual([
    { id: "b", why: "Its scope overlaps a, which goes first." },
    { id: "c", why: "It is blocked: waits for a (ready)" },
  ]);
});

test.each([
  ["paused", { paused: true }, "Run `pawl resume` in /work/a."],
  ["over budget", { exhausted: { measure: "tokens", what: "9 of 5 tokens" } }, "`pawl budget a --tokens <more>`"],
])("a ticket that is %s gets no worker, and keeps none from another ticket", (_, state, remedy) => {
  const tickets = [ticket("a", { scope: ["src"] }), ticket("b", { scope: ["src"] })];
  const { start, needPerson } = scheduleOf(tickets, { workers: 1 }, { a: { id: "a", phase: "planned", ...state } });
  expect(ids(start)).toEqual(["b"]);
  expect(needPerson).toEqual([{ id: "a", why: expect.stringContaining(remedy) }]);
});

test("a pause from before the ticket was abandoned does not count", () => {
  const { start } = scheduleOf([ticket("a")], {}, { a: { id: "a", phase: "idle", paused: true } });
  expect(ids(start)).toEqual(["a"]);
});

test.each([
  [null, "sonnet"],
  ["haiku", "haiku"],
  ["claude-opus-4-1", "opus"],
  ["something-else", "sonnet"],
])("a ticket whose model is %s gets a subagent on %s", (named, family) => {
  expect(subagentModel(named)).toBe(family);
});
