import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { shellQuote } from "../../src/util/text.ts";
import { CASES } from "./cases.ts";
import { sharedRepository } from "./repository.ts";

describe.each([...new Set(CASES.map(({ state }) => state))])("in %s", (state) => {
  const rows = CASES.filter((row) => row.state === state).map((row) => [
    row.expect,
    row.run ?? `Write ${row.write}`,
    row,
  ]);

  it.each(rows)("the verdict is %s for %j", async (verdict, _call, { run, write }) => {
    const project = await sharedRepository(state);
    const answer = await (run ? project.run(run) : project.write(write));
    expect(answer.verdict, answer.reason).toBe(verdict);
    if (verdict !== "allow") expect(answer.reason).toMatch(/^pawl: .+ \(phase: \w+\)\.\nNext: .+$/);
    if (verdict === "deny" && state === "idle") expect(answer.reason).toContain('pawl quick "<title>"');
  });
});

const COMMANDS = CASES.filter(({ run }) => run);
const SEEDED = { seed: 4, numRuns: 250 };

const WRAPPINGS = [
  (command) => `(\n${command}\n)`,
  (command) => `{\n${command}\n} 2>&1 | cat`,
  (command) => `if true; then\n${command}\nfi`,
  (command) => `for once in 1; do\n${command}\ndone`,
  (command) => `outer() {\n${command}\n}; (outer)`,
  (command) => `result=$(\n${command}\n)`,
  (command) => `cd src && cd .. && eval ${shellQuote(command)}`,
  (command) => `env A=1 timeout 60 bash -lc ${shellQuote(command)}`,
  (command) => `sh -c "${command.replace(/["$`\\]/g, "\\$&")}"`,
  (command) => `printf %s ${shellQuote(command)} | bash`,
];

it("wrapping a command never changes its verdict", async () => {
  const wrappings = fc.shuffledSubarray(WRAPPINGS, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom(...COMMANDS), wrappings, async (row, wraps) => {
    const command = wraps.reduce((inner, wrap) => wrap(inner), row.run);
    expect((await (await sharedRepository(row.state)).run(command)).verdict, command).toBe(row.expect);
  });
  await fc.assert(property, SEEDED);
});

const QUOTINGS = [
  (word) => word,
  (word) => `'${word}'`,
  (word) => `"${word}"`,
  (word) => `$'${word}'`,
  (word) => `${word[0]}""${word.slice(1)}`,
  (word) => word.replace(/./g, "\\$&"),
  (word) => `"$(printf %s ${word})"`,
];

it("re-quoting a command's words never changes its verdict", async () => {
  const plain = COMMANDS.filter(({ run }) => /^[\w\s./:@&|>=+-]+$/.test(run));
  const quotings = fc.array(fc.constantFrom(...QUOTINGS), { minLength: 7, maxLength: 7 });
  const property = fc.asyncProperty(fc.constantFrom(...plain), quotings, async (row, quotes) => {
    const words = row.run.split(" ").map((word, at) => (/^[\w./:@+-]+$/.test(word) ? quotes[at % 7](word) : word));
    expect((await (await sharedRepository(row.state)).run(words.join(" "))).verdict, words.join(" ")).toBe(row.expect);
  });
  await fc.assert(property, SEEDED);
});

it("no input crashes a guard", async () => {
  const project = await sharedRepository("red");
  const tokens = [...new Set(COMMANDS.flatMap(({ run }) => run.split(" "))), ..."\0\n\\'\"`(){}[]*$", "constructor"];
  const spliced = fc
    .tuple(fc.constantFrom(...COMMANDS), fc.nat(60), fc.nat(9), fc.constantFrom(...tokens, "$unset", "''"))
    .map(([{ run }, at, cut, token]) => run.slice(0, at) + token + run.slice(at + cut));
  const soup = fc.array(fc.constantFrom(...tokens)).map((words) => words.join(" "));
  const value = fc.oneof({ arbitrary: spliced, weight: 4 }, soup, fc.string({ unit: "binary" }), fc.jsonValue());
  const tool = fc.constantFrom("Bash", "Bash", "Bash", "PowerShell", "Write", "Edit", "NotebookEdit");
  const property = fc.asyncProperty(tool, value, fc.jsonValue(), async (name, subject, other) => {
    const { verdict } = await project.call(name, {
      command: subject,
      file_path: subject,
      content: other,
      edits: other,
    });
    expect(["allow", "ask", "deny"]).toContain(verdict);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 1000 });
});
