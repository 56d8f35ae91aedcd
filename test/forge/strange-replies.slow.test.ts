import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { CONFIG, createProject } from "../support/project.ts";

const STRANGE = [
  ["", "an empty reply"],
  ["<html>Sign in</html>", "it is not JSON"],
  ["null", "not of the usual shape"],
  ['[{ "number": "1" }]', "not of the usual shape"],
  ['{ "url": "nowhere", "nameWithOwner": "a/b" }', "not of the usual shape"],
];

/** A project whose `program` prints the file named for its first two arguments, or else `other`. */
async function withBroken(program) {
  const project = await createProject("done", { config: `${CONFIG}ship:\n  command: ${program}\n` });
  project.write({ [`../bin/${program}`]: '#!/bin/sh\ncat "../replies/$1 $2" 2>/dev/null || cat ../replies/other\n' });
  project.env.PATH = project.path("../bin") + delimiter + project.env.PATH;
  return project;
}

function expectCause({ code, out }, cause) {
  expect(code).toBe(1);
  expect(out).toContain(cause);
  expect(out).toMatch(/^Next: check that `(gh|glab)` is up to date/m);
}

test.each([
  ["gh", ["ship"]],
  ["glab", ["ship"]],
  ["gh", ["ticket", "pull", "12"]],
])("a strange reply from %s to %j gives the cause and a remedy", async (program, command) => {
  const project = await withBroken(program);
  for (const [reply, cause] of STRANGE)
    expectCause(project.write({ "../replies/other": reply }).pawl(...command), cause);
});

test.each(["gh", "glab"])(
  "nothing counts as shipped when %s gives no address for the pull request",
  async (program) => {
    const project = await withBroken(program);
    project.write({
      "../replies/repo view": '{ "url": "https://github.localhost/a/b", "nameWithOwner": "a/b" }',
      "../replies/other": "[]",
    });
    expectCause(project.pawl("ship"), "not the address of a pull request");
    expect(project.status().pullRequest).toBeFalsy();
  },
);
