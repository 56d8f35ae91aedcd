import { expect, test } from "vitest";
import { ADD, createProject, PLAN, TICKET } from "../../support/project.ts";
import { agent, cloneOf } from "./story.ts";

const FINDING = { severity: "important", file: "src/math.js", line: 1, summary: "add joins strings" };

async function pushAndClone(project) {
  expect((await project.atTerminal("push", "--wip")).code).toBe(0);
  return cloneOf(project, "laptop");
}

test("a harden ticket attaches as one, and its finding needs a test", async () => {
  const project = await createProject();
  project.must("harden", "src/math.js");
  await project.review({ critic: { verdict: "fail", findings: [FINDING] } });
  const laptop = await pushAndClone(project);
  await agent(laptop, `pawl attach ${project.status().ticket}`);
  expect(laptop.status()).toMatchObject({
    lane: "harden",
    phase: "implementing",
    step: { index: 1, total: 1, cycle: "needs-test", title: FINDING.summary },
  });
});

test("a harden ticket with no review yet attaches ready for the critic", async () => {
  const project = await createProject();
  project.must("harden", "src/math.js");
  const laptop = await pushAndClone(project);
  await agent(laptop, `pawl attach ${project.status().ticket}`);
  laptop.must("review", "start");
  expect(laptop.status().review.awaiting).toEqual(["critic"]);
});

test("a quick ticket attaches as one, whatever its title and body say", async () => {
  const project = await createProject();
  project.must("quick", "Explain acceptance criteria", "--id", "explain");
  project.write({
    "README.md": "# Maths\n",
    "work/explain/ticket.md": "---\ntitle: Explain acceptance criteria\nkind: chore\n---\nIn my own words.\n",
  });
  project.must("step", "done");
  const laptop = await pushAndClone(project);
  await agent(laptop, "pawl attach explain");
  expect(laptop.status()).toMatchObject({ lane: "quick", phase: "reviewing" });
});

test("a trailer cannot move a ticket with a plan into the quick lane", async () => {
  const project = await createProject();
  project.git("switch", "-qc", "feat/clamp");
  project.write({ "work/clamp/ticket.md": TICKET, "work/clamp/plan.md": PLAN, "src/math.js": `// Adds.\n${ADD}` });
  project.commit("feat: clamp\n\nPawl-Ticket: clamp\nPawl-Lane: quick\nPawl-Step: 1\nPawl-Proof: quick");
  project.pawl("attach");
  expect(project.status()).toMatchObject({
    lane: "full",
    step: { title: "Clamp to the maximum", cycle: "needs-test" },
  });
});

test("deleting the criteria and the plan does not make a ticket quick", async () => {
  const project = await createProject("reviewing");
  project.write({ "work/clamp/ticket.md": "---\ntitle: Clamp\nlane: quick\n---\n", "work/clamp/plan.md": null });
  project.commit().git("push", "-q", "origin", "HEAD");
  const laptop = cloneOf(project, "laptop");
  expect(laptop.pawl("attach", "clamp").out).toContain("no acceptance criteria");
});
