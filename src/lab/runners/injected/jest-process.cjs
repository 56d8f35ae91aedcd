// Prepares a process that may run jest's tests: jest's own, and each worker that it forks.
const childProcess = require("node:child_process");
require("./jest-loaded.cjs");
require("./jest-set-up.cjs");

const PRELOAD = `--require=${__filename}`;
process.execArgv = process.execArgv.filter((arg) => arg !== PRELOAD);

childProcess.fork = new Proxy(childProcess.fork, {
  apply(fork, self, args) {
    const [script, , options] = args;
    if (String(script).includes("/jest-worker/")) options?.execArgv?.push(PRELOAD);
    return Reflect.apply(fork, self, args);
  },
});
