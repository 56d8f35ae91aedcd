import { styleText } from "node:util";
import type { Caller, CallerReport } from "../../commands/session.ts";
import { band } from "./band.ts";
import { loadView } from "./load.ts";
import { plainText, type Span, type Tone } from "./view.ts";

const STYLES = {
  dim: "dim",
  strong: "bold",
  highlight: ["bold", "cyan"],
  good: "green",
  bad: "red",
  warn: "yellow",
} satisfies Record<Tone, Parameters<typeof styleText>[0]>;

// A status bar reads through a pipe, which Node would otherwise leave uncoloured.
const coloured = ({ text, tone }: Span) => (tone ? styleText(STYLES[tone], text, { validateStream: false }) : text);

/** The band as text, or nothing where Pawl is off. */
export async function statusLine({ cwd, env, say }: Caller, { columns = 80, color = false }): Promise<CallerReport> {
  const view = await loadView(cwd, env);
  const line = view && band(view, columns);
  if (line) say(color ? line.map(coloured).join("") : plainText(line));
  return {};
}
