import fc from "fast-check";
import { expect, test } from "vitest";
import { band } from "../../../src/cli/views/band.ts";
import { plainText } from "../../../src/cli/views/view.ts";

const TICKET = { id: "add-clamp", lane: "full", phase: "implementing", shipped: false, stale: false };
const RED = { step: { index: 2, total: 5, cycle: "red" } };

const lineOf = (ticket, columns = 80, more = {}) =>
  plainText(band({ ticket: ticket && { ...TICKET, ...ticket }, paused: false, workers: [], ...more }, columns));

test.each([
  [undefined, "pawl idle"],
  [{ phase: "refined" }, "pawl add-clamp · refine [plan] implement review ship"],
  [{ ...RED, budgetPercent: 42 }, "pawl add-clamp · refine plan [implement] review ship · step 2/5 red · budget 42%"],
  [
    { step: { index: 1, total: 2, cycle: "green" }, stale: true },
    "pawl add-clamp · refine plan [implement] review ship · step 1/2 stale",
  ],
  [{ phase: "reviewing" }, "pawl add-clamp · refine plan implement [review] ship"],
  [{ phase: "done", shipped: true }, "pawl add-clamp · refine plan implement review [shipped]"],
  [{ lane: "quick", step: { index: 1, total: 1, cycle: "green" } }, "pawl add-clamp · [quick] review ship · green"],
  [{ lane: "spike", ...RED }, "pawl add-clamp · [spike]"],
])("the band reads without colour: %j", (ticket, line) => {
  expect(lineOf(ticket)).toBe(line);
});

test("a narrow band keeps the ticket, the current phase and the light", () => {
  expect(lineOf(RED, 40)).toBe("add-clamp · [implement] · step 2/5 red");
});

test("the band fits in 80 columns whatever the ticket, and still says paused", () => {
  const ticket = fc.record({
    id: fc.stringMatching(/^[a-z-]{1,64}$/, { size: "large" }),
    step: fc.record({ index: fc.nat(99), total: fc.nat(99), cycle: fc.constantFrom("needs-test", "red", "green") }),
    budgetPercent: fc.nat(999),
  });
  const fits = (each) => expect(lineOf(each, 80, { paused: true })).toMatch(/^.{1,74}paused$/);
  fc.assert(
    fc.property(ticket, (each) => void fits(each)),
    { seed: 1 },
  );
});
