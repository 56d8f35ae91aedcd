import { joinParts, stageOf, stepAndCycle } from "./band.ts";
import { type Line, span, type TicketView, type View } from "./view.ts";

const section = (heading: string, lines: Line[]): Line[] =>
  lines.length > 0 ? [[span(heading, "strong")], ...lines.map((line) => [span("  "), ...line])] : [];

function plan({ steps, step: current }: TicketView): Line[] {
  return steps.map(({ title, proof }, at) => {
    if (proof) return joinParts([[span("✓ ", "good"), span(title)], [span(proof, "dim")]]);
    return [at + 1 === current?.index ? span(`▸ ${title}`, "highlight") : span(`  ${title}`, "dim")];
  });
}

export function pane({ ticket, problem, next, workers }: View): Line[] {
  const title = ticket ? [span(ticket.id, "strong"), span(`  ${ticket.title}`)] : [span("No ticket on this branch.")];
  const working = workers.map((worker) =>
    joinParts([[span(worker.id)], [span(stageOf(worker))], stepAndCycle(worker)]),
  );
  return [
    problem ? [span(problem, "bad")] : title,
    ...section("Plan", ticket ? plan(ticket) : []),
    ...section("Evidence", ticket?.evidence ?? []),
    ...section("Workers", working),
    [span("Next: ", "strong"), span(next)],
  ];
}
