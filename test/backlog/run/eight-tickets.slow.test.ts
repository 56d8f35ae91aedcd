import { expect, test } from "vitest";
import { bash, named, say, stall, withUsage, write } from "../../support/client/index.mjs";
import { backlog, board, testFor } from "../support.ts";
import { diligent, unattended, until, workerOn, worktreeOf } from "./support.ts";

const sharing = (id) => `scope: [src/shared.js, src/${id}.js, test/${id}.test.js]`;
const TICKETS = {
  base: "priority: 1",
  left: `priority: 1\n${sharing("left")}`,
  right: `priority: 1\n${sharing("right")}`,
  sent: "priority: 1",
  dependent: "blockedBy: [base]",
  stuck: "",
  killed: "",
  costly: "budget: { tokens: 50k }",
};
const DRAFT = "export const draft = true;\n";

const statuses = (project) => Object.fromEntries(board(project).tickets.map(({ id, status }) => [id, status]));

async function asPerson(project, ...args) {
  const { code, out } = await project.atTerminal(...args);
  expect(code, out).toBe(0);
}

function mostAtOnce(out) {
  let now = 0;
  let most = 0;
  for (const [event] of out.matchAll(/worker started|: (finished|needs help|restarting)/g)) {
    now += event === "worker started" ? 1 : -1;
    most = Math.max(most, now);
  }
  return most;
}

test("three workers take eight tickets each to its right state, none twice and with no work lost", async () => {
  const project = await backlog(TICKETS, { queue: "accept: merge" });
  const start = project.git("rev-parse", "main");
  const draft = (place) => write(place.path("src/draft.js"), DRAFT);
  /** The first worker on the ticket makes this detour once its test is red. */
  const atRed = (id, red) => (place, attempt) => diligent(place, id, attempt > 1 ? {} : { red: () => red(place) });
  const sideBySide = (id) =>
    async function* (place) {
      await until(() => sessions.base && sessions.left && sessions.sent);
      yield* diligent(place, id);
    };
  const { run, sessions } = await unattended(project, {
    base: sideBySide("base"),
    left: sideBySide("left"),
    sent: sideBySide("sent"),
    stuck: atRed("stuck", (place) => [draft(place), bash('pawl stuck --why "Which unit?"'), say("I am stuck.")]),
    killed: atRed("killed", function* (place) {
      yield write(place.path("src/before-the-kill.js"), DRAFT);
      process.kill(workerOn(project, "killed").pid, "SIGKILL");
      yield stall();
    }),
    costly: atRed("costly", function* (place) {
      let result = yield withUsage({ output_tokens: 60_000 }, write(place.path("src/before-the-limit.js"), DRAFT));
      // The client writes a reply's usage to the transcript a moment after the reply.
      for (let n = 0; n < 50 && !result.context?.includes("spent its budget"); n++) result = yield bash("pawl status");
      yield named("overspent", draft(place));
      yield say("I cannot go on.");
    }),
  });

  const first = await run("--workers", "3");
  expect(statuses(project), first.out).toEqual({
    base: "finished",
    left: "finished",
    sent: "finished",
    killed: "finished",
    right: "overlapping",
    dependent: "blocked",
    stuck: "needs-help",
    costly: "needs-help",
  });
  expect(first.code).toBe(1);
  expect(mostAtOnce(first.out)).toBe(3);
  expect(sessions.costly[0].named.overspent.text).toContain("spent its budget");
  expect(project.git("rev-parse", "main"), "the run merges nothing").toBe(start);
  expect(project.git("ls-remote", "--heads", "origin")).toBe(`${start}\trefs/heads/main`);

  for (const id of ["base", "left", "killed"]) await asPerson(project, "accept", id);
  await asPerson(project, "budget", "costly", "--tokens", "200k");
  await asPerson(project, "reject", "sent", "--why", "Export it under a second name");

  const second = await run("--workers", "3");
  expect(second.code, second.out).toBe(0);
  expect(sessions.sent[1].prompt).toContain("Export it under a second name");
  expect(worktreeOf(project, "dependent").read("src/base.js")).toContain("base");
  for (const id of ["right", "dependent", "sent", "costly"]) await asPerson(project, "accept", id);

  const everyMerged = Object.fromEntries(Object.keys(TICKETS).map((id) => [id, "merged"]));
  expect(statuses(project)).toEqual({ ...everyMerged, stuck: "needs-help" });
  const workers = Object.fromEntries(Object.entries(sessions).map(([id, all]) => [id, all.length]));
  expect(workers).toEqual({ base: 1, left: 1, right: 1, dependent: 1, stuck: 1, sent: 2, killed: 2, costly: 2 });
  const sources = project.git("log", "--format=", "--name-only", "--no-merges", `${start}..main`, "--", "src");
  expect(sources.match(/[\w-]+(?=\.js)/g).sort()).toEqual(
    "base before-the-kill before-the-limit costly dependent killed left right sent sent-again".split(" "),
  );
  expect(worktreeOf(project, "stuck").read("src/draft.js")).toBe(DRAFT);
  expect(worktreeOf(project, "stuck").read("test/stuck.test.js")).toBe(testFor("stuck"));
}, 900_000);
