import { appendFileSync } from "node:fs";
import { requireRepository } from "../workspace/open.ts";
import { nextAfter, renderMarkdown, renderText } from "./render.ts";
import { type VerifyOptions, verify } from "./verify.ts";

export async function runVerify(
  cwd: string,
  env: NodeJS.ProcessEnv,
  options: VerifyOptions & { json?: boolean },
  progress?: (text: string) => void,
): Promise<{ output: string; failed: boolean }> {
  // The tests run many times, on old source too, and must not fill the job's summary with that.
  const { GITHUB_STEP_SUMMARY: summary, ...rest } = env;
  const report = await verify(requireRepository(cwd, rest), options, progress);
  if (summary) appendFileSync(summary, renderMarkdown(report));
  const output = options.json ? JSON.stringify(report, null, 2) : `${renderText(report)}\nNext: ${nextAfter(report)}`;
  return { output, failed: report.result === "failed" };
}
