// Loaded into every Node process of a test command, to find the one that is a test runner.
const { existsSync, realpathSync } = require("node:fs");

const RUNNERS = {
  "./ava.cjs": /\/ava\/entrypoints\/cli\.m?js$/,
  "./vitest.cjs": /\/vitest\/(vitest\.mjs|dist\/cli\.js)$/,
  "./jest.cjs": /\/(jest(-cli)?\/bin\/jest|react-scripts\/scripts\/test)(\.js)?$/,
  "./mocha.cjs": /\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.c?js)?$/,
};
/** Runners that Pawl injects nothing into. A runner that one of their tests starts is not the project's. */
const OTHER_RUNNERS = /\/node_modules\/(tap|tape|uvu|jasmine|karma|cypress|@?playwright(\/test)?)\//;
const PACKAGE_MANAGER = /\/(np[mx]-cli|pnpm|yarn[-\d.]*)\.[cm]?js$/;

if (require("node:worker_threads").isMainThread) {
  if (existsSync(`${__dirname}/carry-on`)) require("./carry-on.cjs");
  const script = existsSync(process.argv[1] ?? "") ? realpathSync(process.argv[1]).replaceAll("\\", "/") : "";
  const runner = Object.keys(RUNNERS).find((file) => RUNNERS[file].test(script));
  if (PACKAGE_MANAGER.test(script) && existsSync(`${__dirname}/bin/bun`)) require("./stand-ins-first.cjs");
  if (OTHER_RUNNERS.test(script)) require("./run.cjs").restoreEnvironment();
  else require(runner ?? "./node-test.cjs").attach(script);
}
