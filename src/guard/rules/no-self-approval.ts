import { shellQuote } from "../../util/text.ts";
import type { Action } from "./action.ts";
import { deny, type Objection } from "./rule.ts";

// These are refused, never asked: a hook or a program may answer Claude Code's question, and Pawl is not told who did.

/** Needs no facts, so that it also holds when the config cannot be read. */
export function noSelfApproval(action: Action): Objection | undefined {
  if (action.kind === "impersonate") {
    const reason = `this command would run ${action.what} as if the person had typed it`;
    return deny(reason, "ask the person to type it themselves, and end your turn.");
  }
  if (action.kind !== "pawl") return undefined;
  const { name, rest, traits } = action;
  if (traits.startsWorkers) {
    return deny(
      `\`pawl ${name}\` starts unattended workers, which spend the person's tokens`,
      "ask the person to type /pawl:dispatch, or to run it in a terminal.",
    );
  }
  if (!traits.personOnly) return undefined;

  const { effect, slashCommand } = traits.personOnly;
  const asRun = slashCommand ? [name, ...rest].join(" ") : name;
  const asTyped = slashCommand ?? [name, ...rest].map(shellQuote).join(" ");
  return deny(
    `\`pawl ${asRun}\` ${effect}, which only the person may do`,
    `ask the person to type \`/pawl:${asTyped}\`, and end your turn.`,
  );
}
