import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { fromShell } from "../../src/guard/disk.ts";
import { guard } from "../../src/host/hooks/guard.ts";
import { repositoryIn, sharedRepository } from "./repository.ts";

const verdicts = async (...answers) => (await Promise.all(answers)).map(({ verdict }) => verdict).join(" ");

it("judges a worktree by its own branch, wherever the command starts", async () => {
  const { git, run, write, home } = await repositoryIn("green");
  const other = join(home, "other");
  git("worktree", "add", "-q", other, "main");
  expect(
    await verdicts(run("git commit -am x"), run("git commit -am x", other), run("git -C ../other commit -am x")),
  ).toBe("allow deny deny");
  expect(await verdicts(run("cd ../app/src && git commit -am x", other), write("../other/src/math.js"))).toBe(
    "allow deny",
  );
  expect(await verdicts(run("rm ../app/.git/pawl/branches/*", other))).toBe("deny");
});

it("asks before a ticket's worktree is deleted", async () => {
  const { git, run } = await repositoryIn("planned");
  git("switch", "-q", "main");
  git("worktree", "add", "-q", "../other", "feat/clamp");
  expect(await verdicts(run("rm -rf ../other"), run("git worktree remove ../other"))).toBe("ask allow");
});

it("leaves nested and sibling repositories and submodules to their own config", async () => {
  const { git, run, write, put, home } = await repositoryIn("idle");
  git("clone", "-q", "../origin.git", "../sibling");
  git("-C", "../sibling", "rm", "-qr", ".claude");
  git("-C", "../sibling", "commit", "-qm", "off");
  git("-c", "protocol.file.allow=always", "submodule", "add", "-q", join(home, "sibling"), "vendor/lib");
  put("nested/a.js", "");
  git("init", "-q", "nested");
  for (const folder of ["../sibling", "vendor/lib", "nested"]) {
    expect(await verdicts(write(`${folder}/a.js`), run(`git -C ${folder} commit -nm x`))).toBe("allow allow");
  }
  expect(await verdicts(run("rm -rf vendor/lib"), run("sed -i 1d ../app/src/math.js", join(home, "sibling")))).toBe(
    "deny deny",
  );
});

it("judges a link by where a write lands, and deleting one by the link itself", async () => {
  const { root, home, run, write } = await repositoryIn("idle");
  symlinkSync(join(root, "src/math.js"), join(root, "notes.md"));
  symlinkSync(join(root, "src/later.js"), join(home, "dangling.md"));
  symlinkSync(root, join(home, "link"));
  expect(await verdicts(write("notes.md"), write("../dangling.md"), write("../link/src/é ü.js"))).toBe(
    "deny deny deny",
  );
  expect(await verdicts(run("rm notes.md"), run("rm ../link"), run("rm -r ../link/src"))).toBe("allow allow deny");
});

it("knows its own files in any case, and Git Bash's spelling of a drive", async () => {
  const { write } = await sharedRepository("red");
  expect(await verdicts(write(".Claude/Pawl.YAML"), write(".git/PAWL/x"), write("work/clamp/Review.md"))).toBe(
    "ask deny deny",
  );
  expect(fromShell("/c/Users/me", true)).toBe("c:/Users/me");
});

it("has no ticket on a detached HEAD, or before the first commit", async () => {
  const { git, run, write, root } = await repositoryIn("green");
  git("switch", "-q", "--detach");
  expect(await verdicts(write("src/math.js"), run("git commit -am x"), run("git push origin HEAD:x"))).toBe(
    "deny deny deny",
  );
  rmSync(join(root, ".git"), { recursive: true });
  git("init", "-q");
  expect(await verdicts(run("git add -A && git commit -m x"), run("git add .claude && git commit -m x"))).toBe(
    "deny ask",
  );
});

it("holds every tool to the same rules", async () => {
  const { call, root } = await sharedRepository("idle");
  const answers = await verdicts(
    call("Edit", { file_path: join(root, "src/math.js"), old_string: "add", new_string: "sum" }),
    call("NotebookEdit", { notebook_path: join(root, "a.ipynb"), new_source: "1" }),
    call("Monitor", { command: "git push" }),
    call("PowerShell", { command: "Set-Location src; if ($?) { & git.exe commit -m 'x' }" }),
    call("PowerShell", { command: "Remove-Item -Recurse -Force .\\src" }),
    call("PowerShell", { command: "git log | Select-String 'git push' 2>$null" }),
  );
  expect(answers).toBe("deny deny deny deny deny allow");
});

it("starts no git for an allowed edit or a command that only reads", async () => {
  const { root, env } = await sharedRepository("red");
  const withoutGit = (tool_name, tool_input) => guard({ tool_name, tool_input }, root, { ...env, PATH: "/nowhere" });
  expect(await withoutGit("Write", { file_path: join(root, "src/math.js"), content: "1" })).toBeUndefined();
  expect(await withoutGit("Write", { file_path: join(root, "test/new.test.js"), content: "1" })).toBeUndefined();
  expect(await withoutGit("Bash", { command: "git status && npm test | tail; sed -i 1d src/math.js" })).toBeUndefined();
  expect(JSON.stringify(await withoutGit("Bash", { command: "git commit -am x" }))).toMatch(
    /deny.*git could not be run/,
  );
});
