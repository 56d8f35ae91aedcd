import { expect, test } from "vitest";
import { createProject } from "../../support/project.ts";

test("a worker of pawl run neither publishes its ticket nor starts another, and no agent starts a run", async () => {
  const project = await createProject("done");
  const decide = (commands) => Promise.all(commands.map(async (run) => (await project.guard({ run })).decision));
  const beyond = ["git push origin HEAD", "gh pr create", "pawl ship", "pawl claim other", "pawl quick x", "pawl run"];
  expect(await decide(beyond)).toEqual(["allow", "allow", "allow", "allow", "allow", "deny"]);
  project.env.PAWL_UNATTENDED = "1";
  expect(new Set(await decide([...beyond, "gh pr merge", "pawl accept clamp"]))).toEqual(new Set(["deny"]));
  expect(await decide(["pawl claim clamp", "pawl status"])).toEqual(["allow", "allow"]);
});
