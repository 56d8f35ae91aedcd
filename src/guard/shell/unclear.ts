import type { Scope } from "./scope.ts";

/** Something will run that cannot be read. That is the person's business only if it may commit or push. */
export function unclear({ run, cwd, sure }: Scope, what: string, evidence = run.text): void {
  run.opaque = true;
  if (/(?<![\w./-])(commit|push|merge|rebase|cherry-pick|revert)(?![\w./(-])/.test(evidence)) {
    run.effects.push({ kind: "unclear", dir: cwd, what, after: sure });
  }
}
