import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fillTemplate } from "../../../src/ticket/config/templates.ts";
import { needs } from "../../support/needs.ts";
import { CLAMP, CLAMP_TEST, CONFIG, createProject, FAIL, PLAN, PLUGIN_ROOT, TICKET } from "../../support/project.ts";
import { onGitHub } from "../shipping/support.ts";
import { agent, begin, ships, step, writes } from "./story.ts";

const COMMITLINT = "node node_modules/@commitlint/cli/cli.js";
const SPACED = CLAMP.replace("(n, max) =>", "(n,   max) =>");
const hook = (project, script, name = "pre-commit") =>
  project.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });

function withCommitlint(project, config) {
  mkdirSync(project.path("node_modules"));
  symlinkSync(join(PLUGIN_ROOT, "node_modules/@commitlint"), project.path("node_modules/@commitlint"));
  const settings = { extends: ["@commitlint/config-conventional"], ...config };
  return project.write({ ".commitlintrc.json": JSON.stringify(settings) });
}

test("init learns the team's subject from commitlint, and every commit and the pull request's title pass it", async () => {
  const files = { ".github/pull_request_template.md": "## Checklist\n- [ ] Docs\n" };
  const { project, github } = await onGitHub("off", { files });
  withCommitlint(project, { rules: { "scope-empty": [2, "never"] } }).commit("chore(repo): add commitlint");
  project.git("push", "-q");
  hook(project, `${COMMITLINT} --edit "$1"`, "commit-msg");
  await agent(project, "pawl init");
  project.write({ ".claude/pawl.yaml": `${project.read(".claude/pawl.yaml")}  branch: "{kind}/{id}-{slug}"\n` });

  await begin(project, "PROJ-123", TICKET, `## Steps\n- [ ] Clamp ${"a very long way down ".repeat(8)}(AC1)\n`);
  await step(project, { "test/clamp.test.js": CLAMP_TEST }, { "src/math.js": CLAMP });
  await project.review({ "code-reviewer": FAIL });
  await agent(project, "pawl step exempt --why 'only a comment'");
  await writes(project, { "src/math.js": `// NaN stays NaN.\n${CLAMP}` });
  await agent(project, "pawl test && pawl step done");
  await project.review();
  await ships(project);

  expect(project.git("log", "--format=%s", "--reverse", "main..").split("\n")).toEqual([
    "feat(PROJ-123): clamp a very long way down a very long way down a very",
    "docs(PROJ-123): record the review of PROJ-123",
    "fix(PROJ-123): `NaN` passes through",
    "docs(PROJ-123): record the review of PROJ-123",
  ]);
  expect(github.pulls[0]).toMatchObject({
    title: "feat(PROJ-123): add a clamp function",
    head: { ref: "feat/PROJ-123-add-a-clamp-function" },
    body: expect.stringContaining("## Checklist\n- [ ] Docs"),
  });
});

test("awkward titles make subjects that commitlint takes", async () => {
  const project = withCommitlint(await createProject(), {});
  const titles = ["API keys expire", "Élan Is Kept", "README", "Wait for it...", "A", "404 Page", "OAuth `x` works."];
  for (const title of titles) {
    const subject = fillTemplate("{kind}: {title}", { id: "x", kind: "bug", title });
    project.git("commit", "-q", "--allow-empty", "-m", subject);
  }
  expect(project.run("sh", ["-c", `${COMMITLINT} --from origin/main`])).toMatchObject({ code: 0, out: "" });
});

test("the formatter runs before the fingerprint, so one run is enough", async () => {
  const project = await createProject("red", { config: `${CONFIG}checks:\n  format: sed -i 's/,   /, /' {files}\n` });
  project.write({ "src/math.js": SPACED });
  await agent(project, "pawl test && pawl step done");
  expect(project.git("show", "HEAD:src/math.js")).toBe(CLAMP.trimEnd());
  expect(project.must("log").match(/tests passed/g)).toHaveLength(1);
});

const REFORMAT = "sed -i 's/,   /, /' src/math.js";

test.each([
  ["stages what it rewrites", `${REFORMAT}; git add src/math.js`],
  ["leaves what it rewrites unstaged", REFORMAT],
  ["rewrites and rejects", `${REFORMAT}; git diff --quiet`],
])("when a pre-commit hook %s, the rewritten files are tested and committed", async (_, script) => {
  const project = hook(await createProject("red"), script).write({ "src/math.js": SPACED });
  await agent(project, "pawl test && pawl step done");
  expect(project.git("show", "HEAD:src/math.js")).toBe(CLAMP.trimEnd());
  expect(project.must("log").match(/tests passed/g)).toHaveLength(2);
  expect([project.git("rev-list", "--count", "main.."), project.git("status", "--porcelain")]).toEqual(["1", ""]);
});

test.each([
  ["rejects the commit", "echo 'no console.log, please'; exit 1", /no console.log, please/],
  ["breaks the code", "sed -i s/Math.min/Math.max/ src/math.js; git add src/math.js", /clamps to the maximum/],
])("when a pre-commit hook %s, nothing is committed, ticked or lost", async (_, script, reason) => {
  const project = hook(await createProject("green"), script);
  expect(project.pawl("step", "done")).toMatchObject({ code: 1, out: expect.stringMatching(reason) });
  expect(project.git("rev-list", "--count", "main..")).toBe("0");
  expect([project.read("work/clamp/plan.md"), project.read("test/clamp.test.js")]).toEqual([PLAN, CLAMP_TEST]);
  expect(project.git("diff", "--cached")).not.toContain("[x]");

  await writes(hook(project, "true"), { "src/math.js": CLAMP });
  await agent(project, "pawl test && pawl step done");
  expect(project.git("show", "HEAD:work/clamp/plan.md")).toContain("[x]");
});

test("a hook that reformats Markdown leaves the review passed and the tree clean", async () => {
  const project = await createProject("green");
  hook(
    project,
    "for f in work/clamp/*.md; do grep -q fmt $f || printf '\\n<!-- fmt -->\\n' >> $f; done; git diff --quiet",
  );
  await agent(project, "pawl step done");
  expect((await project.review()).code).toBe(0);
  expect([project.status().phase, project.git("status", "--porcelain")]).toEqual(["done", ""]);
});

const KEYS = {
  ssh(project) {
    needs("command -v ssh-keygen");
    project.run("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", project.path("../key")]);
    project.write({ "../signers": `test@example.com ${project.read("../key.pub")}` });
    project.git("config", "gpg.format", "ssh");
    project.git("config", "user.signingKey", project.path("../key"));
    project.git("config", "gpg.ssh.allowedSignersFile", project.path("../signers"));
  },
  gpg(project) {
    needs("gpg --version");
    project.run("gpg", ["--batch", "--passphrase", "", "--quick-gen-key", "Test <test@example.com>", "ed25519"]);
    onTestFinished(() => void project.run("gpgconf", ["--kill", "gpg-agent"]));
  },
};

test.each(Object.keys(KEYS))("commits are signed with the person's %s key", async (kind) => {
  const project = await createProject("green");
  KEYS[kind](project);
  project.git("config", "commit.gpgSign", "true");
  project.git("config", "log.showSignature", "true");
  await agent(project, "pawl step done");
  await project.review();
  await agent(project, "git push -q origin HEAD");
  expect(project.git("log", "--no-show-signature", "--format=%G?", "main..")).toBe("G\nG");
});
