import { DEFAULT_PATHS } from "./default-paths.ts";
import type { Settings } from "./schema.ts";

export type Config = ReturnType<typeof withDefaults>;
export type Suite = NonNullable<Settings["test"]["suites"]>[number];

const withDefaultGlobs = (globs: string[] | undefined, defaults: string[]): string[] =>
  globs?.flatMap((glob) => (glob === "$defaults" ? defaults : [glob])) ?? defaults;

/** Plain code rather than schema defaults, so that a hook never loads the schema. */
export function withDefaults(settings: Settings) {
  const { test, paths = {} } = settings;
  const { command = "", fast, report } = test;
  return {
    ...settings,
    test: { timeout: 600, onWrite: false, ...test, suites: test.suites ?? [{ name: "", command, fast, report }] },
    paths: {
      tests: withDefaultGlobs(paths.tests, DEFAULT_PATHS.tests),
      free: withDefaultGlobs(paths.free, DEFAULT_PATHS.free),
      support: withDefaultGlobs(paths.support, DEFAULT_PATHS.support),
      generated: withDefaultGlobs([...DEFAULT_PATHS.generated, ...(paths.generated ?? [])], []),
      source: paths.source,
      work: paths.work?.replace(/^\.\/|\/+$/g, "") ?? "work",
    },
    checks: settings.checks ?? {},
    git: { protected: ["main", "master", "develop"], branch: "feat/{id}", commit: "{kind}: {title}", ...settings.git },
    limits: { diffLines: 800, quickLines: 60, stubLines: 20, reviewRounds: 3, ...settings.limits },
    review: { timeout: 900, ...settings.review, external: [settings.review?.external ?? []].flat() },
    approvals: settings.approvals ?? [],
  };
}
