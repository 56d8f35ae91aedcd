import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { type Repository, realPath } from "../../git/locate.ts";
import { listFiles } from "../../git/status.ts";
import { pluginSource } from "../../host/client/plugin-source.ts";
import { withDefaults } from "../../ticket/config/config.ts";
import { WORKFLOW_PATH } from "../../ticket/config/paths.ts";
import { writeAtomically } from "../../util/files.ts";
import { readSettings } from "../../workspace/files/read-config.ts";
import { installSteps } from "./installs/installs.ts";
import type { WorkflowStep } from "./installs/step.ts";

const workflow = (source: string | undefined, installs: WorkflowStep[], hasSubmodules: boolean) => `name: Pawl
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
          persist-credentials: false${hasSubmodules ? "\n          submodules: recursive" : ""}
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
${installs.length > 0 ? stringify(installs, { lineWidth: 0, aliasDuplicateObjects: false }).replace(/^(?=.)/gm, "      ") : ""}      - name: Verify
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
  const settings = await readSettings(repo);
  const installs = settings ? installSteps(repo.root, listFiles(repo), withDefaults(settings)) : [];
  writeAtomically(file, workflow(source, installs, existsSync(join(repo.root, ".gitmodules"))));
  say(`Wrote ${WORKFLOW_PATH}, which runs \`pawl verify\` on each pull request.`);
  say(source ? `It fetches Pawl from ${source}.` : "This copy of Pawl has no git address that CI could fetch.");
  const first = source
    ? "check its steps that install dependencies"
    : "set PAWL_SOURCE at its top to where Pawl is installed from";
  return `${first}. To commit it, run \`pawl quick "Verify pull requests"\`, then \`pawl step done\`.`;
}
