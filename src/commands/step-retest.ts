import { oneLine } from "../util/text.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import type { Session } from "./session.ts";
import { requirePhase } from "./session.ts";

export function retest(session: Session, { why }: { why: string }): void {
  const state = requirePhase(session, "implementing");
  if (!state.cycle?.red) throw new OutOfTurn(session.workspace, `this step has no red, so its tests are not frozen.`);
  session.workspace.record({ type: "retest", why: oneLine(why) });
  session.say("The tests are writable. The new version must still fail without your change.");
}
