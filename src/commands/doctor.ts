import { requireRepository } from "../workspace/open.ts";
import { describeChecks, runDoctor } from "./diagnosis/checks.ts";
import { repair } from "./diagnosis/repair.ts";
import type { Caller, CallerReport } from "./session.ts";

export async function doctor(caller: Caller, options: { repair?: boolean; json?: boolean }): Promise<CallerReport> {
  const { cwd, env, say, isPerson } = caller;
  if (options.repair) {
    const { notes, next } = repair(requireRepository(cwd, env), isPerson);
    for (const note of notes) say(note);
    return { next };
  }

  const checks = await runDoctor(cwd, env);
  const problem = checks.find(({ status }) => status === "problem");
  const failed = problem !== undefined;
  if (options.json) return { json: { ok: !failed, checks }, failed };
  say(describeChecks(checks));
  return { next: problem?.next ?? "run `pawl status`.", failed };
}
