// A package manager puts node_modules/.bin at the front of PATH, where a project's own `bun` would hide the stand-in.
const { ChildProcess } = require("node:child_process");
const { delimiter, join } = require("node:path");

const STAND_INS = join(__dirname, "bin");

function putFirst(variable) {
  const folders = variable.startsWith("PATH=") ? variable.slice("PATH=".length).split(delimiter) : [];
  if (!folders.includes(STAND_INS)) return variable;
  return `PATH=${[STAND_INS, ...folders.filter((folder) => folder !== STAND_INS)].join(delimiter)}`;
}

const { spawn } = ChildProcess.prototype;
ChildProcess.prototype.spawn = function (options) {
  return spawn.call(this, { ...options, envPairs: options.envPairs?.map(putFirst) });
};
