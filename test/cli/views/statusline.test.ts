import { expect, test } from "vitest";
import { loadView } from "../../../src/cli/views/load.ts";
import { pane } from "../../../src/cli/views/pane.ts";
import { plainText } from "../../../src/cli/views/view.ts";
import { ADD, createProject, FAIL } from "../../support/project.ts";

const paneOf = async ({ root, env }) => pane(await loadView(root, env)).map(plainText);

test("the status line follows a step from red to green to stale", async () => {
  const project = await createProject("red");
  const ending = () => project.must("statusline").replace("pawl clamp · refine plan [implement] review ship · ", "");
  expect(ending()).toBe("step 1/1 red\n");
  await project.advance("red", "green");
  expect(ending()).toBe("step 1/1 green\n");
  project.write({ "src/math.js": ADD });
  expect(ending()).toBe("step 1/1 stale\n");
  expect(project.must("statusline", "--color")).toContain("\u001b[33mstale");
  expect(project.must("statusline", "--columns", "40")).toBe("clamp · [implement] · step 1/1 stale\n");
});

test("the status line is empty where Pawl is off, and names a broken config", async () => {
  const project = await createProject("off");
  expect(project.must("statusline")).toBe("");
  project.write({ ".claude/pawl.yaml": "tset: 1\n" });
  expect(project.must("statusline")).toBe("pawl .claude/pawl.yaml:1: unknown key `tset`.\n");
});

test("the pane shows the plan, the verdicts and the open findings", async () => {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": FAIL });
  expect(await paneOf(project)).toEqual([
    "clamp  Add a clamp function",
    "Plan",
    "  ✓ Clamp to the maximum · 1 test red then green",
    "  ▸ NaN passes through",
    "Evidence",
    "  fail code-reviewer, round 1",
    "  pass security-reviewer, round 1",
    "  open F1 NaN passes through",
    expect.stringMatching(/^Next: write a test for "NaN passes through"/),
  ]);
});

test("the pane lists the tickets of other worktrees", async () => {
  const project = await createProject("red");
  project.git("worktree", "add", "-q", "../other", "main");
  expect(await paneOf({ ...project, root: project.path("../other") })).toEqual([
    "No ticket on this branch.",
    "Workers",
    "  clamp · implement · step 1/1 red",
    expect.stringMatching(/^Next: /),
  ]);
});
