import { expect, test } from "vitest";
import { LARGEST_SCANNED_BYTES } from "../../../src/util/secrets/contents.ts";
import { onGitHub } from "../../commands/shipping/support.ts";
import { needs } from "../../support/needs.ts";
import { createProject } from "../../support/project.ts";
import { githubToken } from "./made-up.ts";

const SETTINGS = `token=${githubToken}\n`;
const WIDE = Buffer.from(`\ufeff${SETTINGS}`, "utf16le");

async function quickTicket(files = {}) {
  const project = await createProject("idle", { files });
  project.must("quick", "Add settings");
  return project;
}

async function expectKeptOut(project, place) {
  expect(project.pawl("step", "done").out).toContain(`a secret would be committed: ${place} (github)`);
  expect((await project.guard({ run: "git add -A && git commit -m x" })).reason).toContain(`${place} holds a secret`);
  project.git("add", "-A");
  expect((await project.guard({ run: "git commit -m x" })).reason).toContain(`${place} holds a secret`);
  project.commit();
  expect((await project.guard({ run: "git push origin HEAD" })).reason).toContain(`would be pushed: ${place}`);
}

test.each(["-diff", "diff=hidden", "working-tree-encoding=UTF-16"])(
  "a secret in a file marked %s is kept from a step, a commit and a push",
  async (attribute) => {
    const project = await quickTicket({ ".gitattributes": `*.conf ${attribute}\n` });
    project.git("config", "diff.hidden.textconv", "true");
    await expectKeptOut(project.write({ "prod.conf": attribute.endsWith("16") ? WIDE : SETTINGS }), "prod.conf:1");
  },
);

test("so is one in Git LFS", async () => {
  needs("git lfs version");
  const project = await quickTicket({ ".gitattributes": "*.conf filter=lfs diff=lfs -text\n" });
  project.git("lfs", "install", "--local");
  await expectKeptOut(project.write({ "prod.conf": WIDE }), "prod.conf:1");
  expect(project.git("show", "HEAD:prod.conf")).toContain("oid sha256:");
});

test("so is one in an ignored folder that is added by force", async () => {
  const project = (await quickTicket()).write({ "dist/prod.conf": WIDE });
  expect((await project.guard({ run: "git add -f dist && git commit -m x" })).reason).toContain("dist/prod.conf:1");
});

test("a file that already holds a secret may be moved and edited", async () => {
  const project = await quickTicket({ "old.conf": SETTINGS, "same.conf": WIDE });
  project.write({ "old.conf": null, "new.conf": `${SETTINGS}debug=1\n`, "same.conf": null, "moved.conf": WIDE });
  expect(project.must("step", "done")).toContain("is committed");
});

test("a merge answers for what its resolution adds, and not for what it brings in", async () => {
  const project = await quickTicket();
  const branch = project.git("branch", "--show-current");
  project.write({ "README.md": "ours\n" }).commit().git("switch", "-q", "main");
  project.write({ "README.md": "theirs\n", "theirs.conf": WIDE }).commit().git("switch", "-q", branch);
  project.run("git", ["merge", "main"]);
  project.write({ "README.md": "both\n" });
  expect((await project.guard({ run: "git commit -am x" })).decision).toBe("allow");
  project.write({ "README.md": SETTINGS });
  expect((await project.guard({ run: "git commit -am x" })).reason).toContain("README.md:1 holds a secret");
});

test.each([
  ["reviewing", "docs/index.md"],
  ["red", "work/clamp/screenshots/step-1.png"],
])("in %s, a commit of documents is refused for a secret in %s, until it is taken out", async (state, path) => {
  const project = (await createProject(state)).write({ [path]: WIDE });
  const head = project.git("rev-parse", "HEAD");
  const backUp = async () => (await project.atTerminal("push", "--wip")).out;
  expect(await backUp()).toContain(`a secret would be committed: ${path}:1`);
  expect(project.git("rev-parse", "HEAD")).toBe(head);
  project.write({ [path]: "Clean.\n" });
  expect(await backUp()).toContain("Pushed");
});

test("a file past the limit is named at the commit, at the push and in the pull request", async () => {
  const { project, github, ship } = await onGitHub("green");
  const named = "Not scanned for secrets: big.bin (over 50 MB).";
  project.write({ "big.bin": Buffer.alloc(LARGEST_SCANNED_BYTES + 1) }).must("test");
  const tool_input = { command: "git add -A && git commit -m x" };
  expect(await project.hook("guard-bash", "pre-bash", { tool_input })).toEqual({ systemMessage: `pawl: ${named}` });
  expect(project.must("step", "done")).toContain(named);
  await project.review();
  expect(await ship()).toContain(named);
  expect(github.pulls[0].body).toContain(named);
  expect(github.pulls[0].body).not.toContain("none found");
});

test("the pull request does not say none found of a secret that was pushed by hand", async () => {
  const { project, github, ship } = await onGitHub("reviewing");
  project.write({ "docs/keys.md": WIDE }).commit().write({ "docs/keys.md": null }).commit();
  project.git("push", "-q", "origin", "HEAD");
  await project.review();
  await ship();
  expect(github.pulls[0].body).toContain("| Secrets | **1 found** in this branch's commits |");
});
