import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { PLUGIN_ROOT } from "../support/project.ts";
import * as references from "./references.ts";
import { cliCommands, codeSpans, configKeys, filesIn, read } from "./support.ts";

const { unknownCalls, unknownCallsInSource, unknownFiles, unknownFlags, unknownKeys, unknownNames } = references;
const PROMPTS = ["skills", "agents", "commands"].flatMap((folder) => filesIn(folder, ".md"));
const PAGES = [...readdirSync(PLUGIN_ROOT).filter((file) => file.endsWith(".md")), ...filesIn("docs", ".md")];

const unknownIn = (text, file) =>
  [unknownCalls, unknownNames, unknownKeys, unknownFiles, references.unknownScripts].flatMap((find) =>
    find(text, file),
  );

test.each([...PROMPTS, ...PAGES, "evals/README.md"])("all that %s names exists", (file) => {
  expect(unknownIn(read(file), file)).toEqual([]);
});

test("each flag that a prompt names on its own exists", () => {
  expect(PROMPTS.flatMap((file) => unknownFlags(read(file)).map((flag) => `${file}: ${flag}`))).toEqual([]);
});

test("each command and slash command that a message names exists", () => {
  const unknown = filesIn("src", ".ts").flatMap((file) =>
    [...unknownCallsInSource(read(file)), ...unknownNames(read(file)).filter((name) => name.startsWith("/"))].map(
      (name) => `${file}: ${name}`,
    ),
  );
  expect(unknown).toEqual([]);
});

test.each([
  "`pawl stpe done`",
  "`pawl step finish`",
  "`pawl step done\n--coverd`",
  "`pawl status [--yaml]`",
  '```sh\n$ pawl test && pawl quick "a b" --nope\n```',
  "/pawl:explorer",
  "`pawl:nobody`",
  "`limits.lines: 3`",
  "`src/store/nothing.ts`",
  "`npm run nothing`",
  "[a](nothing.md)",
  "[a](install.md#nothing)",
])("a wrong reference is found: %j", (text) => {
  expect(unknownIn(text, "docs/install.md")).toHaveLength(1);
});

test("a wrong command in a message is found", () => {
  const source = 'say(`run \\`pawl log ${id} --all\\`, \\`pawl log ${id} --json\\`.`, "run `pawl undo`.")';
  expect(unknownCallsInSource(source)).toEqual(["pawl log ${id} --all", "pawl undo"]);
});

test("docs/commands.md has every command", () => {
  const spans = codeSpans(read("docs/commands.md"));
  const names = cliCommands().map(({ words }) => ["pawl", ...words].join(" "));
  expect(names.filter((name) => !spans.some((span) => `${span} `.startsWith(`${name} `)))).toEqual([]);
});

test("docs/configuration.md has every key", () => {
  const spans = codeSpans(read("docs/configuration.md"));
  const keys = configKeys().flatMap(({ key, isSection }) => (isSection ? [] : key));
  expect(keys.filter((key) => !spans.includes(key.replace(/^test\.suites\./, "")) && !spans.includes(key))).toEqual([]);
});
