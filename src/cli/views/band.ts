import type { CycleName, Phase } from "../../ticket/state.ts";
import { type Line, type Progress, plainText, span, type Tone, type View } from "./view.ts";

const STAGES = {
  full: ["refine", "plan", "implement", "review", "ship"],
  quick: ["quick", "review", "ship"],
  harden: ["implement", "review", "ship"],
};
const STAGE_AHEAD: Record<Phase, string> = {
  idle: "refine",
  refined: "plan",
  planned: "implement",
  implementing: "implement",
  reviewing: "review",
  done: "ship",
};
const CYCLE_TONES: Record<CycleName, Tone> = { "needs-test": "warn", "needs-stub": "warn", red: "bad", green: "good" };
const SHORTEST_ID = 8;

export function stageOf({ lane, phase, shipped }: Progress): string {
  if (lane === "spike") return "spike";
  if (phase === "done" && shipped) return "shipped";
  return lane === "quick" && STAGE_AHEAD[phase] === "implement" ? "quick" : STAGE_AHEAD[phase];
}

function stages(ticket: Progress, brief: boolean): Line {
  const current = stageOf(ticket);
  const all = ticket.lane === "spike" || brief ? [current] : STAGES[ticket.lane];
  return all
    .map((stage) => (stage === "ship" && current === "shipped" ? current : stage))
    .flatMap((stage) => [span(" "), stage === current ? span(`[${stage}]`, "highlight") : span(stage, "dim")])
    .slice(1);
}

export function stepAndCycle({ lane, step, stale }: Progress): Line {
  if (lane === "spike") return [];
  const cycle = step && span(step.cycle.replace("-", " "), CYCLE_TONES[step.cycle]);
  const status = stale ? span("stale", "warn") : cycle;
  const count = step && lane !== "quick" ? [span(`step ${step.index}/${step.total} `)] : [];
  return status ? [...count, status] : [];
}

function budget(percent: number | undefined): Line {
  if (percent === undefined) return [];
  const text = `budget ${percent}%`;
  if (percent >= 100) return [span(text, "bad")];
  return [span(text, percent >= 80 ? "warn" : "dim")];
}

export const joinParts = (parts: Line[]): Line =>
  parts
    .filter((part) => part.length > 0)
    .flatMap((part) => [span(" · ", "dim"), ...part])
    .slice(1);

const cut = (text: string, width: number) => (text.length > width ? `${text.slice(0, width - 1)}…` : text);

/** One line. Where it is too wide, the name of Pawl goes first, then the other phases, then the end of the id. */
export function band(view: View, columns: number): Line {
  const { ticket, problem } = view;
  const name = span("pawl ", "dim");
  const paused = view.paused ? [span("paused", "warn")] : [];
  if (problem) return [name, span(cut(problem, columns - name.text.length), "bad")];
  const workers = view.workers.length > 0 ? [span(`${view.workers.length} in other worktrees`, "dim")] : [];
  if (!ticket) return joinParts([[name, span("idle")], paused, workers]);

  const layout = (lead: Line, id: string, brief: boolean) =>
    joinParts([
      [...lead, span(id, "strong")],
      stages(ticket, brief),
      stepAndCycle(ticket),
      budget(ticket.budgetPercent),
      paused,
    ]);
  const fullLayouts = [layout([name], ticket.id, false), layout([], ticket.id, false)];
  const fitting = fullLayouts.find((line) => plainText(line).length <= columns);
  if (fitting) return fitting;
  const roomForId = Math.max(SHORTEST_ID, columns - plainText(layout([], "", true)).length);
  return layout([], cut(ticket.id, roomForId), true);
}
