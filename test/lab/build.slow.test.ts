import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { locateRepository } from "../../src/git/locate.ts";
import { buildFirst, builtOutputs } from "../../src/lab/build.ts";
import { withDefaults } from "../../src/ticket/config/config.ts";
import { PLUGIN_ROOT, Project, scratchEnv, scratchFolder } from "../support/project.ts";

const BIN = join(PLUGIN_ROOT, "node_modules/.bin");
const json = JSON.stringify;
const record = (name) => `echo ${name} >> "$BUILT"`;
const copies = (name) => `mkdir -p dist && cp src/* dist/ && ${record(name)}`;

/** A package that is built by copying `src` to `dist`. */
const library = (name, more = {}) => ({
  [`packages/${name}/package.json`]: json({
    name,
    version: "1.0.0",
    main: "dist/index.js",
    ...more,
    scripts: { build: copies(name), test: "node --test", ...more.scripts },
  }),
  [`packages/${name}/src/index.js`]: `exports.name = "${name}";\n`,
  [`packages/${name}/test/a.test.js`]: 'require("../src/index.js");\n',
});
const dependsOn = (name) => ({ dependencies: { [name]: "*" } });
const top = (more = {}) => ({
  "package.json": json({ name: "top", private: true, workspaces: ["packages/*"], ...more }),
});

/** `app` depends on `mid`, and `mid` on `zero`, so the order of their names is the wrong one to build in. */
const CHAIN = {
  ...top(),
  ...library("app", dependsOn("mid")),
  ...library("mid", dependsOn("zero")),
  ...library("zero"),
};
const APP_SUITE = { suites: [{ name: "app", cwd: "packages/app", command: "npm test" }] };
const NPM_TEST = { command: "npm test" };

function checkout(files, settings = APP_SUITE, { isPrivate = true } = {}) {
  const home = scratchFolder();
  const log = join(home, "built");
  const env = { ...scratchEnv(home), BUILT: log, npm_config_update_notifier: "false" };
  env.PATH = [BIN, env.PATH].join(delimiter);
  const project = new Project(join(home, "project"), env);
  project.write({ ".gitignore": "node_modules\ndist/\ngenerated\n*.tsbuildinfo\n.nx\n", ...files }).git("init", "-q");
  const runFolder = { root: project.root, env, isPrivate, notes: join(home, "notes") };
  const attempt = () => {
    project.git("add", "-A");
    const tree = project.git("write-tree");
    const repo = locateRepository(project.root, env);
    return buildFirst({ repo, config: withDefaults({ test: settings }), runFolder, tree, logFile: join(home, "log") });
  };
  /** Gives the names of what was built, in order. */
  const build = async () => {
    rmSync(log, { force: true });
    expect(await attempt()).toBeUndefined();
    return existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
  };
  return { project, runFolder, attempt, build, has: (path) => existsSync(project.path(path)) };
}

describe("a workspace with no task runner", () => {
  test.each([
    ["npm", { "package-lock.json": "{}" }],
    ["pnpm", { "pnpm-lock.yaml": "", "pnpm-workspace.yaml": "packages:\n  - packages/**\n" }],
    ["yarn", { "yarn.lock": "" }],
  ])("%s builds the siblings that the tested package depends on, in order", async (manager, files) => {
    const zero = library("zero", { scripts: { build: copies('"${npm_config_user_agent%%/*}"') } });
    const { build, runFolder } = checkout({ ...CHAIN, ...zero, ...files });
    expect(await build()).toEqual([manager, "mid"]);
    expect(builtOutputs(runFolder)).toEqual(["packages/mid/dist", "packages/zero/dist"]);
  });

  test("a package is built again only when something that it reads has changed", async () => {
    const { project, build } = checkout(CHAIN);
    await build();
    expect(await build()).toEqual([]);
    project.write({ "packages/zero/test/a.test.js": "", "packages/app/src/index.js": "", "README.md": "# Top\n" });
    expect(await build()).toEqual([]);
    project.write({ "packages/mid/src/index.js": "changed" });
    expect(await build()).toEqual(["mid"]);
    expect(project.read("packages/mid/dist/index.js")).toBe("changed");
    project.write({ "packages/zero/src/b.js": "" });
    expect(await build()).toEqual(["zero", "mid"]);
    project.write({ "tsconfig.base.json": "{}" });
    expect(await build()).toEqual(["zero", "mid"]);
  });

  test("output that someone else changed or removed is built again", async () => {
    const { project, build } = checkout(CHAIN);
    await build();
    project.write({ "packages/mid/dist/index.js": "from another branch" });
    expect(await build()).toEqual(["mid"]);
    project.write({ "packages/zero/dist": null });
    expect(await build()).toEqual(["zero"]);
  });

  test.each([
    ["is removed from the private checkout", true],
    ["is left among the person's files", false],
  ])("old output %s", async (_, isPrivate) => {
    const { build, has } = checkout({ ...CHAIN, "packages/zero/dist/old.js": "" }, APP_SUITE, { isPrivate });
    await build();
    expect(has("packages/zero/dist/old.js")).toBe(!isPrivate);
  });

  test("a failed build is named, vouches for nothing and is tried again", async () => {
    const broken = library("mid", {
      ...dependsOn("zero"),
      scripts: { build: "mkdir dist && echo no such type && false" },
    });
    const { attempt, runFolder } = checkout({ ...CHAIN, ...broken });
    const failure = { command: "cd packages/mid && npm run build", tail: expect.stringMatching(/^no such type$/m) };
    expect(await attempt()).toEqual(failure);
    expect(builtOutputs(runFolder)).toEqual(["packages/zero/dist"]);
    expect(await attempt()).toEqual(failure);
  });

  test("the output of a package that is no longer needed goes", async () => {
    const { project, build, runFolder, has } = checkout(CHAIN);
    await build();
    project.write(library("app", dependsOn("zero")));
    expect(await build()).toEqual([]);
    expect(builtOutputs(runFolder)).toEqual(["packages/zero/dist"]);
    expect(has("packages/mid/dist")).toBe(false);
  });

  test("a sibling that offers its source is not built, but what it depends on is", async () => {
    const mid = library("mid", { ...dependsOn("zero"), main: "src/index.js", types: "dist/index.d.ts" });
    expect(await checkout({ ...CHAIN, ...mid }).build()).toEqual(["zero"]);
  });

  test("packages that depend on each other are each built once", async () => {
    expect(await checkout({ ...CHAIN, ...library("zero", dependsOn("mid")) }).build()).toEqual(["zero", "mid"]);
  });

  test("a test at the root may import a package that no manifest lists", async () => {
    const files = { ...top(), ...library("zero"), ...library("other"), "test/a.test.js": 'require("zero");' };
    expect(await checkout(files, { command: "node --test" }).build()).toEqual(["zero"]);
  });

  test("a runner at the root gets what the packages with tests depend on", async () => {
    const unscripted = (name, sibling) => library(name, { ...dependsOn(sibling), scripts: { test: undefined } });
    const { project, build } = checkout(
      { ...CHAIN, ...top({ scripts: { test: "vitest" } }), ...unscripted("mid", "zero"), ...unscripted("app", "mid") },
      NPM_TEST,
    );
    project.write({ "packages/app/test": null });
    expect(await build()).toEqual(["zero"]);
  });

  test("a package that builds itself still has its siblings built", async () => {
    const app = library("app", { ...dependsOn("zero"), scripts: { pretest: "npm run build" } });
    const files = { ...CHAIN, ...app, "packages/app/test/a.test.js": 'require("../dist");' };
    expect(await checkout(files).build()).toEqual(["zero"]);
  });

  test("a workspace may lie in a subfolder", async () => {
    const files = Object.fromEntries(Object.entries(CHAIN).map(([path, text]) => [`web/${path}`, text]));
    const settings = { suites: [{ name: "app", cwd: "web/packages/app", command: "npm test" }] };
    expect(await checkout(files, settings).build()).toEqual(["zero", "mid"]);
  });

  test.each(["turbo run test", "nx run-many -t test", "pnpm -r build && vitest", "tsc -b && vitest"])(
    "nothing is built for the script `%s`",
    async (script) => {
      expect(await checkout({ ...CHAIN, ...top({ scripts: { test: script } }) }, NPM_TEST).build()).toEqual([]);
    },
  );
});

describe("a task runner", () => {
  const generates = (name) => `echo > generated && ${record(name)}`;
  const TASKS = {
    ...CHAIN,
    ...library("app", { ...dependsOn("zero"), scripts: { lint: record("lint") } }),
    ...library("schema", { scripts: { generate: generates("generate") } }),
  };
  const build = { dependsOn: ["^build", "schema#generate"], outputs: ["dist/**"] };
  const turbo = { build, generate: { outputs: ["generated"] }, test: { dependsOn: ["lint", "build"] }, lint: {} };

  test.each(["tasks", "pipeline"])("Turborepo's `%s` gives the order, and checks are left out", async (key) => {
    const { build } = checkout({ ...TASKS, "turbo.json": `// Comments are allowed.\n${json({ [key]: turbo })}` });
    expect(await build()).toEqual(["generate", "zero", "app"]);
  });

  test("a package's own turbo.json overrides the root's", async () => {
    const own = json({ extends: ["//"], tasks: { test: { dependsOn: ["^build"] } } });
    const { build } = checkout({ ...TASKS, "turbo.json": json({ tasks: turbo }), "packages/app/turbo.json": own });
    expect(await build()).toEqual(["generate", "zero"]);
  });

  test("Nx's defaults and project.json give the order", async () => {
    const generate = { outputs: ["{projectRoot}/generated"] };
    const targets = { build: { dependsOn: [{ projects: ["schema"], target: "generate" }] } };
    const { build } = checkout({
      ...TASKS,
      "nx.json": json({
        targetDefaults: { generate, test: { dependsOn: ["build"] }, build: { dependsOn: ["^build"] } },
      }),
      "packages/zero/project.json": json({ targets }),
    });
    expect(await build()).toEqual(["generate", "zero", "app"]);
  });

  test("Nx runs a target that no script stands for", async () => {
    const targets = { build: { command: copies("zero"), options: { cwd: "packages/zero" } } };
    const { project, build } = checkout({
      ...top(),
      ...library("app", dependsOn("zero")),
      ...library("zero", { scripts: { build: undefined } }),
      "nx.json": json({ targetDefaults: { test: { dependsOn: ["^build"] } } }),
      "packages/zero/project.json": json({ name: "zero", targets }),
    });
    mkdirSync(project.path("node_modules/.bin"), { recursive: true });
    symlinkSync(join(PLUGIN_ROOT, "node_modules/nx"), project.path("node_modules/nx"));
    project.write({ "node_modules/.bin/nx": `#!/bin/sh\nexec "${BIN}/nx" "$@"\n` });
    expect(await build()).toEqual(["zero"]);
    expect(project.read("packages/zero/dist/index.js")).toContain("zero");
  });
});

describe("a single package", () => {
  const single = (imported, scripts = {}) => ({
    "package.json": json({
      name: "one",
      main: "dist/index.js",
      scripts: { build: copies("one"), test: "node --test", ...scripts },
    }),
    "src/index.js": "",
    "test/a.test.js": `require("${imported}");\n`,
  });

  test.each(["../dist/index.js", "..", "one"])("is built when a test imports %s", async (imported) => {
    expect(await checkout(single(imported), NPM_TEST).build()).toEqual(["one"]);
  });

  test("is not built until a test imports its output", async () => {
    const { project, build } = checkout(single("../src/index.js"), NPM_TEST);
    expect(await build()).toEqual([]);
    project.write({ "test/b.test.js": 'import "../dist/index.js";' });
    expect(await build()).toEqual(["one"]);
    project.write({ "test/b.test.js": null, "src/index.js": "changed" });
    expect(await build()).toEqual([]);
  });

  test.each([
    { pretest: "npm run build" },
    { build: "tsc -p .", test: "tsc && node --test" },
    { build: "node build.js", test: "node build.js && node --test" },
  ])("is not built when its scripts do that: %j", async (scripts) => {
    expect(await checkout(single("../dist", scripts), NPM_TEST).build()).toEqual([]);
  });

  test("is built when its test script only checks the types", async () => {
    expect(await checkout(single("../dist", { test: "tsc && node --test" }), NPM_TEST).build()).toEqual(["one"]);
  });

  test("is not built when its output is committed", async () => {
    const { project, build } = checkout({ ...single("../dist"), "dist/index.js": "" }, NPM_TEST);
    project.git("add", "--force", "dist");
    expect(await build()).toEqual([]);
  });

  test("is built again for a changed test, when the tests run from its output", async () => {
    const { project, build } = checkout(single("../src", { test: "node --test dist/" }), NPM_TEST);
    expect(await build()).toEqual(["one"]);
    project.write({ "src/b.test.js": "" });
    expect(await build()).toEqual(["one"]);
  });

  test("an incremental tsc writes all of its output again", async () => {
    const compilerOptions = { incremental: true, rootDir: "src", outDir: "dist", types: [], lib: ["es5"] };
    const files = { "tsconfig.json": json({ compilerOptions, include: ["src"] }), "src/a.ts": "", "src/b.ts": "" };
    const { project, build, has } = checkout({ ...single("../dist/a.js", { build: "tsc" }), ...files }, NPM_TEST);
    await build();
    project.write({ "src/b.ts": null });
    await build();
    expect(has("dist/a.js")).toBe(true);
    expect(has("dist/b.js")).toBe(false);
  });
});

describe("test.build", () => {
  test("a command replaces the detection, and what it writes is found", async () => {
    const settings = { ...APP_SUITE, build: `mkdir generated && ${record("own")}` };
    const { project, build, runFolder, has } = checkout({ ...CHAIN, "dist/upload": "" }, settings);
    expect(await build()).toEqual(["own"]);
    expect(builtOutputs(runFolder)).toEqual(["generated"]);
    expect(await build()).toEqual([]);
    project.write({ "packages/app/test/a.test.js": "" });
    expect(await build()).toEqual(["own"]);
    expect(has("dist/upload")).toBe(true);
  });

  test("false builds nothing", async () => {
    expect(await checkout(CHAIN, { ...APP_SUITE, build: false }).build()).toEqual([]);
  });
});
