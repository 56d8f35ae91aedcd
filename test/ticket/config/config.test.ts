import { expect, test } from "vitest";
import { withDefaults } from "../../../src/ticket/config/config.ts";
import { classify } from "../../../src/ticket/config/paths.ts";
import { parseSettings } from "../../../src/workspace/files/read-config.ts";
import { CONFIG, createProject, TICKET } from "../../support/project.ts";

const configOf = async (text = "") => withDefaults(await parseSettings(CONFIG + text));

test.each([
  ["", ":1: `test` is missing"],
  ["test:\n  timeout: 5\n", ":1: `test`: give either `command` or `suites`"],
  [`${CONFIG}limits:\n  diffLines: many\n`, ":4: `limits.diffLines`"],
  [`${CONFIG}pths: {}\n`, ":3: unknown key `pths`"],
  [`${CONFIG}paths:\n  work: ../out\n`, ":4: `paths.work`"],
  [`${CONFIG}paths:\n  free:\n    - *.md\n`, ":5: "],
  ["test:\n\tcommand: x\n", ":2: "],
  [`${CONFIG}${CONFIG}`, ":3: "],
])("a config that is wrong is refused by line: %#", (text, message) =>
  expect(parseSettings(text)).rejects.toThrow(`.claude/pawl.yaml${message}`),
);

test("no-break spaces and old Mac line endings read like clean ones", async () => {
  expect(await parseSettings("test:\r\u00a0\u00a0command:\u00a0node\u00a0--test\r")).toEqual({
    test: { command: "node --test" },
  });
});

test("a key left empty keeps its default", async () => {
  expect(await configOf("checks:\nlimits:\n  diffLines:\n")).toMatchObject({ limits: { diffLines: 800 } });
});

test("each path is of exactly one kind", async () => {
  const config = await configOf();
  const kinds = {
    own: [".git/pawl/tickets/a/events.jsonl", "work/a/review.md", "work/a/activity.log", "work/a/.pawl/test.log"],
    document: ["work/a/ticket.md", "work/a/plan.md"],
    free: ["README.md", "test/notes.md", ".claude/agents/x.txt"],
    generated: ["test/__snapshots__/a.js.snap"],
    support: ["package.json", "api/uv.lock", "tests/conftest.py", "vitest.config.ts"],
    test: [
      "test/a.js",
      "src/a.test.tsx",
      "pkg/a_test.go",
      "app/tests.py",
      "spec/a_spec.rb",
      "src/test/java/ATest.java",
      "A.Tests/B.cs",
    ],
    source: ["src/a.js", "work/a/job.py", "work/job.py", "src/contest/latest.js", "Dockerfile"],
  };
  for (const [kind, paths] of Object.entries(kinds))
    expect(paths.map((path) => [path, classify(path, config)])).toEqual(paths.map((path) => [path, kind]));
});

test("narrowing the source frees the rest, and a list can extend the defaults or take files out", async () => {
  const config = await configOf('paths:\n  source: [src/, "!src/vendor"]\n  tests: [$defaults, checks]\n');
  expect(
    ["src/a.js", "src/vendor/b.js", "infra/a.tf", "checks/a.js", "test/a.js"].map((path) => classify(path, config)),
  ).toEqual(["source", "free", "free", "test", "test"]);
});

test("files with a byte order mark read like clean ones, and UTF-16 is named as the cause", async () => {
  const project = await createProject("planned", {
    config: `\ufeff${CONFIG}`,
    ticket: `\ufeff${TICKET}`,
    plan: "\ufeff## Steps\r\n- [ ] Clamp (AC1)\r\n",
  });
  project.write({ "work/clamp/plan.md": Buffer.from("\ufeff## Steps\n", "utf16le") });
  expect(project.pawl("plan")).toMatchObject({ code: 2, out: expect.stringContaining("plan.md is not UTF-8") });
});
