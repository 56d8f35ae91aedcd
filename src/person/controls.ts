import { withoutFinding } from "../artifacts/plan.ts";
import { BadInput, Refusal } from "../base/errors.ts";
import { oneLine } from "../base/text.ts";
import { CONFIG_PATH } from "../config/paths.ts";
import { bringBack } from "../cycle/park.ts";
import { headCommit } from "../git/refs.ts";
import { redact } from "../secrets/scan.ts";
import { unbindBranch } from "../store/layout.ts";
import { editPlan } from "../tickets/documents.ts";
import { nextStep } from "../workflow/next.ts";
import { openFindings } from "../workflow/state.ts";
import { changedSettings } from "../workspace/drift.ts";
import { needPerson, requirePerson, type Session } from "../workspace/session.ts";

/** Each takes the person's reason, and may return a next step other than the phase's usual one. */
type Control = (session: Session, why: string) => Promise<string | undefined>;

const approve: Control = async ({ workspace, say }) => {
  const { request } = workspace.oversight;
  const settings = !request && (await changedSettings(workspace));
  if (request) workspace.recordOversight({ type: "approved", ...request });
  else if (settings) {
    const what = `a change to ${CONFIG_PATH} in mid-ticket`;
    workspace.record({ type: "reconfigured", settings }, { type: "approved", subject: "config", what });
  } else throw new Refusal("nothing is waiting for approval.", nextStep(workspace.state));
  say(request ? `The person approved ${request.what}.` : `The ticket now follows the changed ${CONFIG_PATH}.`);
  return request?.command && `run \`${request.command}\` again.`;
};

const pause: Control = async ({ workspace, say }, why) => {
  if (!workspace.paused) workspace.recordOversight({ type: "paused", why });
  say("Pawl is paused: the guards and the stop gate are off. The pull request will say so.");
  return "/pawl:resume turns them on again.";
};

const resume: Control = async ({ workspace, say }) => {
  say(workspace.paused ? "Pawl is on again." : "Pawl was not paused.");
  if (workspace.desk.paused) workspace.recordOnDesk({ type: "resumed" });
  if (workspace.state?.paused) workspace.record({ type: "resumed" });
  return undefined;
};

const override: Control = async ({ workspace, say }, why) => {
  const refused = workspace.oversight.lastRefusal;
  if (!why)
    throw new BadInput(
      "an override needs a reason, which goes into the pull request.",
      "type `/pawl:override <reason>`.",
    );
  if (!refused) throw new Refusal("no refused action is waiting for an override.", nextStep(workspace.state));
  workspace.recordOversight({ type: "overridden", ...refused, why });
  say(`The person overrode ${refused.rule}, once, for: ${refused.action}.`);
  return "repeat that action exactly.";
};

const abandon: Control = async (session, why) => {
  const { workspace, say } = session;
  const { id, branch, base, parked } = workspace.ticket;
  for (const _ of parked) bringBack(session, () => true);
  workspace.record({ type: "abandoned", why });
  unbindBranch(workspace.repo, branch);
  say(`${id} is abandoned. Its branch, ${branch}, and all files are as they were.`);
  return `run \`git switch ${base}\`.`;
};

const CONTROLS = { approve, pause, resume, override, abandon };

export type ControlName = keyof typeof CONTROLS;

export async function runControl(session: Session, name: ControlName, why = ""): Promise<string | undefined> {
  if (name !== "resume") requirePerson(session, name, name);
  return CONTROLS[name](session, await redact(oneLine(why)));
}

export async function dismiss(session: Session, id: string, why: string): Promise<void> {
  const { workspace } = session;
  const finding = openFindings(workspace.ticket).find((each) => each.id === id.toUpperCase());
  if (!finding) throw new BadInput(`${id} is not an open finding.`, "run `pawl status` to list them.");
  needPerson(session, { subject: `dismiss:${finding.id}`, what: `dismissing ${finding.id} ("${finding.summary}")` });
  workspace.record({
    type: "finding-dismissed",
    id: finding.id,
    why: await redact(oneLine(why)),
    start: headCommit(workspace.repo),
  });
  editPlan(workspace, (text) => withoutFinding(text, finding.id));
  session.say(`${finding.id} is dismissed.`);
}
