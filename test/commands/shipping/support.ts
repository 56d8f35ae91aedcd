import { onTestFinished } from "vitest";
import { startGitHub } from "../../support/github.mjs";
import { needs } from "../../support/needs.ts";
import { createProject, Project, scratchFolder } from "../../support/project.ts";

export const BRANCH = "feat/clamp";

/** A project whose origin is on the stand-in. `ship()` throws unless it succeeds. */
export async function onGitHub(state = "done", options = {}) {
  const project = await createProject(state, options);
  needs("gh --version");
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const origin = project.git("remote", "get-url", "origin");
  github.adopt(project.root);
  Object.assign(project.env, github.env);
  const ship = async () => {
    const { code, out } = await project.pawlAsync("ship");
    if (code !== 0) throw new Error(out);
    return out;
  };
  return { project, github, ship, origin, pushed: (branch = BRANCH) => github.tipOf("acme/math", branch) };
}

/** Another person's clone. */
export function colleague(project, origin, branch) {
  const clone = new Project(scratchFolder(), {
    ...project.env,
    GIT_AUTHOR_NAME: "Colleague",
    GIT_AUTHOR_EMAIL: "colleague@example.com",
  });
  clone.git("clone", "-q", "-b", branch, origin, ".");
  return clone;
}
