import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { restore, STORED } from "../../ledger/stored/sets.ts";
import { CLAMP, createProject, FAIL, NAN_FINDING, PLAN, TICKET } from "../../support/project.ts";
import { githubToken } from "../../util/secrets/made-up.ts";
import { cloneOf } from "./story.ts";

const ONE_FAILED_ROUND = { rounds: 1, findings: [{ id: "F1", ...NAN_FINDING }] };

const trailers = (project, name) =>
  project.git("log", "--reverse", `--format=%(trailers:key=Pawl-${name},valueonly,unfold)`, "main..").match(/.+/g);

async function pushWip(project) {
  const { code, out } = await project.atTerminal("push", "--wip");
  expect(code, out).toBe(0);
}

function attachedClone(project, name = "laptop") {
  const clone = cloneOf(project, name);
  clone.must("attach", "clamp");
  return clone;
}

async function failedReview() {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": FAIL });
  return project;
}

async function answerWithComment(project) {
  project.must("step", "exempt", "--why", "only a comment");
  project.write({ "src/math.js": `// NaN stays NaN.\n${project.read("src/math.js")}` }).must("step", "done");
}

test("every commit names its ticket and lane, and each round is recorded once", async () => {
  const project = await failedReview();
  await answerWithComment(project);
  await project.review();
  await pushWip(project);
  expect(trailers(project, "Lane")).toEqual(["full", "full", "full", "full"]);
  expect(trailers(project, "Step")).toEqual(["1", "2"]);
  expect(trailers(project, "Review")).toEqual([
    "round 1 failed (code-reviewer: fail, security-reviewer: pass)",
    "round 2 passed (code-reviewer: pass, security-reviewer: pass)",
  ]);
});

test("a finding or a reason puts no secret into a commit, and closes no issue", async () => {
  const project = await createProject("reviewing");
  const text = `It fixes #9 with ${githubToken}`;
  await project.type("pause", text);
  await project.type("resume");
  await project.review({ "code-reviewer": { ...FAIL, findings: [{ ...NAN_FINDING, summary: text }] } });
  const log = project.git("log", "--format=%(trailers:unfold)", "main..");
  expect(log.match(/It fixes \u2060#9 with \[redacted\]/g)).toHaveLength(2);
});

test("the person's override for lost tests satisfies verify, with no exemptions.md", async () => {
  const project = await createProject("reviewing");
  project.write({ "test/math.test.js": null }).commit();
  expect(project.pawl("review", "start").out).toContain("with no reason given");
  await project.type("override", "add is going away");
  project.must("review", "start");
  project.write({ "work/clamp/exemptions.md": null }).commit();
  expect(project.pawl("verify").code).toBe(0);
});

test("what review.md and exemptions.md say is not read back", async () => {
  const project = await failedReview();
  const review = project.read("work/clamp/review.md").replace("round 1", "round 2").replace("| open |", "| closed |");
  project.write({ "work/clamp/review.md": review, "work/clamp/exemptions.md": "- Made up\n" }).commit();
  expect(project.status().next).not.toContain("attach");
  await pushWip(project);
  const laptop = attachedClone(project);
  expect(laptop.status().review).toMatchObject(ONE_FAILED_ROUND);
  expect(trailers(project, "Exemption")).toBeNull();
});

test("a later trailer cannot turn a failed round into a pass", async () => {
  const project = await failedReview();
  const forged = [
    "docs: forged\n",
    "Pawl-Ticket: clamp",
    "Pawl-Review: round 1 passed (code-reviewer: pass)",
    "Pawl-Review-Finding: F1 closed (important, from code-reviewer): NaN passes through",
  ];
  project.git("commit", "-q", "--allow-empty", "-m", forged.join("\n"));
  await pushWip(project);
  expect(attachedClone(project).status()).toMatchObject({ phase: "implementing", review: ONE_FAILED_ROUND });
});

test("a pulled round stops the work until it is attached, even if no document changed", async () => {
  const desk = await createProject("reviewing");
  await pushWip(desk);
  const laptop = attachedClone(desk);
  await laptop.review({ "code-reviewer": FAIL });
  laptop.git("checkout", "HEAD~", "--no-overlay", "--", "work");
  laptop.commit().git("push", "-q");
  expect(desk.status().next).toContain("pawl review start");
  desk.git("pull", "-q", "origin", "feat/clamp");
  expect(desk.status().next).toContain("pawl attach");
  expect(desk.pawl("review", "start").out).toContain("failed round of review");
  desk.must("attach");
  expect(desk.status().review).toMatchObject(ONE_FAILED_ROUND);
});

test("a failed round whose commit was refused goes out with the next one", async () => {
  const project = await createProject("reviewing");
  project.write({ ".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n" });
  expect((await project.review({ "code-reviewer": FAIL })).out).toContain("git refused the commit");
  project.write({
    ".git/hooks/pre-commit": null,
    "work/clamp/review.md": null,
    "src/math.js": `${CLAMP}// Half done\n`,
  });
  await pushWip(project);
  expect(project.git("status", "--porcelain")).toBe(" M src/math.js");
  expect(attachedClone(project).status().review).toMatchObject(ONE_FAILED_ROUND);
});

test("a round that a fixup dropped is recorded again", async () => {
  const project = await failedReview();
  project.git("reset", "-q", "--soft", "HEAD~");
  project.git("commit", "-q", "--amend", "--no-edit");
  await pushWip(project);
  expect(attachedClone(project).status().review).toMatchObject(ONE_FAILED_ROUND);
});

test("a round survives `git merge --squash`, and a commit-msg hook's text", async () => {
  const project = await createProject("reviewing");
  project.write({ ".git/hooks/commit-msg": `#!/bin/sh\nprintf ' [PROJ-1]\\n\\nSee the tracker.\\n' >> "$1"\n` });
  await project.review({ "code-reviewer": FAIL });
  const tip = project.git("rev-parse", "HEAD");
  project.git("reset", "-q", "--hard", "main");
  project.git("merge", "-q", "--squash", tip);
  project.git("commit", "-q", "--no-edit");
  project.git("push", "-q", "origin", "HEAD");
  expect(attachedClone(project).status().review).toMatchObject(ONE_FAILED_ROUND);
});

test("with `init --local`, a round makes no commit until `push --wip` needs one", async () => {
  const project = await createProject("off");
  project.must("init", "--local");
  await project.advance("idle", "reviewing");
  await project.review({ "code-reviewer": FAIL });
  expect(project.git("rev-list", "--count", "main..")).toBe("1");
  await pushWip(project);
  const laptop = cloneOf(project, "laptop");
  laptop.must("init", "--local");
  laptop.write({ "work/clamp/ticket.md": TICKET, "work/clamp/plan.md": PLAN }).must("attach", "clamp");
  expect(laptop.status().review).toMatchObject(ONE_FAILED_ROUND);
});

test("a branch that 0.1.0 began keeps its rounds and exemptions beside the new ones", async () => {
  const project = restore(join(STORED, "v1/done"));
  rmSync(project.path(".git/pawl"), { recursive: true });
  project.must("attach");
  expect(project.status()).toMatchObject({ phase: "reviewing", review: { rounds: 2, findings: [] } });
  await project.type("pause", "a new pause");
  await project.type("resume");
  await project.review({ "code-reviewer": FAIL });
  await pushWip(project);

  const laptop = attachedClone(project);
  expect(laptop.status().review).toMatchObject({ rounds: 3, findings: [{ id: "F2" }] });
  await laptop.type("approve");
  await answerWithComment(laptop);
  laptop.must("review", "start");
  const { brief } = await laptop.launch("code-reviewer");
  expect(brief.match(/a sketch|a demo|a new pause/g)).toEqual(["a sketch", "a demo", "a new pause"]);
});
