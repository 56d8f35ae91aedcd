import { write } from "./call.ts";
import { UNKNOWN } from "./effects.ts";
import { contentOf } from "./files.ts";
import { NO_TEXT } from "./result.ts";
import type { Result, Scope } from "./scope.ts";
import type { HereDoc, Redirect, Redirection } from "./syntax.ts";
import { expandQuoted, expandText, expandWord } from "./words.ts";

type OutputFile = { path: string; appends: boolean; takesStdout: boolean };

/** What follows `>&` when that copies, moves or closes a descriptor. */
const DESCRIPTOR = /^(\d+-?|-)$/;
const ESCAPE_IN_HERE_DOC = /\\([$`\\])/g;
const LEADING_TABS = /^\t+/gm;

/** Reads `body` with its input redirected, and records the files that its output goes to. */
export function withRedirections(redirections: readonly Redirection[], scope: Scope, body: () => Result): Result {
  const { stdin, cwd, shared } = scope;
  const outputs = redirections.flatMap((redirection) => open(redirection, scope));
  const { passed } = scope;
  const effectsBefore = shared.effects.length;
  const hasOtherInput = scope.stdin !== stdin;
  const result = body();
  if (hasOtherInput) scope.stdin = stdin;
  if (outputs.length === 0) return result;

  // The shell opens the files before the command runs, so the command's own effects come after.
  const bodysEffects = shared.effects.splice(effectsBefore);
  for (const { path, appends, takesStdout } of outputs) {
    if (path === "/dev/null") continue;
    write({ ...scope, cwd, passed }, path, appends ? "append" : "replace", takesStdout ? result.stdout() : UNKNOWN);
  }
  for (const effect of bodysEffects) shared.effects.push(effect);
  return outputs.some(({ takesStdout }) => takesStdout) ? { ...result, stdout: NO_TEXT } : result;
}

/** Sets the scope's input, or gives the files that output goes to. */
function open(redirection: Redirection, scope: Scope): OutputFile[] {
  if (redirection.type === "Redirect") return openFiles(redirection, scope);
  if (redirection.type === "HereDoc") {
    const text = hereDocText(redirection, scope);
    scope.stdin = () => text;
  } else {
    const line = redirection.target ? expandText(redirection.target, scope) : "";
    scope.stdin = () => `${line}\n`;
  }
  return [];
}

function openFiles({ operator, descriptor, target }: Redirect, scope: Scope): OutputFile[] {
  const paths = target ? expandWord(target, scope) : [];
  if (operator === "<&") return [];
  if (operator === "<") {
    const path = paths.at(-1);
    if (path !== undefined) scope.stdin = () => contentOf(scope, path);
    return [];
  }
  const isDescriptorOne = !descriptor || (descriptor.type === "FileDescriptor" && descriptor.value === 1);
  const takesStdout = operator !== "<>" && isDescriptorOne;
  const appends = operator === "<>" || operator.endsWith(">>");
  const files = operator === ">&" ? paths.filter((path) => !DESCRIPTOR.test(path)) : paths;
  return files.map((path) => ({ path, appends, takesStdout }));
}

function hereDocText({ body, delimiter, operator }: HereDoc, scope: Scope): string {
  const literal = delimiter?.quoted ? body.text : body.text.replace(ESCAPE_IN_HERE_DOC, "$1");
  const whole = body.parts ? expandQuoted(body.parts, scope) : literal;
  return operator === "<<-" ? whole.replace(LEADING_TABS, "") : whole;
}
