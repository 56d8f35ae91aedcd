import jest from "./injected/jest.cjs?raw" with { type: "text" };
import jestFilter from "./injected/jest-filter.cjs?raw" with { type: "text" };
import jestReporter from "./injected/jest-reporter.cjs?raw" with { type: "text" };
import mocha from "./injected/mocha.cjs?raw" with { type: "text" };
import nodeTest from "./injected/node-test.cjs?raw" with { type: "text" };
import nodeTestReporter from "./injected/node-test-reporter.cjs?raw" with { type: "text" };
import preload from "./injected/preload.cjs?raw" with { type: "text" };
import run from "./injected/run.cjs?raw" with { type: "text" };
import vitest from "./injected/vitest.cjs?raw" with { type: "text" };
import vitestReporter from "./injected/vitest-reporter.mjs?raw" with { type: "text" };

/** The scripts that run inside test runners. They are bundled as text: `?raw` tells Vite so, `type` tells esbuild. */
export const SCRIPTS: Record<string, string> = {
  "jest-filter.cjs": jestFilter,
  "jest-reporter.cjs": jestReporter,
  "jest.cjs": jest,
  "mocha.cjs": mocha,
  "node-test-reporter.cjs": nodeTestReporter,
  "node-test.cjs": nodeTest,
  "preload.cjs": preload,
  "run.cjs": run,
  "vitest-reporter.mjs": vitestReporter,
  "vitest.cjs": vitest,
};
