import { existsSync } from "node:fs";
import { sessionFor } from "../../commands/session.ts";
import { readTool } from "../../guard/reading.ts";
import type { CommandEffects } from "../../guard/shell/effects.ts";
import { asAgentsCommand, noteBatch } from "../../guard/sightings.ts";
import { noticeStrayChanges, rememberChanges } from "../../guard/strays.ts";
import { noteVisit, rootsBeyond } from "../../guard/visits.ts";
import { records } from "../../ledger/records.ts";
import { isCode } from "../../ticket/config/paths.ts";
import { PawlError, signpost } from "../../util/errors.ts";
import { logActivity } from "../../workspace/activity.ts";
import { markEditor } from "../../workspace/editors.ts";
import { openWorkspace } from "../../workspace/open.ts";
import { withNextMove, wordNext } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { actorOf, context, type Handler, type ToolCall } from "../client/payload.ts";
import { charge } from "./charge.ts";

const responseOf = ({ tool_response: response }: ToolCall) => (typeof response === "string" ? response : "");

// The mod's refusals, and declined questions, come back as the bare reason. A command may print such a line itself.
const wasRefused = (call: ToolCall) =>
  /^(PreToolUse:\w+ hook error|<tool_use_error>)/.test(responseOf(call)) ||
  (!call.tool_input?.command && responseOf(call).startsWith("pawl: "));

/** Runs once after each batch of tool calls. */
export const postWrite: Handler = async (payload, cwd, env) => {
  const workspace = await openWorkspace(cwd, env);
  if (!workspace) return undefined;
  const actor = actorOf(payload);
  const calls = (payload.tool_calls ?? [payload]).filter((call) => !wasRefused(call));
  if (existsSync(records.vacating(workspace.repo).file))
    (await import("../../backlog/vacate.ts")).finishVacating(workspace.repo);

  const readings = await Promise.all(calls.map((call) => readTool(call, cwd, env)));
  const notes = [await follow(workspace, { actor, calls, readings }), await keepApprovedPlan(workspace, calls)];
  for (const root of rootsBeyond(workspace.repo, readings)) {
    const other = await openWorkspace(root, env);
    const note = other && (await follow(other, { actor, calls, readings }, noteVisit(workspace.repo, actor, root)));
    if (note) notes.push(note.replace(/^pawl: /, () => `pawl: in ${root}, `));
  }
  const spending = charge(workspace, payload);
  if (spending.halt) return { continue: false, stopReason: spending.halt };
  const text = [...notes, spending.notice].filter(Boolean).join("\n\n");
  return text ? context(payload, text) : undefined;
};

type Batch = { actor: string; calls: ToolCall[]; readings: CommandEffects[] };

/** Logs what a batch changed in one worktree, and returns what the agent should hear of it. */
async function follow(workspace: Workspace, { actor, calls, readings }: Batch, isFirstLook = false) {
  noteBatch(workspace.repo, actor, calls, readings);
  const { changed, notice } = await noticeStrayChanges(workspace, calls, readings, isFirstLook);
  const written = changed.filter((path) => workspace.kindOf(path) !== "own");
  logActivity(
    workspace,
    written.map((path) => `write ${path}`),
  );
  const code = written.filter((path) => isCode(workspace.kindOf(path)));
  if (code.length > 0) markEditor(workspace, actor);
  if (code.length === 0 || !workspace.state?.cycle || workspace.paused || notice) return notice;
  const { checks, test } = workspace.config;
  if (!checks.format && !test.onWrite) return undefined;
  return asAgentsCommand(workspace.repo, actor, () => afterEdits(workspace, code, readings));
}

async function afterEdits(
  workspace: Workspace,
  code: string[],
  readings: CommandEffects[],
): Promise<string | undefined> {
  const { checks, test } = workspace.config;
  if (checks.format) {
    const { format } = await import("../../commands/cycle/check-commands.ts");
    await format(
      workspace,
      code.filter((path) => ["source", "test"].includes(workspace.kindOf(path))),
    );
    rememberChanges(workspace);
  }
  const hasJustTested = readings.at(-1)?.effects.some((effect) => effect.kind === "pawl" && effect.traits.reportsTests);
  if (!test.onWrite || hasJustTested) return undefined;
  const cycle = await import("../../commands/cycle/assess.ts");
  try {
    const assessment = await cycle.test(sessionFor(workspace, "test")).catch(withNextMove);
    return signpost(
      cycle.describeAssessment(workspace, assessment),
      await wordNext(workspace, assessment.next, assessment.tree),
    );
  } catch (error) {
    if (error instanceof PawlError) return String(error);
    throw error;
  }
}

/** A plan that the person approved in plan mode becomes the ticket's plan.md. */
async function keepApprovedPlan(workspace: Workspace, calls: ToolCall[]): Promise<string | undefined> {
  const approval = calls.find(
    (call) => call.tool_name === "ExitPlanMode" && responseOf(call).startsWith("User has approved"),
  );
  const { phase, lane } = workspace.state ?? {};
  if (!approval || lane !== "full" || (phase !== "refined" && phase !== "planned")) return undefined;
  // The response has the person's own edits; the input is what the agent proposed.
  const plan = responseOf(approval).match(/^## Approved Plan.*\n([\s\S]+)/m)?.[1] ?? approval.tool_input?.plan;
  if (typeof plan !== "string") return undefined;
  const [{ writeTicketDocument }, { redact }] = await Promise.all([
    import("../../workspace/documents.ts"),
    import("../../util/secrets/scan.ts"),
  ]);
  writeTicketDocument(workspace, "plan.md", `${await redact(plan.trim())}\n`);
  return `pawl: the approved plan is saved as ${workspace.documentPath("plan.md")}.\nNext: run \`pawl plan\`.`;
}
