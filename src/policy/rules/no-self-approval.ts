import { shellQuote } from "../../base/text.ts";
import type { Action } from "../action.ts";
import { deny, type Objection } from "../rule.ts";

// These are refused, never asked: a hook or a program may answer Claude Code's question, and Pawl is not told who did.

const EFFECTS = new Map([
  ["approve", "grants an approval"],
  ["pause", "switches the gates off"],
  ["override", "lets the last refused action through"],
  ["abandon", "closes the ticket"],
  ["accept", "approves work for a pull request or a merge"],
  ["reject", "sends work back in the person's name"],
]);

function leaveToPerson(command: string, effect: string, typed: string[]): Objection {
  const reason = `\`pawl ${command}\` ${effect}, which only the person may do`;
  return deny(reason, `ask the person to type \`/pawl:${typed.map(shellQuote).join(" ")}\`, and end your turn.`);
}

/** Needs no facts, so that it also holds when the config cannot be read. */
export function noSelfApproval(action: Action): Objection | undefined {
  if (action.kind === "impersonate") {
    const reason = `this command would run ${action.what} as if the person had typed it`;
    return deny(reason, "ask the person to type it themselves, and end your turn.");
  }
  if (action.kind !== "pawl") return undefined;
  const { args } = action;
  const [command = ""] = args;
  const effect = EFFECTS.get(command);
  if (effect) return leaveToPerson(command, effect, args);
  if (command === "doctor" && args.includes("--repair"))
    return leaveToPerson("doctor --repair", "drops what cannot be read, perhaps a failed review", ["repair"]);
  if (command === "budget" && args.some((arg) => /^--(tokens|minutes|tool-calls)/.test(arg)))
    return leaveToPerson(command, "changes a limit", args);
  if (command !== "run") return undefined;
  return deny(
    "`pawl run` starts unattended workers, which spend the person's tokens",
    "ask the person to type /pawl:dispatch, or to run it in a terminal.",
  );
}
