import type { TicketId } from "../util/ids.ts";
import { requireRepository } from "../workspace/open.ts";
import { describeTimeline, readTimeline } from "./diagnosis/timeline.ts";
import type { Caller, CallerReport } from "./session.ts";

export function log({ cwd, env, say }: Caller, id: TicketId | undefined, { json }: { json?: boolean }): CallerReport {
  const timeline = readTimeline(requireRepository(cwd, env), id);
  if (json) return { json: timeline };
  say(describeTimeline(timeline));
  return { next: "run `pawl status`." };
}
