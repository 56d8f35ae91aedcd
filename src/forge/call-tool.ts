import { execa } from "execa";
import type { Repository } from "../git/locate.ts";
import { gitEnv } from "../git/run.ts";
import { Refusal } from "../util/errors.ts";
import { redact } from "../util/secrets/scan.ts";
import { lastLines } from "../util/text.ts";

/** The forge's tool is not set up here, which leaves work for the person but is no failure. */
export class Unavailable extends Refusal {}

const TIMEOUT_MS = 120_000;
const QUIET = { GH_PROMPT_DISABLED: "1", GH_FORCE_TTY: undefined, CLICOLOR_FORCE: undefined, NO_COLOR: "1" };

/** Arguments go to the program as they are, with no shell between. */
export async function callTool(repo: Repository, program: string, args: string[], input = ""): Promise<string> {
  const env = { ...gitEnv(repo), ...QUIET };
  const options = { cwd: repo.root, env, extendEnv: false, input, reject: false, timeout: TIMEOUT_MS } as const;
  const { failed, code, stdout, stderr, timedOut } = await execa(program, args, options);
  if (!failed) return stdout;
  if (code === "ENOENT")
    throw new Unavailable(`${program} is not installed`, `install ${program} and run \`${program} auth login\``);
  if (/\bauth login\b|\b401\b|GH_TOKEN|none of the git remotes/i.test(stderr)) {
    const elsewhere = program === "gh" ? " (off GitHub, set `ship.command`)" : "";
    throw new Unavailable(`${program} has no login for this remote`, `run \`${program} auth login\`${elsewhere}`);
  }
  const output = timedOut ? "it did not answer in time" : await redact(lastLines(stderr || stdout, 15));
  throw new Refusal(
    `\`${program} ${args.slice(0, 2).join(" ")}\` failed:\n${output}`,
    "fix what it reports, then run the command again. It carries on where it stopped.",
  );
}
