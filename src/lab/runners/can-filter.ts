const FILTERING_RUNNERS = new Set([
  "node:test",
  "vitest",
  "jest",
  "mocha",
  "ava",
  "bun",
  "pytest",
  "unittest",
  "go",
  "cargo",
  "nextest",
  "rspec",
  "minitest",
  "phpunit",
]);

/** Whether a `{files}` filter narrows this command, given the `runner` that an earlier run of it reported. */
export function canFilter(runner: string | null): boolean {
  return runner?.split("+").every((name) => FILTERING_RUNNERS.has(name)) ?? false;
}
