import { homeView } from "../../guard/actions.ts";
import { absolutePath } from "../../guard/call-effects.ts";
import type { CallOrigin } from "../../guard/tool-call.ts";
import { TouchedWorktrees } from "../../guard/worktrees.ts";
import { signpost } from "../../util/errors.ts";
import { type HookOutput, permission } from "../client/answers.ts";
import type { MalformedCall } from "./tool-calls.ts";

const REMEDY =
  "Claude Code may have changed the tool. Ask the person to run `claude plugin update pawl` in a terminal, and to restart Claude Code.";

/** Refuses the call wherever Pawl is on, even in a pause, since it might be one of those that a pause does not allow. */
export async function refuseMalformed(call: MalformedCall, origin: CallOrigin): Promise<HookOutput | undefined> {
  const worktrees = new TouchedWorktrees(origin.env);
  const places = call.path ? [origin.cwd, absolutePath(call.path, origin)] : [origin.cwd];
  const views = await Promise.all(places.map((place) => homeView(place, worktrees)));
  if (views.every((view) => view === undefined)) return undefined;
  return permission("deny", signpost(`this ${call.tool} call cannot be checked: ${call.problem}.`, REMEDY));
}
