import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { OLDEST_CLIENT } from "../../src/host/client/version.ts";
import { clampAndReview, expectRefusal, put, verdicts } from "../e2e/support.ts";
import { bash, clientIn, createClient, PLUGIN_ROOT, read } from "../support/client/index.mjs";
import { needs } from "../support/needs.ts";
import { CLAMP, CONFIG, createProject } from "../support/project.ts";

/** `.ci/install-tools` installs these. */
function olderClient(version) {
  const folder = join(PLUGIN_ROOT, ".cache/clients", version);
  needs(`test -d '${folder}'`);
  const client = createClient({ program: clientIn(folder), env: { PAWL_RESIDENT: "on" } });
  onTestFinished(client.dispose);
  return client;
}

test("the oldest client installs Pawl as the manual says, and holds a ticket to its gates", async () => {
  const manual = readFileSync(join(PLUGIN_ROOT, "docs/install.md"), "utf8");
  expect(manual).toContain(`Claude Code ${OLDEST_CLIENT} or later`);
  expect(manual).toContain("claude plugin marketplace add <owner>/pawl\nclaude plugin install pawl@pawl\n");
  const client = olderClient(OLDEST_CLIENT);
  await client.install();
  const project = await createProject("planned", { config: `${CONFIG}approvals: [plan]\n` });
  project.pawl("implement");
  const script = [
    bash("pawl doctor && pawl implement"),
    read(project.path("src/math.js")),
    put(project, "src/math.js", CLAMP),
    ...clampAndReview(project),
  ];
  const { results } = await client.run({ cwd: project.root, prompt: "/pawl:approve", script, agents: verdicts() });
  expect(results[0].text).toContain(`✓ Claude Code: ${OLDEST_CLIENT}`);
  expectRefusal(results[2], /no failing test/, "pawl test");
  expect(project.status().phase).toBe("done");
});

test("where the client lacks what the mod needs, it steps aside with no error and the command hooks judge", async () => {
  const client = olderClient("2.1.325");
  const project = await createProject("idle");
  const log = join(client.root, "debug.log");
  const script = [put(project, "src/a.js", CLAMP)];
  const { results } = await client.run({ cwd: project.root, script, args: ["--debug-file", log] });
  expectRefusal(results[0], /no ticket is open/, "pawl quick");
  const logged = readFileSync(log, "utf8");
  expect(logged).toMatch(/hooks module pawl\S* session\.start settled/);
  expect(logged).not.toMatch(/\[(ERROR|WARN)\].* pawl:/);
});

test("doctor names a client that is too old to load the hooks", async () => {
  const client = olderClient("2.1.116");
  const project = await createProject("idle");
  const { results } = await client.run({ cwd: project.root, script: [bash("pawl doctor")] });
  expectRefusal(results[0], /✗ Claude Code: 2\.1\.116 is older than/, "claude update");
});
