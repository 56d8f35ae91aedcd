import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cursorAt, readTokens } from "../../../src/host/client/transcript.ts";
import { readAmount } from "../../../src/ticket/config/amount.ts";
import { scratchFolder } from "../../support/project.ts";
import { reply } from "./support.ts";

const transcript = (text) => {
  const file = join(scratchFolder(), "transcript.jsonl");
  writeFileSync(file, text);
  return file;
};

test("input, cache writes and output count, and cache reads do not", () => {
  const usage = { input_tokens: 1, cache_creation_input_tokens: 20, output_tokens: 300, cache_read_input_tokens: 4000 };
  expect(readTokens(transcript(reply("a", usage)), cursorAt(0)).tokens).toBe(321);
});

test("a subagent's total, quoted in its parent's transcript, and a damaged line are not counted", () => {
  const quoted = JSON.stringify({ type: "user", message: {}, toolUseResult: { usage: { output_tokens: 9 } } });
  expect(readTokens(transcript(`${quoted}\n{"usage": tor\n${reply("a", 5)}`), cursorAt(0)).tokens).toBe(5);
});

test("each reply counts once at its final figure, wherever the reads fall", () => {
  const file = transcript("");
  const replies = fc.array(fc.array(fc.nat(999), { minLength: 1, maxLength: 3 }), { maxLength: 15 });
  const property = fc.property(replies, fc.array(fc.integer({ min: 1, max: 400 })), (figures, sizes) => {
    const lines = figures.flatMap((each, index) => each.map((tokens) => reply(`é${index}`, tokens, index * 1000)));
    let rest = Buffer.from(lines.join(""));
    let [cursor, total] = [cursorAt(0), 0];
    writeFileSync(file, "");
    for (const size of [...sizes, rest.length]) {
      appendFileSync(file, rest.subarray(0, size));
      rest = rest.subarray(size);
      const read = readTokens(file, cursor);
      [cursor, total] = [read.cursor, total + read.tokens];
    }
    expect(total).toBe(figures.reduce((sum, each) => sum + Math.max(...each), 0));
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});

test("a transcript that is rewritten, or that repeats old replies, adds only what is new", () => {
  const old = Array.from({ length: 12 }, (_, index) => reply(`old${index}`, 10, index * 1000));
  const file = transcript(old.join(""));
  const { cursor } = readTokens(file, cursorAt(0));
  writeFileSync(file, old[0] + old[11] + reply("new", 7, 99_000));
  expect(readTokens(file, cursor).tokens).toBe(7);
});

test("amounts read as people write them", () => {
  const amounts = ["500k", "1.1M", "200,000", "200_000", "42", "1,5", "-3", "lots", ""].map(readAmount);
  expect(amounts).toEqual([500_000, 1_100_000, 200_000, 200_000, 42, NaN, NaN, NaN, NaN]);
});
