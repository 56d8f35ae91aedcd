import type { Folder } from "./folder.ts";

const RUNNER_CONFIG = /^((jest|vitest)\.config\.\w+|\.mocharc\.\w+|package\.json)$/;
/** Jest's `testMatch`, Mocha's `spec` or vitest's `test.include`. The group is its list or string. */
const TEST_GLOB_SETTING = /(?:\btestMatch|\bspec|\btest:\s*\{[^{}]*?\binclude)["']?:\s*(\[[^\]]*\]|["'].*?["'])/g;
const QUOTED = /["'](.+?)["']/g;
/** The group is the paths that follow `mocha` or `node --test`. */
const RUNNER_OPERANDS = /(?:mocha|--test)((?: +[^-&|; ][^ ]*)+)/;
const USUAL_OR_EXCLUDED = /test|spec|^!/;
const SOURCE_FOLDER = /^(\.|(src|lib|dist|build)\/?)$/;

/** Globs that the runner's config or the test script gives, when they match none of the usual names. */
export function configuredTestPaths(folder: Folder, testScript: string): string[] {
  const configs = folder.read(...folder.files.filter((file) => RUNNER_CONFIG.test(file)));
  const settings = [...configs.matchAll(TEST_GLOB_SETTING)].map(([, value = ""]) => value);
  const inConfigs = settings.flatMap((value) => [...value.matchAll(QUOTED)]).map(([, glob = ""]) => glob);
  const inScript = RUNNER_OPERANDS.exec(testScript)?.[1]?.trim().split(/ +/) ?? [];
  return [...inConfigs, ...inScript]
    .map((glob) => glob.replace(/["']/g, "").replace(/^(<rootDir>|\.)\//, ""))
    .filter((glob) => !USUAL_OR_EXCLUDED.test(glob) && !SOURCE_FOLDER.test(glob))
    .map((glob) => (/[*.]/.test(glob) ? glob : `${glob.replace(/\/$/, "")}/**`));
}
