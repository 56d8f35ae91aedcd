import { dirname, join } from "node:path";
import { expect } from "vitest";
import { shellQuote } from "../../../src/util/text.ts";
import { Project } from "../../support/project.ts";

/** Runs a command as the agent does: the guards are consulted first, and must give the `expected` verdict. */
export async function agent(project, command, expected = "allow") {
  const { decision, reason } = await project.guard({ run: command });
  expect(`${decision} ${command}\n${reason}`).toMatch(new RegExp(`^${expected} `));
  if (decision === "deny") return reason;
  const { code, out } = project.run("sh", ["-c", command]);
  expect(code, `${command}\n${out}`).toBe(0);
  return out;
}

/** The guards ask, and the person says yes. */
export const agreed = (project, command) => agent(project, command, "ask");

/** The agent's command waits for the person, who types /pawl:approve, and the agent runs it again. */
export async function approved(project, command) {
  expect(project.run("sh", ["-c", command]).out).toContain("/pawl:approve");
  await project.type("approve");
  return agent(project, command);
}

/** The person types /pawl:repair. */
export const repaired = async (project) => (await project.type("repair")).hookSpecificOutput.additionalContext;

export async function writes(project, files) {
  for (const [write, content] of Object.entries(files))
    expect(await project.guard({ write, content })).toEqual({ decision: "allow", reason: "" });
  await project.edit(files);
}

/** One test-first step. */
export async function step(project, tests, source) {
  await writes(project, tests);
  const { out } = project.pawl("test");
  expect(project.cycle(), out).toBe("red");
  await writes(project, source);
  await agent(project, "pawl test");
  return agent(project, "pawl step done");
}

export async function begin(project, id, ticket, plan, { work = "work", flags = [], run = agent } = {}) {
  await writes(project, { [`${work}/${id}/ticket.md`]: ticket });
  await run(project, ["pawl", "refine", id, ...flags].map(shellQuote).join(" "));
  await writes(project, { [`${work}/${id}/plan.md`]: plan });
  await agent(project, "pawl plan && pawl implement");
}

export function cloneOf(project, name, ...flags) {
  const folder = dirname(project.root);
  project.git("clone", "-q", ...flags, join(folder, "origin.git"), join(folder, name));
  return new Project(join(folder, name), { ...project.env });
}

export async function ships(project) {
  expect((await project.guard({ run: "pawl ship" })).decision).toBe("allow");
  const { code, out } = await project.pawlAsync("ship");
  expect(code, out).toBe(0);
}
