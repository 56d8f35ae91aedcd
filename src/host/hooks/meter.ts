import { rmSync, statSync } from "node:fs";
import type { Repository } from "../../git/locate.ts";
import { stateFolder } from "../../ledger/layout.ts";
import { readTallies, type Tally, totalOf } from "../../ledger/tallies.ts";
import { addSpend, NO_SPEND, type Spend } from "../../ticket/budget.ts";
import { listFolder, readIfPresent, writeAtomically } from "../../util/files.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { actorOf, type Payload } from "../client/payload.ts";
import { cursorAt, readTokens } from "../client/transcript.ts";

/** A longer silence is a closed laptop or an unanswered question. This is as long as a Bash call may take. */
const LONGEST_GAP_MS = 10 * 60_000;
const WAITS_FOR_PERSON = /^(AskUserQuestion|ExitPlanMode)$/;
const ENDS_TURN = /^(Stop|SubagentStop|TeammateIdle)$/;
const POSTS_KEPT_MS = 30 * 24 * 60 * 60_000;

const statOf = (file: string) => statSync(file, { throwIfNoEntry: false });

/** Only a subagent's last hook names its transcript. */
function transcriptOf({ transcript_path: main = "", agent_id, agent_transcript_path }: Payload): string {
  if (!agent_id) return main;
  return agent_transcript_path ?? `${main.replace(/\.jsonl$/, "")}/subagents/agent-${agent_id}.jsonl`;
}

/** Notes which ticket `actor` is on, "" for none, and gives the one it was on before. */
function takePost(repo: Repository, actor: string, id: string): string | undefined {
  const post = (name: string) => stateFolder(repo, "posts", name);
  const before = readIfPresent(post(encodeURIComponent(actor)));
  if (before === id) return before;
  const isOld = (name: string) => Date.now() - (statOf(post(name))?.mtimeMs ?? 0) > POSTS_KEPT_MS;
  for (const name of listFolder(post("")).filter(isOld)) rmSync(post(name), { force: true });
  writeAtomically(post(encodeURIComponent(actor)), id);
  return before;
}

/** Adds what `payload`'s conversation or subagent spent since its last hook. The caller saves the tally. */
export function meter({ repo, state }: Workspace, payload: Payload): { tally: Tally; total: Spend } | undefined {
  const [actor, file, now] = [actorOf(payload), transcriptOf(payload), Date.now()];
  const before = takePost(repo, actor, state?.id ?? "");
  if (!state) return undefined;
  const tallies = readTallies(repo, state.id);

  // A new subagent's whole transcript is this ticket's. Whoever comes from elsewhere is counted from now.
  const isNewAgent = payload.agent_id !== undefined && before === undefined;
  const arrival = (): Tally => ({
    spend: tallies.get(actor)?.spend ?? NO_SPEND,
    cursor: isNewAgent ? cursorAt(0) : cursorAt(now, statOf(file)?.size),
    at: (isNewAgent && statOf(file)?.birthtimeMs) || now,
    isWorking: true,
  });
  const last = (before === state.id && tallies.get(actor)) || arrival();
  const { tokens, cursor } = readTokens(file, last.cursor);

  // One clock for the ticket: time that another agent has accounted for is not counted again.
  const gap = now - Math.max(last.at, ...[...tallies.values()].map(({ at }) => at));
  const calls = payload.tool_calls ?? [];
  const isPrompt = payload.hook_event_name === "UserPromptSubmit";
  const worked = last.isWorking && !isPrompt && !calls.some(({ tool_name = "" }) => WAITS_FOR_PERSON.test(tool_name));
  const minutes = worked ? Math.min(Math.max(gap, 0), LONGEST_GAP_MS) / 60_000 : 0;

  const spend = addSpend(last.spend, { tokens, minutes, toolCalls: calls.length });
  const tally = { ...last, spend, cursor, at: now, isWorking: !ENDS_TURN.test(payload.hook_event_name ?? "") };
  return { tally, total: totalOf(tallies.set(actor, tally)) };
}
