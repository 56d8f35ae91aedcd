// Loaded into every Node process of a test command, to find the one that is a test runner.
const { existsSync, realpathSync } = require("node:fs");

const RUNNERS = {
  "./vitest.cjs": /\/vitest\/(vitest\.mjs|dist\/cli\.js)$/,
  "./jest.cjs": /\/(jest(-cli)?\/bin\/jest|react-scripts\/scripts\/test)(\.js)?$/,
  "./mocha.cjs": /\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.c?js)?$/,
};

if (require("node:worker_threads").isMainThread) {
  const script = existsSync(process.argv[1] ?? "") ? realpathSync(process.argv[1]).replaceAll("\\", "/") : "";
  const runner = Object.keys(RUNNERS).find((file) => RUNNERS[file].test(script));
  require(runner ?? "./node-test.cjs").attach(script);
}
