// Records the code that a Node process has loaded by the time it exits.
const { fileURLToPath } = require("node:url");
const { record } = require("./run.cjs");

exports.recordLoadedAtExit = () => {
  // Switching the debugger on and off would erase V8's coverage counts.
  if (process.env.NODE_V8_COVERAGE) return;
  process.on("exit", () => {
    try {
      record({ loaded: [...Object.keys(require.cache), ...compiledFiles()] });
    } catch {
      // Node was built without the inspector, or may not use it.
    }
  });
};

/** Node keeps no public list of ES modules, but V8 names every script to a debugger that has just arrived. */
function compiledFiles() {
  const { Session } = require("node:inspector");
  const session = new Session();
  const urls = [];
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => urls.push(params.url));
  session.post("Debugger.enable");
  session.disconnect();
  return urls.filter((url) => url.startsWith("file:///")).map((url) => fileURLToPath(url));
}
