import { relative } from "node:path";
import { styleText } from "node:util";

const MOST_LINES = 12;

export const paint = (style, text) => (process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text);

export function printBlock(text, style = "dim") {
  for (const line of text.trimEnd().split("\n")) console.log(`    ${paint(style, line)}`.trimEnd());
}

function shorten(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  const half = MOST_LINES / 2;
  return (lines.length > MOST_LINES ? [...lines.slice(0, half), "…", ...lines.slice(-half)] : lines).join("\n");
}

function describe(root, { kind, text, name, input }) {
  if (kind === "say") return `Says "${text}" and tries to stop`;
  if (name === "Bash") return `$ ${input.command}`;
  return name === "Agent" ? `Starts ${input.subagent_type}` : `${name} ${relative(root, input.file_path)}`;
}

/** Steps for a script that print what happens as it happens. */
export const narrator = (root) => ({
  tell: (heading) => () => console.log(`\n${paint("bold", heading)}`),
  show: (step) =>
    function* () {
      for (const each of [step].flat()) console.log(`  ${paint("cyan", describe(root, each))}`);
      const result = yield step;
      if (Array.isArray(step)) return;
      const text = result.text.replaceAll(`${root}/`, "").replace(/^(Exit code \d+\n|PreToolUse:\w+ hook error: )/, "");
      const wasStopped = result.isError && !result.text.startsWith("Exit code");
      if (step.kind === "say")
        printBlock(`SENT BACK ${shorten(text.match(/pawl: .*?\nNext: [^\n]*/s)?.[0] ?? text)}`, "red");
      else if (wasStopped) printBlock(`REFUSED ${text}`, "red");
      else if (step.name === "Bash") printBlock(shorten(text));
    },
});
