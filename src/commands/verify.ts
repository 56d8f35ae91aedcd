import { appendFileSync } from "node:fs";
import { requireRepository } from "../workspace/open.ts";
import type { Caller, CallerReport } from "./session.ts";
import { nextAfter, renderMarkdown, renderText } from "./verifying/render.ts";
import type { VerifyOptions } from "./verifying/verify.ts";
import { verify } from "./verifying/verify.ts";

function showInTerminal(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${text}\n`);
}

export async function verifyCommand(
  { cwd, env, say }: Caller,
  options: VerifyOptions & { json?: boolean },
): Promise<CallerReport> {
  // The tests run many times, on old source too, and must not fill the job's summary with that.
  const { GITHUB_STEP_SUMMARY: summary, ...rest } = env;
  const verification = await verify(requireRepository(cwd, rest), options, showInTerminal);
  if (summary) appendFileSync(summary, renderMarkdown(verification));

  const failed = verification.result === "failed";
  if (options.json) return { json: verification, failed };
  say(renderText(verification));
  return { next: nextAfter(verification), failed };
}
