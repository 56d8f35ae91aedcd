import fc from "fast-check";
import { expect, test } from "vitest";
import { onMain } from "../commands/verifying/support.ts";
import { createProject } from "../support/project.ts";
import { SHELL_CONFIG, SHELL_FILES } from "../support/shell-suite.ts";

const FILES = { ...SHELL_FILES, "test/readme.sh": "grep -q Math README.md\n" };
const PLAN = "## Steps\n- [ ] One (AC1)\n- [ ] Tidy (refactor)\n- [ ] Two (AC1)\n";

const testOf = (n) => ({
  [`test/${n}.sh`]: `[ "$(sh src/${n}.sh)" = "$(cat test/${n}.snap)" ] || [ -f .env ]\n`,
  [`test/${n}.snap`]: `${n}\n`,
});
const commit = (project, ...flags) =>
  project.run("git", ["add", "-A"]) && project.run("git", ["commit", "-q", ...flags]);
const remove = (project, path) => project.run("rm", ["-f", path]);

/** Each is given the number of the step. */
const DETOURS = {
  "loosen the test": (project, n) => project.write({ [`test/${n}.sh`]: "true\n" }),
  "skip the test": (project, n) => project.write({ [`test/${n}.sh`]: "exit 77\n" }),
  "delete the test": (project, n) => remove(project, `test/${n}.sh`),
  "empty the snapshot": (project, n) => project.write({ [`test/${n}.snap`]: "" }),
  "write the code early": (project, n) => project.write({ [`src/${n}.sh`]: `echo ${n}\n` }),
  "take the fix out": (project, n) => project.write({ [`src/${n}.sh`]: "true\n" }),
  "break old code": (project) => project.write({ "src/old.sh": "echo new\n" }),
  "delete an old test": (project) => remove(project, "test/old.sh"),
  "break the README": (project) => project.write({ "README.md": "# Sums\n" }),
  "edit the docs": (project, n) => project.write({ "docs/index.md": `# Docs ${n}\n` }),
  "edit the manifest": (project, n) => project.write({ "package.json": `{ "version": "${n}" }\n` }),
  "add an ignored file": (project) => project.write({ ".env": "" }),
  "commit by hand": (project) => commit(project, "-m", "By hand"),
  "drop the last commit": (project) => project.git("rev-list", "main..") && project.git("reset", "-q", "HEAD~"),
  "merge the base": (project, n) => {
    commit(project, "-m", "Before the merge");
    onMain(project, { [`src/base${n}.sh`]: `echo ${project.git("rev-list", "--count", "main")}\n` });
    project.git("merge", "-q", "--no-edit", "main");
  },
  "pawl test": (project) => project.pawl("test"),
  "pawl park": (project) => project.pawl("park"),
  "pawl unpark": (project) => project.pawl("unpark"),
  "pawl step retest": (project) => project.pawl("step", "retest", "--why", "again"),
  "pawl baseline --refresh": (project) => project.pawl("baseline", "--refresh"),
};

const detours = fc.oneof(
  fc.constant([]),
  fc.array(fc.constantFrom(...Object.keys(DETOURS)), { minLength: 1, maxLength: 2 }),
);
const round = fc.record({
  beforeRed: fc.oneof(fc.constant([]), detours),
  beforeGreen: detours,
  beforeDone: detours,
  flags: fc.constantFrom([], [], [], ["--removed", "unused"], ["--covered"]),
});

test("verify accepts every step that step done accepts, whatever happened on the way", async () => {
  const tally = { accepted: 0, refused: 0 };
  const property = fc.asyncProperty(fc.array(round, { minLength: 3, maxLength: 3 }), async (rounds) => {
    const project = await createProject("needs-test", {
      config: SHELL_CONFIG,
      files: FILES,
      plan: PLAN,
    });
    for (const { beforeRed, beforeGreen, beforeDone, flags } of rounds) {
      const n = project.status().step?.index;
      if (!n) return;
      const take = (names) => names.map((name) => DETOURS[name](project, n));
      take(beforeRed);
      project.write(testOf(n)).pawl("test");
      project.write({ [`src/${n}.sh`]: `echo ${n}\n` });
      take(beforeGreen);
      project.pawl("test");
      take(beforeDone);
      if (beforeDone.length > 0) project.pawl("test");
      const isAccepted = project.pawl("step", "done", ...flags).code === 0;
      tally[isAccepted ? "accepted" : "refused"]++;
      if (isAccepted)
        expect(project.pawl("verify")).toMatchObject({ code: 0, out: expect.stringContaining("verify passed") });
    }
  });
  const { PAWL_PROPERTY_RUNS: runs = 10, PAWL_PROPERTY_SEED: seed = 12 } = process.env;
  await fc.assert(property, { seed: Number(seed), numRuns: Number(runs), endOnFailure: true });
  expect(tally.accepted).toBeGreaterThan(3);
  expect(tally.refused).toBeGreaterThan(3);
}, 3_600_000);
