// The whole output of the main commands, so that a change of wording is read as a whole. `vitest -u` renews it.
import { expect, test } from "vitest";
import { CLAMP, CLAMP_TEST, CONFIG, createProject, FAIL, PLAN, TICKET, testFile } from "../support/project.ts";

/** What differs from run to run, and what stands for it. */
const VARYING = [
  [/\b[0-9a-f]{7,}\b/g, "<hash>"],
  [/in \d+\.\d s/g, "in <time>"],
  [/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/g, "<date>"],
  // A failed test's own message, which depends on the version of Node.
  [/(^✗ .*\n)(^ {4}.*\n)+/gm, "$1    <message>\n"],
];

function transcriptOf(project) {
  const entries = [];
  const add = (heading, text) => entries.push(`${heading}\n${text.trimEnd()}\n`);
  return {
    add,
    run(...args) {
      const { code, out } = project.pawl(...args);
      add(`$ pawl ${args.join(" ")}`, code === 0 ? out : `${out}[exit ${code}]`);
    },
    async guard(call) {
      const { decision, reason } = await project.guard(call);
      add(`# ${call.run ?? `Write ${call.write}`}: ${decision}`, reason);
    },
    text() {
      const whole = entries.join("\n").replaceAll(project.root, "<root>");
      return VARYING.reduce((text, [pattern, standIn]) => text.replace(pattern, standIn), whole);
    },
  };
}

test("a full ticket, with its refusals and a failed review", async () => {
  const project = await createProject("idle", { config: `${CONFIG}ship:\n  command: "true"\n` });
  const { run, guard, add, text } = transcriptOf(project);
  run("status");
  await guard({ write: "src/math.js" });
  run("ticket", "new", "clamp");
  run("refine", "clamp");
  project.write({ "work/clamp/ticket.md": TICKET });
  run("refine", "clamp");
  run("implement");
  project.write({ "work/clamp/plan.md": PLAN });
  run("plan");
  run("implement");
  await guard({ write: "src/math.js" });
  run("step", "done");
  project.write({ "test/clamp.test.js": CLAMP_TEST });
  run("test");
  await guard({ write: "test/clamp.test.js" });
  await guard({ run: "git push" });
  run("status");
  project.write({ "src/math.js": CLAMP });
  run("test");
  run("step", "done");
  run("ship");
  run("review", "start");
  run("review", "finish");
  add("# The code reviewer's brief", (await project.launch("code-reviewer")).brief);
  add("$ pawl review finish", (await project.review({ "code-reviewer": FAIL })).out);
  run("status");

  project.write({ "test/nan.test.js": testFile("takes NaN for zero", "assert.equal(math.clamp(NaN, 3), 0)") });
  run("test");
  project.write({ "src/math.js": CLAMP.replace("min(n,", "min(n || 0,") });
  run("test");
  run("step", "done");
  add("$ pawl review finish", (await project.review()).out);
  run("ship");
  add("# The pull request", project.read("work/clamp/.pawl/pull-request.md"));
  run("verify");
  run("log");
  await expect(text()).toMatchFileSnapshot("output/full-ticket.txt");
});

test("setting up, the quick lane and the backlog", async () => {
  const project = await createProject("off");
  const { run, text } = transcriptOf(project);
  run("--help");
  run("status");
  run("init");
  project.commit("Add Pawl");
  project.write({ "work/clamp/ticket.md": TICKET });
  run("queue", "check", "clamp");
  run("queue");
  run("explain", "git commit --no-verify -m wip");
  run("quick", "Fix a typo");
  run("step", "done");
  project.write({ "README.md": "# Maths\n" });
  run("step", "done");
  run("ship");
  run("pause");
  await expect(text()).toMatchFileSnapshot("output/everyday.txt");
});
