import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { parseTicket } from "../../src/ticket/documents/ticket.ts";
import { backlog, finish, planFor, ready, testFor, toReview, worktree } from "../backlog/support.ts";
import { HOST, httpFailure, startGitHub } from "../support/github.mjs";
import { needs } from "../support/needs.ts";
import { Project } from "../support/project.ts";
import { githubToken } from "../util/secrets/made-up.ts";

const issue = (number, more = {}) => ({
  number,
  title: `Issue ${number}`,
  state: "open",
  html_url: `https://${HOST}/acme/math/issues/${number}`,
  body: "### Acceptance Criteria\r\n- [ ] It works\r\n",
  labels: [],
  ...more,
});

async function onGitHub(issues) {
  needs("gh --version");
  const project = await backlog({});
  const github = await startGitHub();
  onTestFinished(github.close);
  github.adopt(project.root);
  Object.assign(project.env, github.env);
  const numbered = ({ match }) => issues.find(({ number }) => number === +match[1]);
  github.rest("GET", /\/issues\/(\d+)$/, numbered);
  github.rest("PATCH", /\/issues\/(\d+)$/, (request) => Object.assign(numbered(request), request.body));
  github.rest("POST", /\/issues\/(\d+)\/assignees$/, (request) => Object.assign(numbered(request), request.body));
  github.rest("GET", /^\/user$/, () => ({ login: "test" }));
  github.rest("GET", /\/issues$/, ({ query }) => {
    const page = +query.get("page");
    const size = +query.get("per_page");
    return query.get("labels") === "ready" ? issues.slice((page - 1) * size, page * size) : [];
  });
  return { project, github };
}

const pulled = (project, id) => parseTicket(project.read(`work/${id}/ticket.md`), id);

describe("GitHub Issues", () => {
  it("pulls an issue as data, with its kind, priority and blockers, and never over an existing ticket", async () => {
    const title = '$(touch x): "a" #1\n---';
    const body = `\`\`\`\n## Steps\n\`\`\`\n${githubToken}\n## Acceptance criteria\n1. AC7: Keeps \`<!--\`\n2. Sorts\n<!--`;
    const labels = [{ name: "Bug" }, { name: "P0" }];
    const { project, github } = await onGitHub([
      issue(7, { title, body, labels, issue_dependencies_summary: { total_blocked_by: 2 } }),
    ]);
    github.rest("GET", /blocked_by$/, () => [issue(5), issue(6, { state: "closed" })]);
    expect((await project.pawlAsync("ticket", "pull", "#7")).out).toContain("Wrote work/gh-7/ticket.md");
    expect(pulled(project, "gh-7")).toMatchObject({
      title: '$(touch x): "a" #1 ---',
      kind: "bug",
      priority: 1,
      blockedBy: ["gh-5"],
      tracker: "github:acme/math#7",
      criteria: [{ id: "AC1", text: "Keeps `<!--`" }, { id: "AC2" }],
    });
    expect(project.read("work/gh-7/ticket.md")).not.toContain(githubToken);
    project.write({ "work/gh-7/ticket.md": "mine" });
    await project.pawlAsync("ticket", "pull", `https://${HOST}/acme/math/issues/7`);
    expect(project.read("work/gh-7/ticket.md")).toBe("mine");
  });

  it("leaves a draft, and says why, when an unclosed fence hides one of the issue's criteria", async () => {
    const { project } = await onGitHub([issue(7, { body: "## Acceptance criteria\n- Sorts\n```\n- Filters" })]);
    expect((await project.pawlAsync("ticket", "pull", "#7")).out).toContain("#7:3: this code fence is not closed");
    expect(ready(project)).toEqual([]);
  });

  it("pulls every page of ready issues, less pull requests, and leaves those with no criteria as drafts", async () => {
    const issues = Array.from({ length: 198 }, (_, at) => issue(at + 1));
    const { project } = await onGitHub([...issues, issue(199, { pull_request: {} }), issue(200, { body: null })]);
    expect((await project.pawlAsync("ticket", "pull", "--ready")).out).toMatch(/199 issues[\s\S]*criteria yet: gh-200/);
    expect(ready(project)).toHaveLength(198);
  });

  it("names a rate limit, a missing issue and an unreadable reply, and writes nothing", async () => {
    const { project, github } = await onGitHub([]);
    const pull = (...args) => project.pawlAsync("ticket", "pull", ...args);
    expect((await pull("--ready")).out).toContain("0 issues");
    expect((await pull("3")).code).toBe(1);
    expect((await pull()).code).toBe(2);
    github.rest("GET", /\/issues$/, () => null);
    expect((await pull("--ready")).out).toContain("a reply that Pawl cannot read");
    github.rest("GET", /\/issues$/, () => Promise.reject(httpFailure(403, "API rate limit exceeded")));
    expect((await pull("--ready")).out).toContain("rate limit is used up");
    expect(existsSync(project.path("work"))).toBe(false);
  });

  it("assigns on a claim, comments when stuck, and closes once, when the work lands, though the tracker fails at times", async () => {
    const issues = [issue(7)];
    const { project, github } = await onGitHub(issues);
    await project.pawlAsync("ticket", "pull", "7");
    const worker = worktree(project, "one");
    await worker.pawlAsync("claim", "gh-7");
    await worker.pawlAsync("stuck", "--why", "Ask @someone");
    expect(issues[0].assignees).toEqual(["test"]);
    expect(github.comments[0].body).toContain("```\nAsk @someone");
    await worker.pawlAsync("claim", "gh-7");
    worker.write({ "work/gh-7/plan.md": planFor("a") }).must("plan");
    worker.must("implement");
    worker.write({ "test/a.test.js": testFor("a") }).pawl("test");
    await toReview(worker, "a").review();
    let isDown = true;
    github.rest("GET", /\/issues\/7$/, () => (isDown ? Promise.reject(httpFailure(502, "Down")) : undefined));
    expect(await worker.pawlAsync("ship")).toMatchObject({ code: 0, out: expect.stringContaining("was not updated") });
    isDown = false;
    await worker.pawlAsync("ship");
    await worker.pawlAsync("ship");
    await project.pawlAsync("queue");
    expect(issues[0].state).toBe("open");
    expect(github.comments.filter(({ body }) => body.includes("Shipped in"))).toHaveLength(1);
    expect(github.pulls[0].body).toMatch(/^Closes acme\/math#7$/m);

    worker.git("push", "-q", "origin", "HEAD:main");
    isDown = true;
    expect((await project.pawlAsync("queue")).out).toContain("was not updated");
    isDown = false;
    await project.pawlAsync("queue");
    expect(issues[0].state).toBe("closed");
    issues[0].state = "open";
    await project.pawlAsync("queue");
    expect(issues[0].state).toBe("open");
  });

  it("takes an issue that ships with no claim, and leaves it open if it is reopened after the merge", async () => {
    const issues = [issue(7)];
    const { project } = await onGitHub(issues);
    await project.pawlAsync("ticket", "pull", "7");
    await project.pawlAsync("refine", "gh-7");
    project.write({ "work/gh-7/plan.md": planFor("a") }).must("plan");
    project.must("implement");
    project.write({ "test/a.test.js": testFor("a") }).pawl("test");
    await toReview(project, "a").review();
    await project.pawlAsync("ship");
    expect(issues[0]).toMatchObject({ state: "open", assignees: ["test"] });

    project.git("push", "-q", "origin", "HEAD:main");
    issues[0].state_reason = "reopened";
    expect((await project.pawlAsync("queue")).out).toContain("merged (1)");
    expect(issues[0].state).toBe("open");
  });
});

// Beads needs a Dolt server, so a script answers in its place. The real `bd` parses every command line that it got.
const STAND_IN = `#!/usr/bin/env node
const fs = require("node:fs");
fs.appendFileSync(__dirname + "/calls", JSON.stringify(process.argv.slice(2)) + "\\n");
process.stdout.write(fs.readFileSync(__dirname + "/reply"));
`;

describe("Beads", () => {
  const bead = {
    id: "bd-a1",
    title: "Add a",
    status: "open",
    priority: 0,
    issue_type: "task",
    acceptance_criteria: "- It works",
  };

  async function onBeads() {
    const project = await backlog({}, { queue: "tracker: beads, label: agents" });
    const bd = new Project(join(dirname(project.root), "bd"), project.env).write({ bd: STAND_IN });
    project.env = { ...project.env, PATH: bd.root + delimiter + project.env.PATH };
    return { project, bd, reply: (value) => bd.write({ reply: JSON.stringify(value) }) };
  }

  it("reads plain, wrapped and empty lists, and takes no reply for an error", async () => {
    const { project, bd, reply } = await onBeads();
    for (const empty of [[], null, { schema_version: 1, data: [] }]) {
      reply(empty);
      expect(project.must("ticket", "pull", "--ready")).toContain("0 issues");
    }
    bd.write({ reply: "" });
    expect(project.pawl("ticket", "pull", "--ready").out).toContain("an empty reply");
    const dependencies = [
      { id: "bd-z", status: "open", dependency_type: "blocks" },
      { id: "bd-y", dependency_type: "related" },
    ];
    reply({ schema_version: 1, data: [{ ...bead, dependencies }] });
    project.must("ticket", "pull", "bd-a1");
    expect(pulled(project, "bd-a1")).toMatchObject({
      priority: 1,
      blockedBy: ["bd-z"],
      criteria: [{ text: "It works" }],
    });
  });

  it("uses only commands and flags that the real bd accepts", async () => {
    needs("bd --help");
    const { project, bd, reply } = await onBeads();
    reply([bead]);
    project.must("ticket", "pull", "--ready");
    const worker = worktree(project, "one");
    worker.must("claim", "bd-a1");
    worker.must("stuck", "--why", "x");
    await finish(worker, "bd-a1");
    expect((await project.atTerminal("accept", "bd-a1", "--merge")).out).toContain("closed in the tracker");
    const calls = bd
      .read("calls")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(calls.map(([command]) => command)).toEqual(["ready", "update", "comments", "show", "close"]);
    const real = (args) => bd.run("bd", args.toSpliced(args.indexOf("--"), 0, "--help")).code;
    expect([...calls, ["ready", "--no-such-flag", "--"]].map(real)).toEqual([0, 0, 0, 0, 0, 1]);
  });
});
