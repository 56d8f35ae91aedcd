import { LIMITS, PastLimit, UNKNOWN } from "./effects.ts";
import type { Result, Scope, Text } from "./scope.ts";

export const proceed = ({ sure }: Scope, stdout: Text = () => UNKNOWN): Result => ({ ok: sure, failed: sure, stdout });

/** To its parent, a child process that calls `exit` has merely ended. */
export const ended = (result: Result, parent: Scope): Result =>
  result.ok || result.failed ? result : proceed(parent, result.stdout);

export function nested<T>({ run }: Scope, inside: () => T): T {
  if (++run.depth > 3 * LIMITS.nesting) throw new PastLimit(`nested over ${LIMITS.nesting} deep`);
  const result = inside();
  run.depth--;
  return result;
}
