import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { createProject, Project } from "../support/project.ts";
import { documented, runScript } from "./support.ts";

test.each(["--ci", "--local"])(
  "after pawl init %s and a ticket, the documented commands leave only the work",
  async (flag) => {
    const project = await createProject("off", { files: { "work/notes/.gitignore": "mine\n" } });
    const gitsOwn = () => [".git/config", ".git/info/exclude"].map((file) => project.read(file).trim());
    const before = { files: gitsOwn(), hooks: readdirSync(project.path(".git/hooks")) };
    project.write({ ".claude/pawl.yaml": "test:\n  command: node --test\n" }).must("init", flag);
    runScript(project, documented("Completion in an editor")[0]);
    if (flag === "--ci") project.commit();
    else project.write({ ".claude/pawl.schema.json": null });
    await project.advance("idle", "done");
    project.git("worktree", "add", "-q", "--detach", "../other");
    await new Project(project.path("../other"), project.env).type("pause");
    project.git("update-ref", "refs/pawl/claims/clamp", "HEAD");

    runScript(project, documented("From a repository")[0]);

    const left = readdirSync(project.root, { recursive: true });
    expect(left.filter((path) => /pawl/i.test(path))).toEqual([]);
    expect(readdirSync(project.path("work/clamp"))).toEqual(["plan.md", "review.md", "ticket.md"]);
    expect(project.read("work/notes/.gitignore")).toBe("mine\n");
    expect({ files: gitsOwn(), hooks: readdirSync(project.path(".git/hooks")) }).toEqual(before);
    expect(await project.guard({ run: "git commit --no-verify -m x" })).toEqual({ decision: "allow", reason: "" });
    expect(project.run("git", ["fsck", "--no-dangling"])).toMatchObject({ code: 0, out: "" });
  },
);
