import { existsSync } from "node:fs";
import { sessionFor } from "../../commands/session.ts";
import { type CallEffects, effectsOf } from "../../guard/call-effects.ts";
import { asAgentsCommand, noteBatch } from "../../guard/journal.ts";
import { rememberChanges } from "../../guard/seen-files.ts";
import { foreseenWrites, type Notice, noticeStrayChanges } from "../../guard/strays.ts";
import { noteVisit, rootsBeyond, visitedBy } from "../../guard/visits.ts";
import { records } from "../../ledger/records.ts";
import { isCode } from "../../ticket/config/paths.ts";
import { PawlError, signpost } from "../../util/errors.ts";
import { logActivity } from "../../workspace/activity.ts";
import { markEditor } from "../../workspace/editors.ts";
import { openWorkspace } from "../../workspace/open.ts";
import { withNextMove, wordNext } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { context, endTurn, type Handler } from "../client/answers.ts";
import { actorOf } from "../client/payload.ts";
import { charge } from "./charge.ts";
import { approvedPlan, finishedCalls } from "./tool-calls.ts";

type Batch = { actor: string; calls: CallEffects[] };

/** Runs once after each batch of tool calls. */
export const postWrite: Handler = async (payload, cwd, env) => {
  const workspace = await openWorkspace(cwd, env);
  if (!workspace) return undefined;
  if (existsSync(records.vacating(workspace.repo).file)) {
    const { finishVacating } = await import("../../backlog/vacate.ts");
    finishVacating(workspace.repo);
  }

  const uses = payload.tool_calls ?? [payload];
  const calls = await Promise.all(finishedCalls(uses).map((call) => effectsOf(call, { cwd, env })));
  const batch = { actor: actorOf(payload), calls };
  const notices = [
    await follow(workspace, batch),
    await keepPlan(workspace, approvedPlan(uses)),
    ...(await followElsewhere(workspace, batch)),
  ];
  const spending = charge(workspace, payload);
  if (spending.halt) return endTurn(spending.halt);
  const texts = notices.filter((notice) => notice !== undefined).map(({ reason, next }) => signpost(reason, next));
  if (spending.notice) texts.push(spending.notice);
  return texts.length > 0 ? context(payload, texts.join("\n\n")) : undefined;
};

async function followElsewhere({ repo: home }: Workspace, batch: Batch): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const root of rootsBeyond(home, batch.calls)) {
    const workspace = await openWorkspace(root, home.env);
    if (!workspace) continue;
    const isFirstVisit = !visitedBy(home, batch.actor).includes(root);
    if (isFirstVisit) noteVisit(home, batch.actor, root);
    const notice = await follow(workspace, batch, isFirstVisit);
    if (notice) notices.push({ ...notice, reason: `in ${root}, ${notice.reason}` });
  }
  return notices;
}

/** With nothing to compare against, what the batch did cannot be told from what the person had done. */
function startComparing(workspace: Workspace, calls: CallEffects[]) {
  rememberChanges(workspace);
  return { changed: foreseenWrites(workspace.repo, calls), notice: undefined };
}

/** Logs what a batch changed in one worktree, and returns what the agent should be told of it. */
async function follow(workspace: Workspace, { actor, calls }: Batch, isFirstVisit = false) {
  noteBatch(workspace.repo, actor, calls);
  const { changed, notice } = isFirstVisit
    ? startComparing(workspace, calls)
    : await noticeStrayChanges(workspace, calls);
  const written = changed.filter((path) => workspace.kindOf(path) !== "own");
  const activity = written.map((path) => `write ${path}`);
  logActivity(workspace, activity);
  const code = written.filter((path) => isCode(workspace.kindOf(path)));
  if (code.length > 0) markEditor(workspace, actor);
  if (code.length === 0 || !workspace.state?.cycle || workspace.paused || notice) return notice;

  const { checks, test } = workspace.config;
  if (!checks.format && !test.onWrite) return undefined;
  return asAgentsCommand(workspace.repo, actor, async () => {
    if (checks.format) await formatCode(workspace, code);
    return test.onWrite && !endsWithTests(calls) ? runTests(workspace) : undefined;
  });
}

const endsWithTests = (calls: CallEffects[]) =>
  calls.at(-1)?.effects.some((effect) => effect.kind === "pawl" && effect.traits.reportsTests);

async function formatCode(workspace: Workspace, code: string[]): Promise<void> {
  const { format } = await import("../../commands/cycle/format.ts");
  const handWritten = code.filter((path) => ["source", "test"].includes(workspace.kindOf(path)));
  await format(workspace, handWritten);
  rememberChanges(workspace);
}

async function runTests(workspace: Workspace): Promise<Notice> {
  const { testAndRecord, describeAssessment } = await import("../../commands/cycle/assess.ts");
  try {
    const assessment = await testAndRecord(sessionFor(workspace, "test")).catch(withNextMove);
    return {
      reason: describeAssessment(workspace, assessment),
      next: await wordNext(workspace, assessment.next, assessment.tree),
    };
  } catch (error) {
    if (error instanceof PawlError) return { reason: error.message, next: error.next };
    throw error;
  }
}

/** A plan that the person approved in plan mode becomes the ticket's plan.md. */
async function keepPlan(workspace: Workspace, plan: string | undefined): Promise<Notice | undefined> {
  const { phase, lane } = workspace.state ?? {};
  if (plan === undefined || lane !== "full" || (phase !== "refined" && phase !== "planned")) return undefined;
  const { writeTicketDocument } = await import("../../workspace/documents.ts");
  const { redact } = await import("../../util/secrets/scan.ts");
  writeTicketDocument(workspace, "plan.md", `${await redact(plan.trim())}\n`);
  return { reason: `the approved plan is saved as ${workspace.documentPath("plan.md")}.`, next: "run `pawl plan`." };
}
