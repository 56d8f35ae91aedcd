import ava from "./injected/ava.cjs?raw" with { type: "text" };
import bun from "./injected/bun.cjs?raw" with { type: "text" };
import bunResults from "./injected/bun-results.cjs?raw" with { type: "text" };
import cargo from "./injected/cargo.cjs?raw" with { type: "text" };
import carryOn from "./injected/carry-on.cjs?raw" with { type: "text" };
import go from "./injected/go.cjs?raw" with { type: "text" };
import goArguments from "./injected/go-arguments.cjs?raw" with { type: "text" };
import goEvents from "./injected/go-events.cjs?raw" with { type: "text" };
import goFiles from "./injected/go-files.cjs?raw" with { type: "text" };
import jest from "./injected/jest.cjs?raw" with { type: "text" };
import jestFilter from "./injected/jest-filter.cjs?raw" with { type: "text" };
import jestLoaded from "./injected/jest-loaded.cjs?raw" with { type: "text" };
import jestProcess from "./injected/jest-process.cjs?raw" with { type: "text" };
import jestReporter from "./injected/jest-reporter.cjs?raw" with { type: "text" };
import jestSetUp from "./injected/jest-set-up.cjs?raw" with { type: "text" };
import minitest from "./injected/minitest.rb?raw" with { type: "text" };
import minitestStart from "./injected/minitest-start.rb?raw" with { type: "text" };
import mocha from "./injected/mocha.cjs?raw" with { type: "text" };
import nextest from "./injected/nextest.cjs?raw" with { type: "text" };
import nodeLoaded from "./injected/node-loaded.cjs?raw" with { type: "text" };
import nodeTest from "./injected/node-test.cjs?raw" with { type: "text" };
import nodeTestReporter from "./injected/node-test-reporter.cjs?raw" with { type: "text" };
import carryOnPython from "./injected/pawl_carry_on.py?raw" with { type: "text" };
import pythonLoaded from "./injected/pawl_loaded.py?raw" with { type: "text" };
import pytest from "./injected/pawl_pytest.py?raw" with { type: "text" };
import runPython from "./injected/pawl_run.py?raw" with { type: "text" };
import unittest from "./injected/pawl_unittest.py?raw" with { type: "text" };
import phpunit from "./injected/phpunit.php?raw" with { type: "text" };
import phpunitSetUp from "./injected/phpunit-set-up.php?raw" with { type: "text" };
import preload from "./injected/preload.cjs?raw" with { type: "text" };
import rspec from "./injected/rspec.rb?raw" with { type: "text" };
import run from "./injected/run.cjs?raw" with { type: "text" };
import runRuby from "./injected/run.rb?raw" with { type: "text" };
import rust from "./injected/rust.cjs?raw" with { type: "text" };
import sitecustomize from "./injected/sitecustomize.py?raw" with { type: "text" };
import spawnLines from "./injected/spawn-lines.cjs?raw" with { type: "text" };
import standInsFirst from "./injected/stand-ins-first.cjs?raw" with { type: "text" };
import vitest from "./injected/vitest.cjs?raw" with { type: "text" };
import vitestLoaded from "./injected/vitest-loaded.mjs?raw" with { type: "text" };
import vitestReporter from "./injected/vitest-reporter.mjs?raw" with { type: "text" };

/** The scripts that run inside test runners. They are bundled as text: `?raw` tells Vite so, `type` tells esbuild. */
export const SCRIPTS: Record<string, string> = {
  "ava.cjs": ava,
  "bun-results.cjs": bunResults,
  "bun.cjs": bun,
  "cargo.cjs": cargo,
  "carry-on.cjs": carryOn,
  "go-arguments.cjs": goArguments,
  "go-events.cjs": goEvents,
  "go-files.cjs": goFiles,
  "go.cjs": go,
  "jest-filter.cjs": jestFilter,
  "jest-loaded.cjs": jestLoaded,
  "jest-process.cjs": jestProcess,
  "jest-reporter.cjs": jestReporter,
  "jest-set-up.cjs": jestSetUp,
  "jest.cjs": jest,
  "minitest-start.rb": minitestStart,
  "minitest.rb": minitest,
  "mocha.cjs": mocha,
  "nextest.cjs": nextest,
  "node-loaded.cjs": nodeLoaded,
  "node-test-reporter.cjs": nodeTestReporter,
  "node-test.cjs": nodeTest,
  "pawl_carry_on.py": carryOnPython,
  "pawl_loaded.py": pythonLoaded,
  "pawl_pytest.py": pytest,
  "pawl_run.py": runPython,
  "pawl_unittest.py": unittest,
  "phpunit-set-up.php": phpunitSetUp,
  "phpunit.php": phpunit,
  "preload.cjs": preload,
  "rspec.rb": rspec,
  "run.cjs": run,
  "run.rb": runRuby,
  "rust.cjs": rust,
  "sitecustomize.py": sitecustomize,
  "spawn-lines.cjs": spawnLines,
  "stand-ins-first.cjs": standInsFirst,
  "vitest-loaded.mjs": vitestLoaded,
  "vitest-reporter.mjs": vitestReporter,
  "vitest.cjs": vitest,
};
