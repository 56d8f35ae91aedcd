import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { createClient, PLUGIN_ROOT } from "../../test/support/client/index.mjs";
import { startGitHub } from "../../test/support/github.mjs";
import { narrator, paint, printBlock } from "./narrator.mjs";
import { REQUEST, reviewers, story } from "./story.mjs";

const client = createClient();
const github = await startGitHub();
const root = join(client.root, "slug");
const git = (...args) => execFileSync("git", args, { cwd: root, env: client.env, encoding: "utf8", stdio: "pipe" });
const hasGh = !spawnSync("gh", ["--version"], { env: client.env }).error;

console.log(`${paint("bold", "Pawl takes one ticket through examples/slug.")}
The model is scripted, reviewers included: it makes the same moves every time, and needs no account.
Claude Code, Pawl, git and the tests are real, and run in a scratch folder. The remote is a local stand-in.

${paint("bold", "The person asks:")} ${REQUEST}`);

try {
  cpSync(join(PLUGIN_ROOT, "examples/slug"), root, { recursive: true });
  git("init", "-q");
  git("add", "-A");
  git("commit", "-qm", "Make slugs");
  git("clone", "-q", "--bare", ".", "../origin.git");
  git("remote", "add", "origin", join(client.root, "origin.git"));
  git("push", "-qu", "origin", "main");
  if (hasGh) github.adopt(root, { repository: "acme/slug" });

  const script = story(root, narrator(root));
  const run = await client.run({ cwd: root, prompt: REQUEST, script, agents: reviewers(), env: github.env });
  if (run.output !== "Shipped." || run.results.at(-1).isError) throw new Error(`The demo did not ship.\n${run.stderr}`);

  console.log(`\n${paint("bold", "The branch on the remote")}`);
  printBlock(git("--git-dir=../origin.git", "log", "--reverse", "--format=%h %s", "main..feat/accents"));
  for (const { title, body } of github.pulls) {
    console.log(`\n${paint("bold", `The pull request: ${title}`)}`);
    printBlock(body);
  }
} finally {
  await github.close();
  client.dispose();
}
