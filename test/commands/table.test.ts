import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { COMMAND_NAMES, PERSONS_COMMANDS, readCommandCall } from "../../src/commands/table.ts";
import { SLASH_COMMANDS } from "../../src/host/hooks/slash-commands.ts";

const call = (line) => readCommandCall(line.split(" "));

test("the command line offers exactly the commands of the table", () => {
  const offered = createProgram().commands.flatMap((command) =>
    command.commands.length > 0 ? command.commands.map((each) => `${command.name()} ${each.name()}`) : command.name(),
  );
  expect(offered.toSorted()).toEqual(COMMAND_NAMES.toSorted());
});

test("every slash command counts as speaking for the person", () => {
  expect(PERSONS_COMMANDS).toEqual(expect.arrayContaining([...SLASH_COMMANDS.keys()]));
});

test.each([
  ["step done -m tidy", "step done"],
  ["queue", "queue board"],
  ["queue --json", "queue board"],
  ["queue ready", "queue ready"],
  ["-- pause", "pause"],
  ["step", undefined],
  ["constructor", undefined],
])("`pawl %s` is read as the command %s", (line, name) => {
  expect(call(line)?.name).toBe(name);
});

test.each([
  ["doctor", false],
  ["doctor --json --repair", true],
  ["budget clamp", false],
  ["budget clamp --tokens=900k", true],
])("whether `pawl %s` is for the person only: %s", (line, isPersons) => {
  expect(call(line).traits.personOnly !== undefined).toBe(isPersons);
});
