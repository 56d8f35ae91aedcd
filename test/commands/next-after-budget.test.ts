import { expect, test } from "vitest";
import { createProject } from "../support/project.ts";

test("once a ticket with a spent budget is handed over, the next move is the person's", async () => {
  const project = await createProject("red");
  await project.atTerminal("budget", "--tool-calls", "1");
  await project.edit({ "README.md": "# One\n" });
  await project.edit({ "README.md": "# Two\n" });
  expect(project.status().next).toContain("pawl stuck");

  project.must("stuck", "--why", "out of budget");
  expect(project.status().next).not.toContain("pawl stuck");
  expect(project.status().next).toContain("`pawl budget clamp --tool-calls <more>`");

  await project.atTerminal("budget", "clamp", "--tool-calls", "100");
  expect(project.status().next).toContain("`pawl claim clamp`");
  expect(project.must("claim", "clamp")).toContain("write the code");
});
