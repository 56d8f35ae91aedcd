import { readFileSync } from "node:fs";

const fixture = (name) => readFileSync(new URL(`../fixtures/guards/${name}`, import.meta.url), "utf8");

/** These have a heading such as `# idle deny`, then one command a line, with `⏎` for a line break. `@path` is a Write. */
const spellings = (fixture("spellings.txt") + fixture("everyday.txt")).split(/^# /m).flatMap((section) => {
  const [heading, ...commands] = section.split("\n").filter(Boolean);
  const [state, expect] = heading?.split(" ") ?? [];
  return commands.map((command) => ({
    state,
    expect,
    ...(command.startsWith("@") ? { write: command.slice(1) } : { run: command.replaceAll("⏎", "\n") }),
  }));
});

export const CORE_CASES = fixture("cases.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Tool calls with the verdict that docs/gates.md gives them (model-labelled). */
export const CASES = [...CORE_CASES, ...spellings];
