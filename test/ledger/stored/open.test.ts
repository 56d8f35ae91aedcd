import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMAT_VERSION } from "../../../src/ledger/log.ts";
import { exemptions } from "../../../src/ticket/exemptions.ts";
import { parseSettings } from "../../../src/workspace/files/read-config.ts";
import { openWorkspace } from "../../../src/workspace/open.ts";
import { restore, STORED } from "./sets.ts";

const SETS = readdirSync(STORED);

test("there is a stored set for every format", () => {
  expect(SETS).toEqual(Array.from({ length: FORMAT_VERSION }, (_, index) => `v${index + 1}`).sort());
});

describe.each(SETS)("state in format %s", (set) => {
  test.each(["red", "done"])("keeps the config, the pause, the override and the parked work in %s", async (name) => {
    const project = restore(join(STORED, set, name));
    const { state, worktreeState, settings } = await openWorkspace(project.root, project.env);
    expect(settings).toMatchObject({ limits: { diffLines: 400, reviewRounds: 2 }, budget: { tokens: 500_000 } });
    expect(await parseSettings(project.read(".claude/pawl.yaml"))).toEqual(settings);
    expect(exemptions(state, worktreeState)).toEqual([
      expect.stringMatching(/^Override of .*src\/early\.js: a sketch$/),
      expect.stringMatching(/^Paused from \S+ until \S+: a demo$/),
    ]);
    expect(project.must("log")).toContain("red: test/clamp.test.js");
    project.must("unpark");
    expect(project.read("src/early.js")).toBe("export const early = true;\n");
  });

  test("a ticket in red keeps its tests frozen, and goes on to done", async () => {
    const project = restore(join(STORED, set, "red"));
    expect(project.status()).toMatchObject({
      phase: "implementing",
      ticket: "clamp",
      step: { index: 1, total: 1, cycle: "red" },
      paused: false,
      parked: ["src/early.js"],
    });
    expect((await project.guard({ write: "test/clamp.test.js" })).decision).toBe("deny");
    expect((await project.guard({ write: "src/math.js" })).decision).toBe("allow");
    await project.advance("red", "done");
    expect(project.status().phase).toBe("done");
    expect(project.must("log")).toMatch(/step committed as \w+ \(test-first\)/);
  });

  test("a done ticket keeps its pass and its rounds, verifies, ships and reopens", async () => {
    const project = restore(join(STORED, set, "done"));
    expect(project.status()).toMatchObject({ phase: "done", stale: false, review: { rounds: 2, findings: [] } });
    expect(project.must("log")).toContain("code-reviewer says fail: NaN passes through");
    project.must("verify");
    project.must("ship");
    expect(project.git("--git-dir=../origin.git", "rev-parse", "feat/clamp")).toBe(project.git("rev-parse", "HEAD"));
    project.must("amend", "--step", "Clamp infinity (AC1)");
    expect(project.status().step).toMatchObject({ index: 3, total: 3, cycle: "needs-test" });
  });
});
