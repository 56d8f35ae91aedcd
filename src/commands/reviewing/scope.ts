import { matchesAny } from "../../ticket/config/globs.ts";
import { CONFIG_PATH } from "../../ticket/config/paths.ts";
import type { Round } from "../../ticket/state.ts";
import type { Workspace } from "../../workspace/workspace.ts";

export function outsideScope(workspace: Workspace, { mergeBase, tree }: Pick<Round, "mergeBase" | "tree">): string[] {
  const scope = workspace.ticket.lane === "harden" ? [] : workspace.ticket.definition.scope;
  const paths = scope.length > 0 ? workspace.changes(mergeBase, tree).map(({ path }) => path) : [];
  return paths.filter((path) => path !== CONFIG_PATH && !matchesAny(path, scope));
}
