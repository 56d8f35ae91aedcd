// Finds tests in Go's source, since its events do not say which file a test is in.
const { readdirSync, readFileSync } = require("node:fs");
const { join } = require("node:path");

const TEST_FUNCTION = /^func ((?!TestMain\b)(?:Test|Example|Fuzz)[^\s(]*)\(/gm;

const testNames = (file) => [...readFileSync(file, "utf8").matchAll(TEST_FUNCTION)].map(([, name]) => name);

const filesByFolder = new Map();

/** The file of each test in a package's folder. Empty if the folder is unknown. */
function testFiles(folder) {
  if (!folder) return new Map();
  if (!filesByFolder.has(folder)) {
    const paths = readdirSync(folder)
      .filter((file) => file.endsWith("_test.go"))
      .map((file) => join(folder, file));
    filesByFolder.set(folder, new Map(paths.flatMap((path) => testNames(path).map((test) => [test, path]))));
  }
  return filesByFolder.get(folder);
}

module.exports = { testFiles, testNames };
