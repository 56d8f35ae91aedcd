import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { handleHook } from "../../src/host/hooks/dispatch.ts";
import { repositoryIn } from "./repository.ts";

/** The conversation stays on main, and the ticket's branch is checked out at `folder`. */
async function ticketElsewhere(folder) {
  const { git, root, env, commit } = await repositoryIn("needs-test");
  const other = join(root, folder);
  commit();
  git("switch", "-q", "main");
  git("worktree", "add", "-q", other, "feat/clamp");
  const hook = (name, fields = {}) => handleHook(name, { session_id: "one", ...fields }, root, env);
  const put = (path, text) => writeFileSync(join(other, path), text);
  const after = async (tool_name, tool_input) =>
    (await hook("post-write", { tool_name, tool_input }))?.hookSpecificOutput.additionalContext;
  return { other, hook, put, after };
}

it.each(["../beside", ".claude/worktrees/inside"])(
  "an edit in %s is logged there, and holds a stop",
  async (folder) => {
    const { other, hook, put, after } = await ticketElsewhere(folder);
    put("test/clamp.test.js", "x");
    await after("Write", { file_path: join(other, "test/clamp.test.js"), content: "x" });
    expect(readFileSync(join(other, "work/clamp/activity.log"), "utf8")).toMatch(/ write test\/clamp\.test\.js\n$/);
    expect(await hook("stop-gate", { session_id: "bystander" })).toBeUndefined();
    expect((await hook("stop-gate")).reason).toContain(`you changed code in ${other} that is not green`);
  },
);

it("names what a script changed in another worktree, but not what the person did", async () => {
  const { other, hook, put, after } = await ticketElsewhere("../beside");
  const script = () => after("Bash", { command: "cd ../beside && node generate.js" });
  put("src/theirs.js", "x");
  expect(await script()).toBeUndefined();
  put("src/theirs.js", "between turns");
  await hook("inject-state");
  put("src/math.js", "x");
  expect(await script()).toContain(`pawl: in ${other}, that changed src/math.js, which`);
});
