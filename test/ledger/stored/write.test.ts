// `npm run stored` writes this format's set to test/fixtures/stored. Otherwise it goes to a scratch folder.
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../../src/ledger/log.ts";
import { ADD, createProject, FAIL, PLUGIN_ROOT, scratchFolder, testFile } from "../../support/project.ts";
import { filesUnder, STORED, store } from "./sets.ts";

const config = `test:
  command: node --test
  timeout: 120
paths:
  generated: ["migrations/**"]
checks:
  lint: node --check src/math.js
git:
  base: main
  protected: [main, "release/*"]
limits:
  diffLines: 400
  reviewRounds: 2
budget:
  tokens: 500k
`;

/** As far as red, by way of a pause, an override and parked work. */
async function eventfulStart() {
  const project = await createProject("needs-test", { config });
  await project.type("pause", "a demo");
  await project.type("resume");
  await project.guard({ write: "src/early.js" });
  await project.type("override", "a sketch");
  expect((await project.guard({ write: "src/early.js" })).decision).toBe("allow");
  project.write({ "src/early.js": "export const early = true;\n" }).must("park");
  return project.advance("needs-test", "red");
}

async function doneAfterFailedRound() {
  const project = await (await eventfulStart()).advance("red", "reviewing");
  await project.review({ "code-reviewer": FAIL });
  project.write({ "test/nan.test.js": testFile("NaN gives the maximum", "assert.equal(math.clamp(NaN, 3), 3)") });
  project.pawl("test");
  project.write({ "src/math.js": `${ADD}export const clamp = (n, max) => (n < max ? n : max);\n` }).must("test");
  project.must("step", "done");
  await project.review();
  return project;
}

test.each([
  ["red", eventfulStart, "implementing"],
  ["done", doneAfterFailedRound, "done"],
])("a ticket in %s is stored with no path of this machine", async (name, build, phase) => {
  const project = await build();
  expect(project.status().phase).toBe(phase);
  const folder = join(
    process.env.npm_lifecycle_event === "stored" ? STORED : scratchFolder(),
    `v${FORMAT_VERSION}`,
    name,
  );
  store(project, folder);
  const paths = [`${tmpdir()}/`, PLUGIN_ROOT, process.execPath];
  expect(filesUnder(folder).filter((file) => paths.some((path) => readFileSync(file).includes(path)))).toEqual([]);
});
