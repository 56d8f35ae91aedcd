import { UNKNOWN } from "./effects.ts";
import { fork, type Scope, type Text } from "./scope.ts";
import { forEachChild, type ParsedScript, type SyntaxNode } from "./syntax.ts";

/** Finds the commands inside syntax that does nothing else of interest: `case`, `[[ ]]`, arithmetic. */
export function walkSubstitutions(node: SyntaxNode, scope: Scope): void {
  const { sure } = scope;
  forEachChild(node, (child) => {
    scope.run.walk(child, child.type === "Script" ? fork(scope) : scope);
    scope.sure = sure;
  });
}

export const substitute = (script: ParsedScript | undefined, scope: Scope): Text =>
  script ? scope.run.walk(script, { ...fork(scope), errexit: false }).stdout : () => UNKNOWN;
