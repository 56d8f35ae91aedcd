import { expect, test } from "vitest";
import { firstBody, goalOf, withSection } from "../../src/forge/body.ts";
import { pageOf } from "../../src/git/remote.ts";
import { onGitHub } from "../commands/shipping/support.ts";
import { CLAMP, CONFIG, TICKET } from "../support/project.ts";

const STAMP = { isFinal: true, title: "Title", base: "main" };

test("the template, the title's template, a screenshot and an override all reach the pull request", async () => {
  const { project, github, ship } = await onGitHub("reviewing", {
    config: `${CONFIG}git:\n  title: "{kind}({id}): {title}"\n`,
    files: {
      ".github/PULL_REQUEST_TEMPLATE.md": "\ufeff## Summary\r\n<!-- Say why. -->\r\n\r\n## Checklist\r\n- [ ] Docs\r\n",
    },
    plan: "## Steps\n- [ ] Clamp (AC1)\n- [ ] Show it (visual: the slider stops)\n- [ ] Tidy (AC1)\n",
  });
  project
    .write({ "../shot.png": Buffer.from("\x89PNG\r\n\x1a\n", "latin1") })
    .must("step", "done", "--screenshot", "../shot.png");
  project.write({ "src/math.js": `// Tidy.\n${CLAMP}` }).pawl("step", "done");
  await project.type("override", "no time @team");
  project.must("step", "done");
  await project.review();
  await ship();

  const [{ title, body }] = github.pulls;
  const image = `https://github.localhost/acme/math/raw/${project.git("rev-parse", "HEAD")}/work/clamp/screenshots/step-2.png`;
  expect(title).toBe("feat(clamp): add a clamp function");
  expect(body).toMatch(
    /^## Summary\n\nKeep a number within bounds\.\n\n<!-- Say why\. -->\n\n## Checklist\n- \[ \] Docs\n/,
  );
  expect(body).toContain(`![the slider stops](${image})`);
  expect(body).toContain("Override of evidence for pawl step done: no time @\u2060team");
});

test("users' text stays text in the title and the body", async () => {
  const title = "--help $(touch pwned) `x` 'it'";
  const ticket = TICKET.replace("Add a clamp function", JSON.stringify(title)).replace(
    "A number",
    "a | b <img src=x> fixes #1",
  );
  const { project, github, ship } = await onGitHub("done", { ticket });
  await ship();
  expect(github.pulls[0].title).toBe(title);
  expect(github.pulls[0].body).toContain("a \\| b \\<img src=x\\> fixes #\u20601 above");
  expect(project.git("status", "--porcelain")).toBe("");
});

test("the goal can hold no command, link or marker", () => {
  expect(goalOf("## Goal\n/merge now\n\n<!-- pawl:end -->[a](b)\n## Other\nNo.")).toBe("\\/merge now\n\n\\[a\\](b)");
});

test("a huge ticket still fits, with its checks and verdicts", async () => {
  const ticket = TICKET.replace("gives the maximum.", "界".repeat(70_000));
  const { github, ship } = await onGitHub("done", { ticket });
  await ship();
  expect(github.pulls[0].body).toMatch(/red then green[\s\S]*\| code-reviewer \| pass \|/);
  expect(github.comments).toHaveLength(1);
});

test("what people wrote is never cut to make room", () => {
  const theirs = "x".repeat(60_000);
  const body = withSection(theirs, STAMP, () => "é row\n".repeat(5000));
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_000);
  expect(body).toMatch(/^x{60000}\n[\s\S]*é row\n\n… cut to fit.*\n\n<!-- pawl:end -->$/);
});

test("text after a marker whose end was deleted survives later updates", () => {
  const damaged = withSection("", STAMP, () => "first").replace("<!-- pawl:end -->", "Ours.");
  const body = withSection(
    withSection(damaged, STAMP, () => "second"),
    STAMP,
    () => "third",
  );
  expect(body).toMatch(/Ours\.[\s\S]*third/);
  expect(body).not.toContain("second");
});

test("the goal leads a template that has no summary outside its comments", () => {
  expect(firstBody("Goal.", "<!--\n## Summary\n-->\n## Checks")).toBe("Goal.\n\n<!--\n## Summary\n-->\n## Checks");
});

test.each(["## Goal", "**Goal**", "Goal\n===="])("the goal is read from under %j", (heading) => {
  expect(goalOf(`${heading}\nOne\nline.\n- Two.\n## Other\nNo.`)).toBe("One line.\n\n\\- Two.");
});

test("a comment in the goal's code does not end it", () => {
  expect(goalOf("## Goal\n```\n# run\n```\n\nIt fails.\n## Other")).toMatch(/It fails\.$/);
});

test("the goal never goes into a template's code or comment", () => {
  const above = "```\n# What to run\n```\n## Summary <!-- Say\nwhy. -->";
  expect(firstBody("Goal.", `${above}\n## Checks`)).toBe(`${above}\n\nGoal.\n\n## Checks`);
});

test.each([
  ["git@github.com:acme/math.git", "https://github.com/acme/math"],
  ["ssh://git@example.com:2222/group/sub/math.git/", "https://example.com/group/sub/math"],
  ["https://me:token@example.com:8443/acme/math", "https://example.com:8443/acme/math"],
  ["/srv/git/math.git", undefined],
  ["file:///srv/git/math.git", undefined],
  ["C:/git/math.git", undefined],
])("the page of %s is %s", (url, page) => expect(pageOf(url)).toBe(page));
