import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { stringify } from "yaml";
import { writeAtomically } from "../base/files.ts";
import { readSettings } from "../config/read.ts";
import { type Repository, realPath } from "../git/locate.ts";
import { pluginSource } from "./plugin-source.ts";

const WORKFLOW_PATH = ".github/workflows/pawl.yml";

/** For each package manager, the first file that is there decides. Go, Cargo, Maven and the like fetch for themselves. */
const INSTALLS: Record<string, string>[] = [
  {
    "pnpm-lock.yaml": "corepack enable && pnpm install --frozen-lockfile",
    "yarn.lock": "corepack enable && yarn install --frozen-lockfile",
    "bun.lock": "npm install --global bun && bun install --frozen-lockfile",
    "package-lock.json": "npm ci",
    "package.json": "npm install",
  },
  {
    "uv.lock": "pipx install uv && uv sync --locked",
    "poetry.lock": "pipx install poetry && poetry install",
    "requirements-dev.txt": "pip install pytest -r requirements-dev.txt",
    "requirements.txt": "pip install pytest -r requirements.txt",
    "pyproject.toml": "pip install pytest -e .",
    "setup.py": "pip install pytest -e .",
  },
  { Gemfile: "bundle install" },
  { "composer.json": "composer install --no-interaction" },
];

function installSteps(root: string, suiteFolders: string[]): object[] {
  const folders = [...new Set([".", ...suiteFolders.map((folder) => posix.join(folder, ".").replace(/\/$/, ""))])];
  const installs = INSTALLS.flatMap((manager) => {
    const found = folders.flatMap((folder) => {
      const [file, run] = Object.entries(manager).find(([name]) => existsSync(join(root, folder, name))) ?? [];
      return run ? [{ folder, file, run }] : [];
    });
    // A package with no lockfile of its own, under a root that has one, is installed with its workspace.
    const isWorkspace = found[0]?.folder === "." && found[0].file?.includes("lock");
    return found.filter(({ file }) => !isWorkspace || file?.includes("lock"));
  });
  const needs = (tool: RegExp) => installs.some(({ run }) => tool.test(run));
  return [
    ...(needs(/^pip /) ? [{ uses: "actions/setup-python@v5", with: { "python-version": "3.x" } }] : []),
    ...(needs(/^bundle /) ? [{ uses: "ruby/setup-ruby@v1", with: { "ruby-version": "ruby" } }] : []),
    ...installs.map(({ folder, run }) => ({ run, ...(folder !== "." && { "working-directory": folder }) })),
  ];
}

const workflow = (source: string | undefined, installs: object[]) => `name: Pawl
on: pull_request
permissions:
  contents: read
env:
  # Where Pawl comes from: <git address>#<commit, tag or branch>. It is not on npm.
  PAWL_SOURCE: ${JSON.stringify(source ?? "")}
jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Fetch Pawl
        run: |
          IFS='#' read -r address revision <<< "\${PAWL_SOURCE:?set it at the top of ${WORKFLOW_PATH}}"
          git init --quiet "$RUNNER_TEMP/pawl"
          git -C "$RUNNER_TEMP/pawl" fetch --quiet --depth=1 -- "$address" "\${revision:-HEAD}"
          git -C "$RUNNER_TEMP/pawl" checkout --quiet FETCH_HEAD
      # Install here whatever the tests need.
${installs.length > 0 ? stringify(installs, { lineWidth: 0 }).replace(/^(?=.)/gm, "      ") : ""}      - name: Verify
        # Add --require to fail a pull request that has no ticket.
        run: node "$RUNNER_TEMP/pawl/dist/pawl.cjs" verify
`;

/** Writes the workflow, and gives the next step. */
export async function addWorkflow(repo: Repository, say: (text: string) => void): Promise<string> {
  const file = join(repo.root, WORKFLOW_PATH);
  if (existsSync(file)) {
    say(`${WORKFLOW_PATH} already exists, and is left as it is.`);
    return "edit it, or delete it and run `pawl init --ci`.";
  }
  const source = pluginSource(realPath(join(__dirname, "..")), repo.env);
  const folders = (await readSettings(repo))?.test.suites?.flatMap(({ cwd }) => cwd ?? []) ?? [];
  writeAtomically(file, workflow(source, installSteps(repo.root, folders)));
  say(`Wrote ${WORKFLOW_PATH}, which runs \`pawl verify\` on each pull request.`);
  say(source ? `It fetches Pawl from ${source}.` : "This copy of Pawl has no git address that CI could fetch.");
  const first = source
    ? "check its steps that install dependencies"
    : "set PAWL_SOURCE at its top to where Pawl is installed from";
  return `${first}. To commit it, run \`pawl quick "Verify pull requests"\`, then \`pawl step done\`.`;
}
