import { LIMITS, PastLimit, UNKNOWN } from "./effects.ts";
import type { LazyText, Result, Scope } from "./scope.ts";

export const NO_TEXT: LazyText = () => "";
export const UNKNOWN_TEXT: LazyText = () => UNKNOWN;

/** The result of something that may succeed or fail, and that is no `pawl` call. */
export const neutralResult = ({ passed }: Scope, stdout = UNKNOWN_TEXT): Result => ({
  ifOk: passed,
  ifFailed: passed,
  stdout,
});

/** To its parent, a child process that calls `exit` has merely ended. */
export const resultOfChild = (result: Result, parent: Scope): Result =>
  result.ifOk || result.ifFailed ? result : neutralResult(parent, result.stdout);

/** One level of nesting, as a person counts it, takes about this many of the reader's. */
const DEPTH_PER_LEVEL = 3;

export function withinDepthLimit<T>({ shared }: Scope, inside: () => T): T {
  shared.depth++;
  if (shared.depth > DEPTH_PER_LEVEL * LIMITS.nesting) throw new PastLimit(`nested over ${LIMITS.nesting} deep`);
  const result = inside();
  shared.depth--;
  return result;
}
