import { UNKNOWN } from "./effects.ts";
import { fork, type LazyText, type Scope } from "./scope.ts";
import { forEachChild, type ParsedScript, type SyntaxNode } from "./syntax.ts";

/** Finds the commands inside syntax that does nothing else of interest: `case`, `[[ ]]`, arithmetic. */
export function walkSubstitutions(node: SyntaxNode, scope: Scope): void {
  const { passed } = scope;
  forEachChild(node, (child) => {
    scope.shared.walk(child, child.type === "Script" ? fork(scope) : scope);
    scope.passed = passed;
  });
}

export const substitute = (script: ParsedScript | undefined, scope: Scope): LazyText =>
  script ? scope.shared.walk(script, { ...fork(scope), errexit: false }).stdout : () => UNKNOWN;
