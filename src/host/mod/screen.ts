import type { Line, Span, Tone, View } from "../../cli/views/view.ts";
import type { Elements, Engine } from "./engine.ts";
import { ask, type Link } from "./link.ts";

const LEAST_WAIT_MS = 1500;
/** Looking for changes made outside the conversation takes at most a fiftieth of the time. */
const WAIT_PER_MS_SPENT = 50;
const SECONDS_ALLOWED = 60;

const STYLES: Record<Tone, object> = {
  dim: { dimColor: true },
  strong: { bold: true },
  highlight: { bold: true, color: "suggestion" },
  good: { color: "success" },
  bad: { color: "error" },
  warn: { color: "warning" },
};

export interface Screen {
  isShown: boolean;
  isLoading: boolean;
  dueAt: number;
  view?: View;
}

export const createScreen = (): Screen => ({ isShown: false, isLoading: false, dueAt: 0 });

export async function refresh($: Engine, screen: Screen, link: Link | undefined): Promise<void> {
  if (!screen.isShown) return;
  // What is being loaded may already be out of date.
  screen.dueAt = 0;
  if (screen.isLoading) return;
  screen.isLoading = true;
  screen.dueAt = Number.POSITIVE_INFINITY;
  const startedAt = Date.now();
  try {
    const reply = link && (await ask($, link, { view: { cwd: await $.session.cwd() } }, SECONDS_ALLOWED));
    const view = reply?.answer as View | undefined;
    if (JSON.stringify(view) !== JSON.stringify(screen.view)) {
      screen.view = view;
      $.ui.invalidate("ui.render");
    }
  } finally {
    screen.isLoading = false;
    const wait = Math.max(LEAST_WAIT_MS, (Date.now() - startedAt) * WAIT_PER_MS_SPENT);
    screen.dueAt = Math.min(screen.dueAt, Date.now() + wait);
  }
}

export async function refreshIfDue($: Engine, screen: Screen, link: Link | undefined): Promise<void> {
  if (Date.now() >= screen.dueAt) await refresh($, screen, link);
}

export function draw({ Box, Text }: Elements, lines: Line[]): unknown {
  const piece = ({ text, tone }: Span) => Text({ ...(tone ? STYLES[tone] : {}), children: text });
  const row = (line: Line) => Text({ children: line.length > 0 ? line.map(piece) : " " });
  return Box({ flexDirection: "column", children: lines.map(row) });
}
