import type { Proposal } from "../../forge/forge.ts";
import { headCommit } from "../../git/refs.ts";
import type { Remote } from "../../git/remote.ts";
import { readResult, saveResult } from "../../ledger/results.ts";
import { Refusal } from "../../util/errors.ts";
import { runCommand } from "../../util/process/run-command.ts";
import { redact } from "../../util/secrets/scan.ts";
import { lastLines } from "../../util/text.ts";
import type { Session } from "../session.ts";

/** Users' text reaches the command only through variables, so the shell never reads it. */
export async function runOwnCommand({ workspace, say }: Session, remote: Remote, proposal: Proposal) {
  const { repo, ticket: state, config } = workspace;
  const command = config.ship?.command ?? "";
  const key = ["ship.command", command];
  const sent = [headCommit(repo), proposal.body].join("\n");
  const earlier = readResult("publishedResult", repo, state.id, key)?.result;
  if (earlier?.sent === sent) return earlier.url;
  const known = earlier?.url ?? state.shipped?.url;
  const env = {
    ...repo.env,
    PAWL_TITLE: proposal.title,
    PAWL_BODY_FILE: proposal.bodyFile,
    PAWL_BRANCH: state.branch,
    PAWL_BASE: proposal.base,
    PAWL_REMOTE: remote.name,
    PAWL_TICKET: state.id,
    PAWL_DRAFT: proposal.draft ? "1" : "",
    PAWL_URL: known ?? "",
  };
  const { exitCode, tail } = await runCommand({ command, cwd: repo.root, env, timeoutSeconds: config.test.timeout });
  const output = await redact(lastLines(tail, 15));
  if (exitCode !== 0) {
    throw new Refusal(`\`ship.command\` failed:\n${output}`, "fix what it reports, then run the command again.");
  }
  if (output) say(output);
  const url = output.match(/https?:\/\/[^\s"'<>]+/g)?.at(-1) ?? known;
  saveResult("publishedResult", repo, state.id, key, { sent, url });
  return url;
}
