import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../support/needs.ts";
import { CLAMP, createProject, PLUGIN_ROOT } from "../support/project.ts";

// Each mount is made in a namespace of the test's own, and ends with its shell.
const READ_ONLY = 'mount --bind . "$PWD" && mount -o remount,ro,bind "$PWD" && cd "$PWD"';
const FULL =
  "mount -t tmpfs -o size=4m tmpfs ../small && cp -a . ../small && cd ../small && ! cat /dev/zero >.git/filler 2>&-";
const FULL_TMP = "mount -t tmpfs -o size=4k tmpfs ../small && export TMPDIR=$PWD/../small";

function under(project, fault, command, input = "") {
  mkdirSync(project.path("../small"), { recursive: true });
  const shell = ["sh", "-c", `${fault} && ${command}`];
  const options = { input, env: { ...project.env, CLAUDE_PLUGIN_ROOT: PLUGIN_ROOT } };
  if (!fault.startsWith("mount")) return project.run("sh", shell.slice(1), options);
  needs("unshare -rm mount -t tmpfs tmpfs /mnt");
  return project.run("unshare", ["-rm", ...shell], options);
}

const hook = (project, fault, name, payload) =>
  under(project, fault, `sh "$CLAUDE_PLUGIN_ROOT/hooks/launch.sh" ${name}`, JSON.stringify(payload));

function expectSignpost(out, cause) {
  expect(out).toMatch(new RegExp(`^pawl: ${cause}[^]*\\nNext: .+\\n$`));
  expect(out).not.toMatch(/\n\s+at |pawl doctor|crashed/);
}

test.each([
  ["a read-only disk", READ_ONLY, "the disk is read-only"],
  ["a full disk", FULL, "the disk is full"],
  ["a full temporary folder", FULL_TMP, "the disk is full"],
  ["a read-only temporary folder", FULL_TMP.replace("size=4k", "ro"), "the disk is read-only"],
  ["a disk with no room for another file", FULL_TMP.replace("size=4k", "nr_inodes=1"), "the disk is full"],
  ["a limit on the size of files", "ulimit -f 1", "a file has reached the size limit"],
  ["a missing temporary folder", "export TMPDIR=$PWD/../gone/too", "the temporary folder .* does not exist"],
])("with %s, a command gives the cause and a remedy, and works once that is fixed", async (_name, fault, cause) => {
  const project = (await createProject("red")).write({ "src/math.js": CLAMP });
  const { code, out } = under(project, fault, "pawl test");
  expectSignpost(out, cause);
  expect(code).toBe(2);
  project.must("test");
  project.must("step", "done");
  expect(readdirSync(project.path("work/clamp")).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("output that cannot be logged while the tests run is no crash", async () => {
  const project = await createProject("red");
  project.write({ "test/loud.test.js": 'for (let line = 0; line < 9000; line++) console.log("x".repeat(99));\n' });
  expectSignpost(under(project, "ulimit -f 400", "pawl test").out, "a file has reached the size limit");
});

test.each([
  ["read-only", READ_ONLY],
  ["full", FULL],
])("on a %s disk the guards refuse what they must, and let the agent look and make room", async (cause, fault) => {
  const project = (await createProject("red")).write({ "src/math.js": CLAMP });
  const guard = (command) => hook(project, fault, "guard-bash", { tool_name: "Bash", tool_input: { command } });
  const refused = guard("git commit -am x");
  // A hook refuses by its status or by its answer.
  const answer = refused.code === 2 ? undefined : JSON.parse(refused.out).hookSpecificOutput;
  expect(answer?.permissionDecision ?? "deny").toBe("deny");
  expectSignpost(answer ? `${answer.permissionDecisionReason}\n` : refused.out, `the disk is ${cause}`);
  expect(guard("df -h . && rm -rf dist")).toMatchObject({ code: 0, out: "" });
});

test("a hook that is no guard reports the disk, and blocks nothing", async () => {
  const project = (await createProject("red")).write({ "src/math.js": CLAMP });
  const tool_calls = [{ tool_name: "Write", tool_input: { file_path: join(project.root, "src/math.js") } }];
  const { code, out } = hook(project, READ_ONLY, "post-write", { session_id: "author", tool_calls });
  expect(code).toBe(1);
  expectSignpost(out, "the disk is read-only");
});

test("on a read-only disk, a project where Pawl has stored nothing yet can still be looked at", async () => {
  const project = await createProject("idle");
  expect(under(project, READ_ONLY, "pawl status").code).toBe(0);
  expectSignpost(under(project, READ_ONLY, "pawl quick Tidy").out, "the disk is read-only");
});
