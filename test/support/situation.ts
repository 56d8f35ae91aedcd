/** A ticket in a worktree where nothing else is going on, but for `changes`. */
export const situationOf = (ticket, changes = {}) => ({
  ticket,
  isBootstrapping: false,
  isStale: () => false,
  hasFiles: () => false,
  uncommittedScaffold: () => undefined,
  pendingRebase: () => undefined,
  uncommittedCode: () => [],
  sourceOutsideSteps: () => [],
  ...changes,
});
