import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../support/needs.ts";
import { FILES, PLUGIN_ROOT } from "../../support/project.ts";
import { onGitHub } from "../shipping/support.ts";
import { agent, agreed, begin, cloneOf, ships, step, writes } from "./story.ts";

const manifest = (more) => JSON.stringify({ scripts: { test: "jest" }, devDependencies: { jest: "30", ...more } });

const MONOREPO = {
  ...Object.fromEntries(Object.keys(FILES).map((file) => [file, null])),
  ".gitignore": "node_modules\n__pycache__\n",
  ".githooks/pre-commit": `#!/bin/sh
git diff --cached --name-only --diff-filter=d -- '*.py' '*.js' | xargs -r sed -i 's/ *$//'
git diff --quiet
`,
  "api/pyproject.toml": '[tool.pytest.ini_options]\npythonpath = ["."]\n',
  "api/prices.py": "def total(prices):\n    return sum(prices)\n",
  "api/tests/test_total.py": "from prices import total\n\ndef test_adds():\n    assert total([1, 2]) == 3\n",
  "web/package.json": manifest(),
  "web/price.js": "exports.show = (cents) => String(cents);\n",
  "web/price.test.js": 'test("gives text", () => expect(typeof require("./price").show(1)).toBe("string"));\n',
};

const TICKET = `---
title: Show discounted prices
kind: feature
---
## Goal
Customers see what they will pay.
## Acceptance criteria
- AC1: A total is never below zero.
- AC2: Cents are shown with two decimals.
`;
const PLAN = "## Steps\n- [ ] Keep totals above zero (AC1)\n- [ ] Show two decimals (AC2)\n";

const DECIMALS_TEST = `const fc = require("fast-check");
const { show } = require("./price");
test("shows two decimals", () => {
  fc.assert(fc.property(fc.nat(), (cents) => /\\.\\d\\d$/.test(show(cents))), { seed: 1 });
  expect(show(150)).toMatchSnapshot();
});
`;

/** Stands for `npm install`, which no test may send to the network. */
function install(project, name) {
  mkdirSync(project.path("web/node_modules/.bin"), { recursive: true });
  symlinkSync(join(PLUGIN_ROOT, "node_modules", name), project.path(`web/node_modules/${name}`));
  if (name === "jest") symlinkSync("../jest/bin/jest.js", project.path("web/node_modules/.bin/jest"));
}

function setUp(project) {
  project.git("config", "core.hooksPath", ".githooks");
  install(project, "jest");
}

test("a Python and JavaScript monorepo on gitflow: begun in one clone, shipped from another", async () => {
  needs("python3 -m pytest --version");
  const { project: desk, github } = await onGitHub("off", { files: MONOREPO });
  desk.git("push", "-q", "origin", "main:develop");
  setUp(desk);
  await agent(desk, "git switch -q develop && pawl init");
  await agreed(desk, "git add .claude && git commit -qm 'chore: use Pawl' && git push -q");

  await begin(desk, "SHOP-7", TICKET, PLAN);
  const committed = await step(
    desk,
    { "api/tests/test_floor.py": "from prices import total\n\ndef test_floor():\n    assert total([-5]) == 0\n" },
    { "api/prices.py": "def total(prices):   \n    return max(0, sum(prices))\n" },
  );
  expect(committed).toContain("git hooks rewrote files");
  expect((await desk.atTerminal("push", "--wip")).code).toBe(0);

  const laptop = cloneOf(desk, "laptop", "-b", "develop");
  for (const key of ["core.sshCommand", "ssh.variant", "remote.origin.url"])
    laptop.git("config", key, desk.git("config", key));
  setUp(laptop);
  expect(await agent(laptop, "pawl attach SHOP-7")).toContain("1 of 2 steps done");
  await writes(laptop, { "web/package.json": manifest({ "fast-check": "4" }) });
  install(laptop, "fast-check");
  await step(
    laptop,
    { "web/decimals.test.js": DECIMALS_TEST },
    { "web/price.js": "exports.show = (cents) => (cents / 100).toFixed(2);  \n" },
  );
  expect((await laptop.review()).code).toBe(0);
  await ships(laptop);

  expect(laptop.git("show", "origin/feat/SHOP-7:web/__snapshots__/decimals.test.js.snap")).toContain('"1.50"');
  expect(laptop.run("git", ["diff", "--check", "develop", "origin/feat/SHOP-7"]).out).toBe("");
  expect(github.pulls).toMatchObject([{ base: { ref: "develop" }, draft: false }]);
  expect(github.pulls[0].body).toMatch(/AC1.*red then green.*floor.*\n.*AC2.*red then green.*shows two decimals/);
  expect(await agent(laptop, "pawl verify")).toContain("against develop: 2 steps, 2 proved");
  for (const clone of [desk, laptop]) expect(clone.must("log")).not.toMatch(/overrode|paused/);
}, 300_000);
