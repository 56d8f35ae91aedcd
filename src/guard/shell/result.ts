import { LIMITS, PastLimit, UNKNOWN } from "./effects.ts";
import type { LazyText, Result, Scope } from "./scope.ts";

export const neutralResult = ({ passed }: Scope, stdout: LazyText = () => UNKNOWN): Result => ({
  ifOk: passed,
  ifFailed: passed,
  stdout,
});

/** To its parent, a child process that calls `exit` has merely ended. */
export const resultOfChild = (result: Result, parent: Scope): Result =>
  result.ifOk || result.ifFailed ? result : neutralResult(parent, result.stdout);

export function withinDepthLimit<T>({ shared }: Scope, inside: () => T): T {
  if (++shared.depth > 3 * LIMITS.nesting) throw new PastLimit(`nested over ${LIMITS.nesting} deep`);
  const result = inside();
  shared.depth--;
  return result;
}
