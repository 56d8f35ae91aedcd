import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, NODE_MODULES, statuses, env as toolsEnv } from "./support.ts";

const env = {
  // `npm test` describes Pawl's own package in these.
  ...Object.fromEntries(Object.entries(toolsEnv).filter(([name]) => !/^(npm_|VITEST)/i.test(name))),
  NX_DAEMON: "false",
  NX_NO_CLOUD: "true",
  TURBO_DAEMON: "false",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  npm_config_update_notifier: "false",
};
const json = JSON.stringify;
const ALL = { "packages/a/a.test.js > old": "failed", "packages/b/b.test.js > new": "passed" };

/** Package `b` depends on `a`, which has a failing test. */
function workspace({ scripts = {}, inA = {}, inB = {}, root = {}, files = {} } = {}) {
  const manifest = (name, own, more = {}) =>
    json({ name, version: "1.0.0", scripts: { test: "node --test", ...own }, ...more });
  const project = folder({
    "package.json": json({ name: "root", private: true, workspaces: ["packages/*"], scripts, ...root }),
    "packages/a/package.json": manifest("a", inA),
    "packages/a/a.test.js": `require("node:test")("old", () => { throw new Error("old"); });`,
    "packages/b/package.json": manifest("b", inB, { dependencies: { a: "1.0.0" } }),
    "packages/b/b.test.js": `require("node:test")("new", () => {});`,
    ...files,
  });
  return {
    ...project,
    run: (command, options = {}) => project.run(command, { env, ...options }),
    withoutPawl: (command) => spawnSync("sh", ["-c", command], { cwd: project.cwd, env, encoding: "utf8" }),
    has: (path) => existsSync(join(project.cwd, path)),
  };
}

function expectWhole(result) {
  expect(statuses(result), result.tail).toEqual(ALL);
  expect(result).toMatchObject({ outcome: "ran", exitCode: 1 });
}

describe("pnpm", () => {
  const files = { "pnpm-workspace.yaml": "packages:\n  - packages/*\nlinkWorkspacePackages: true\n" };

  test.each([
    "pnpm --color -r run test",
    "pnpm --filter './packages/*' test",
    "pnpm -F b... test",
    "pnpm recursive run test",
    "pnpm -r exec node --test",
    "npx --no-install pnpm --recursive --stream test",
    "npm test",
  ])("`%s` runs every package after a failure", async (command) => {
    expectWhole(await workspace({ files, scripts: { test: "pnpm -r test" } }).run(command));
  });

  test("runs a package whose folder is named `build` after a failure", async () => {
    const { run, cwd } = workspace({ files });
    renameSync(join(cwd, "packages/b"), join(cwd, "packages/build"));
    expect(statuses(await run("pnpm -r test"))).toEqual({
      "packages/a/a.test.js > old": "failed",
      "packages/build/b.test.js > new": "passed",
    });
  });

  test("runs the set-up of a later package", async () => {
    const { run, has } = workspace({ files, inB: { pretest: "touch prepared" } });
    expectWhole(await run("pnpm -r test"));
    expect(has("packages/b/prepared")).toBe(true);
  });

  test("stops, and says so, rather than run what waits for the tests", async () => {
    const { run, has } = workspace({ files, inA: { posttest: "touch shipped" } });
    const result = await run("pnpm -r test");
    expect(result.outcome).toBe("incomplete");
    expect(result.tail.split("\n").at(-1)).toBe(
      "A failure stopped the command after 1 of its 2 test runs. Pawl could not go on without also running `touch shipped`. Take that out of the test command, or give each package or runner a suite of its own in test.suites.",
    );
    expect(has("packages/a/shipped")).toBe(false);
  });

  test("takes a failure in the only selected package for an ordinary one", async () => {
    const result = await workspace({ files }).run("pnpm --filter a test && touch shipped");
    expect(result.outcome).toBe("ran");
  });

  test("is incomplete when a check between the packages fails", async () => {
    const result = await workspace({ files, inA: { posttest: "exit 1" } }).run("pnpm -r test");
    expect(result.outcome).toBe("incomplete");
  });

  test("narrows to a file in a later package", async () => {
    const result = await workspace({ files }).run("pnpm -r test", { filter: { files: ["packages/b/b.test.js"] } });
    expect(statuses(result)).toEqual({ "packages/b/b.test.js > new": "passed" });
    expect(result).toMatchObject({ outcome: "ran", exitCode: 0 });
  });
});

describe("npm, Yarn and npm-run-all", () => {
  const scripts = {
    "test:a": "cd packages/a && node --test",
    "test:b": "cd packages/b && node --test",
    pretest: "npm run test:a",
    test: "npm run test:b",
  };

  test.each(["npm test --workspaces", "npm test", "yarn workspaces run test", "run-s 'test:*'"])(
    "`%s` runs every package after a failure",
    async (command) => expectWhole(await workspace({ scripts }).run(command)),
  );

  test("Yarn Berry runs a package whose dependency failed", async () => {
    const { run, withoutPawl } = workspace({
      files: {
        "yarn.lock": "",
        ".yarnrc.yml":
          "nodeLinker: node-modules\nenableTelemetry: false\nenableNetwork: false\nenableImmutableInstalls: false\nglobalFolder: .yarn/global\n",
      },
    });
    const yarn = `node ${NODE_MODULES}/@yarnpkg/cli-dist/bin/yarn.js`;
    const install = withoutPawl(`${yarn} install`);
    expect(install.status, install.stdout).toBe(0);
    expectWhole(await run(`${yarn} workspaces foreach --all --topological run test`));
  });
});

describe.each([
  ["turbo run test", { "turbo.json": json({ tasks: { test: { dependsOn: ["^test"] } } }) }],
  ["nx run-many -t test", { "nx.json": json({ targetDefaults: { test: { dependsOn: ["^test"], cache: true } } }) }],
])("%s", (command, config) => {
  function repository(options = {}) {
    const files = { ...config, ".gitignore": ".turbo\n.nx\nnode_modules\n" };
    const project = workspace({ root: { packageManager: "npm@10.0.0" }, files, ...options });
    execFileSync("git", ["init", "-q"], { cwd: project.cwd });
    symlinkSync(NODE_MODULES, join(project.cwd, "node_modules"));
    return project;
  }

  test("runs a package whose dependency failed, and does not remember that as a success", async () => {
    const { run, withoutPawl } = repository();
    expectWhole(await run(command, { env: { ...env, TURBO_FORCE: "true" } }));
    if (command.startsWith("turbo")) expectWhole(await run(`${command} --force`));
    const own = withoutPawl(command);
    expect(own.stdout).toContain("not ok 1 - old");
    expect(own.status).toBeGreaterThan(0);
  });

  test("runs tests that its cache would have replayed", async () => {
    const { run, write, withoutPawl } = repository();
    write({ "packages/a/a.test.js": `require("node:test")("old", () => {});` });
    expect(withoutPawl(command).status).toBe(0);
    expect((await run(command)).tests).toHaveLength(2);
  });

  test("never starts a task that waits for the tests", async () => {
    const { run, write, has } = repository({ inA: { ship: "touch shipped" } });
    const tasks = { test: { dependsOn: ["^test"] }, ship: { dependsOn: ["test"] } };
    write(
      command.startsWith("nx") ? { "nx.json": json({ targetDefaults: tasks }) } : { "turbo.json": json({ tasks }) },
    );
    const result = await run(command.replace("test", "ship test"));
    expect(result.outcome, result.tail).toBe("incomplete");
    expect(has("packages/a/shipped")).toBe(false);
  });
});

test("Turborepo with a cache of the command's own is incomplete when it replays tests", async () => {
  const { run, cwd } = workspace({
    root: { packageManager: "npm@10.0.0" },
    files: { "turbo.json": json({ tasks: { test: {} } }), ".gitignore": ".turbo\n" },
  });
  execFileSync("git", ["init", "-q"], { cwd });
  const command = "turbo run test --filter b --cache=local:rw --cache-dir=.turbo/own";
  expect((await run(command)).outcome).toBe("ran");
  const replayed = await run(command);
  expect(replayed.outcome).toBe("incomplete");
  expect(replayed.tail).toMatch(/replayed b:test from its cache.*Add --force to the command\.$/);
});
