import { redact } from "../util/secrets/scan.ts";
import { oneLine } from "../util/text.ts";
import type { Report, Session } from "./session.ts";

export async function wait({ workspace, say }: Session, { why }: { why: string }): Promise<Report> {
  if (workspace.state) workspace.record({ type: "waiting", why: await redact(oneLine(why)) });
  say("The stop gate stands down until the next prompt.");
  return { next: "put your question to the person, and end your turn." };
}
