import { readFileSync } from "node:fs";

const fixture = (name) => readFileSync(new URL(`../fixtures/guards/${name}`, import.meta.url), "utf8");

/** spellings.txt has a heading such as `# idle deny`, then one command a line, with `⏎` for a line break. */
const spellings = fixture("spellings.txt")
  .split(/^# /m)
  .flatMap((section) => {
    const [heading, ...commands] = section.split("\n").filter(Boolean);
    const [state, expect] = heading?.split(" ") ?? [];
    return commands.map((command) => ({ state, expect, run: command.replaceAll("⏎", "\n") }));
  });

export const CORE_CASES = fixture("cases.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Tool calls with the verdict that docs/gates.md gives them (model-labelled). */
export const CASES = [...CORE_CASES, ...spellings];
