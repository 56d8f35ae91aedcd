const FILTERING_RUNNERS = new Set([
  "node:test",
  "vitest",
  "jest",
  "mocha",
  "pytest",
  "unittest",
  "go",
  "cargo",
  "rspec",
  "phpunit",
]);

/** Whether a `{files}` filter narrows this command, given the `runner` that an earlier run of it reported. */
export function canFilter(runner: string | null): boolean {
  return runner?.split("+").every((name) => FILTERING_RUNNERS.has(name)) ?? false;
}
