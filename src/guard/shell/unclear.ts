import type { Scope } from "./scope.ts";

const SHIPPING_WORD = /(?<![\w./-])(commit|push|merge|rebase|cherry-pick|revert)(?![\w./(-])/;

/** Something will run that cannot be read. That is the person's business only if it may commit or push. */
export function noteUnreadable({ shared, cwd, passed }: Scope, what: string, evidence = shared.text): void {
  shared.opaque = true;
  if (SHIPPING_WORD.test(evidence)) {
    shared.effects.push({ kind: "unclear", dir: cwd, what, after: passed });
  }
}
