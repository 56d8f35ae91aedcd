import { CLAMP, CLAMP_TEST, createProject, Project, scratchFolder } from "../../support/project.ts";

/** Commits `files` with the trailers that `pawl step done` would write, whether or not they are true. */
export function claim(project, number, files, { proof = "test-first", criteria = "AC1", ticket = "clamp" } = {}) {
  const trailers = `Pawl-Ticket: ${ticket}\nPawl-Step: ${number}\nPawl-Proof: ${proof}\nPawl-Criteria: ${criteria}`;
  return project.write(files).commit(`feat: step ${number}\n\n${trailers}`);
}

export const HONEST = { "src/math.js": CLAMP, "test/clamp.test.js": CLAMP_TEST };

export async function onBranch(options = {}, state = "idle") {
  const project = await createProject(state, options);
  project.git("switch", "-qc", "feat/clamp");
  return project;
}

export function onMain(project, files) {
  project.git("switch", "-q", "main");
  project.write(files).commit("Elsewhere").git("push", "-q");
  project.git("switch", "-q", "-");
}

export function freshClone(project, ...flags) {
  project.git("push", "-qf", "origin", "HEAD");
  const clone = new Project(scratchFolder(), { ...project.env });
  const origin = `file://${project.git("remote", "get-url", "origin")}`;
  clone.git("clone", "-q", "-b", project.git("branch", "--show-current"), ...flags, origin, ".");
  return clone;
}

export function verify(project, ...flags) {
  const { code, stdout, out } = project.pawl("verify", "--json", ...flags);
  if (code === 2 || !stdout) throw new Error(out);
  const report = JSON.parse(stdout);
  return { code, ...report, results: report.steps.map(({ result }) => result) };
}
