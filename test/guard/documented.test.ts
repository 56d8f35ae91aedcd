import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

it("docs/gates.md has a row for each rule, and no other", () => {
  const rules = readdirSync("src/guard/rules")
    .filter((file) => file.startsWith("no-"))
    .map((file) => file.replace(".ts", ""));
  const rows = readFileSync("docs/gates.md", "utf8").match(/(?<=^\| `)no-[\w-]+/gm);
  expect(rows.sort()).toEqual(rules.sort());
});
