import { afterAll, beforeAll, expect } from "vitest";
import { agent, bash, createClient, say, write } from "../support/client/index.mjs";
import { CLAMP, CLAMP_TEST, PASS, report } from "../support/project.ts";

/** Installs Pawl from a git URL for one file's tests. Gives a function that holds a conversation in a project. */
export function useInstalledPawl() {
  const client = createClient();
  beforeAll(() => client.install());
  afterAll(client.dispose);
  return (project, script, options = {}) => client.run({ cwd: project.root, script, ...options });
}

export const put = (project, file, content) => write(project.path(file), content);

export const REVIEWERS = [agent("pawl:code-reviewer"), agent("pawl:security-reviewer")];

/** The clamp ticket's one step, from its failing test to the end of its review. */
export const clampAndReview = (project) => [
  put(project, "test/clamp.test.js", CLAMP_TEST),
  bash("pawl test"),
  put(project, "src/math.js", CLAMP),
  bash("pawl test && pawl step done && pawl review start"),
  REVIEWERS,
  bash("pawl review finish"),
];

/** Scripts for the reviewers. Each gives its verdicts in turn, one each time it is started, and then passes. */
export const verdicts = (planned = {}) =>
  Object.fromEntries(
    ["code-reviewer", "security-reviewer", "critic"].map((name) => {
      const left = [...(planned[name] ?? [])];
      return [`pawl:${name}`, () => say(report(left.shift() ?? PASS))];
    }),
  );

/** The call failed, and the `Next:` line of its message holds `next`. */
export function expectRefusal(result, reason, next) {
  expect(result).toMatchObject({ isError: true, text: expect.stringMatching(reason) });
  expect(result.text.match(/^Next: .*/m)?.[0]).toContain(next);
}

export const remoteBranches = (project) =>
  project.git("--git-dir=../origin.git", "for-each-ref", "--format=%(refname:short)").split("\n");
