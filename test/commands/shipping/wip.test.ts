import { expect, test } from "vitest";
import { onGitHub } from "./support.ts";

// Put together here, so that no scanner takes this file for a leak.
const KEY = ["AKIA", "Q7R2M4N8", "P3T6W9ZB"].join("");

const pushWip = (project, ...flags) => project.atTerminal("push", "--wip", ...flags);

test("work in progress is pushed only with the person's yes, and uncommitted code stays behind", async () => {
  const { project, github, pushed } = await onGitHub("red");
  expect(await project.pawlAsync("push", "--wip")).toMatchObject({
    code: 1,
    out: expect.stringContaining("/pawl:approve"),
  });
  expect(pushed()).toBeUndefined();
  await project.type("approve");
  const { out } = await project.pawlAsync("push", "--wip");
  expect(out).toContain("Not committed, and so not pushed: test/clamp.test.js");
  expect(project.git("diff", "--name-only", "main", pushed())).toBe("work/clamp/plan.md\nwork/clamp/ticket.md");
  expect([github.pulls, project.cycle()]).toEqual([[], "red"]);
});

test("a draft says that it is unreviewed, and shipping turns it ready", async () => {
  const { project, github, ship } = await onGitHub("reviewing");
  await pushWip(project, "--draft");
  const [pull] = github.pulls;
  expect(pull).toMatchObject({ draft: true, body: expect.stringContaining("Work in progress") });
  await project.review();
  await ship();
  expect(github.pulls).toMatchObject([{ draft: false, body: expect.not.stringContaining("Work in progress") }]);

  pull.draft = true;
  await ship();
  expect(pull.draft).toBe(true);
  pull.draft = false;
  await pushWip(project, "--draft");
  expect(pull).toMatchObject({ draft: true, body: expect.stringContaining("Work in progress") });
});

test("a secret that a later commit took out stops both a backup and a shipment", async () => {
  const { project, ship, pushed } = await onGitHub("reviewing");
  project.write({ "docs/keys.md": `key = ${KEY}\n` }).commit();
  project.write({ "docs/keys.md": null }).commit();
  const { code, out } = await pushWip(project);
  expect([code, out]).toEqual([1, expect.stringMatching(/secret would be pushed: docs\/keys\.md:1/)]);
  expect(out).not.toContain(KEY);
  await project.review();
  await expect(ship()).rejects.toThrow("secret would be pushed");
  expect(pushed()).toBeUndefined();
});

test("nothing leaves a spike", async () => {
  const { project } = await onGitHub("idle");
  project.must("spike", "Try it");
  expect(project.pawl("push", "--wip")).toMatchObject({
    code: 1,
    out: expect.stringContaining("nothing from a spike"),
  });
  expect(project.pawl("ship").code).toBe(1);
});
