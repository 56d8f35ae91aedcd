import { CONFIG_PATH } from "../ticket/config/paths.ts";
import { nextMove } from "../ticket/next-move.ts";
import { changedSettings } from "../workspace/changed-config.ts";
import { OutOfTurn, observe } from "../workspace/situation.ts";
import type { Report, Session } from "./session.ts";
import { requirePerson } from "./session.ts";

export async function approve(session: Session): Promise<Report> {
  const { workspace, say } = session;
  requirePerson(session, "approve", "approve");

  const asked = workspace.oversight.request;
  const settings = asked ? undefined : await changedSettings(workspace);
  if (settings) {
    const what = `a change to ${CONFIG_PATH} in mid-ticket`;
    workspace.record({ type: "reconfigured", settings }, { type: "approved", subject: "config", what });
    say(`The ticket now follows the changed ${CONFIG_PATH}.`);
    return {};
  }

  const move = nextMove(await observe(workspace));
  const request = asked ?? ("approval" in move ? move.approval : undefined);
  if (!request) throw new OutOfTurn(workspace, "nothing is waiting for approval.");
  workspace.recordOversight({ type: "approved", ...request });
  say(`The person approved ${request.what}.`);
  return { next: request.command && `run \`${request.command}\` again.` };
}
