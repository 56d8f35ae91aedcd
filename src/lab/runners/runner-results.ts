import type { Results } from "./result.ts";

/** What one source says about a run: a runner's events, a report file, or the command's output. */
export type RunnerResults = Results & {
  runners: string[];
  /** Why the results cannot be trusted to be complete. */
  crashes: string[];
  /** Whether a runner got to its end, so that having no results means there are no tests. */
  finished?: boolean;
  /** Why a runner left some of its tests unrun, with the remedy. */
  stopped?: string | undefined;
};

export const noResults = (runners: string[] = []): RunnerResults => ({
  runners,
  tests: [],
  loadErrors: [],
  crashes: [],
});

export function mergeResults(all: RunnerResults[]): RunnerResults {
  return {
    runners: [...new Set(all.flatMap(({ runners }) => runners))].sort(),
    tests: all.flatMap(({ tests }) => tests),
    loadErrors: all.flatMap(({ loadErrors }) => loadErrors),
    loaded: all.some(({ loaded }) => loaded) ? all.flatMap(({ loaded }) => loaded ?? []) : undefined,
    crashes: all.flatMap(({ crashes }) => crashes),
    finished: all.some(({ finished }) => finished),
    stopped: all.find(({ stopped }) => stopped)?.stopped,
  };
}

export const hasFailures = ({ tests, loadErrors }: Results): boolean =>
  loadErrors.length > 0 || tests.some(({ status }) => status === "failed" || status === "unloadable");
