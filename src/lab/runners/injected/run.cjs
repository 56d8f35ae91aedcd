// What every injected Node script shares. `src/lab/runners/events.ts` reads what `record` writes.
const { appendFileSync } = require("node:fs");
const { join, relative, sep } = require("node:path");
const { root, files, name, added } = require("./run.json");

/** The exit code that a shell gives for a program that was killed. */
const KILLED = 137;

const eventFile = join(__dirname, "results", `${Date.now()}-${process.pid}.jsonl`);
const record = (event) => appendFileSync(eventFile, `${JSON.stringify(event)}\n`);

/** Takes Pawl out of the environment, so that a runner started by a test is left alone. */
function restoreEnvironment() {
  for (const [variable, { text, separator }] of Object.entries(added)) {
    const rest = process.env[variable]?.replace(text + separator, "").replace(text, "");
    if (rest) process.env[variable] = rest;
    else delete process.env[variable];
  }
}

const ownArguments = process.argv.slice(2);
const setArguments = (args) => process.argv.splice(2, Infinity, ...args);
/** Once the runner has read its arguments, tests that parse `process.argv` must find it as it was. */
const restoreArguments = () => setArguments(ownArguments);

const isWithin = (path, folder) => path === folder || path.startsWith(folder + sep);
const isWanted = (path) => !files || files.some((wanted) => isWithin(path, wanted));
const localPath = (path) => relative(root, path).split(sep).join("/");
/** The filter's name, escaped for use as a regular expression. */
const namePattern = name?.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** `args` less the options that match `unwanted`, and any count or boolean that follows one. */
function withoutOptions(args, unwanted) {
  const isItsValue = (arg, at) => /^(\d+|true|false)$/.test(arg) && unwanted.test(args[at - 1]);
  return args.filter((arg, at) => !unwanted.test(arg) && !isItsValue(arg, at));
}

/** `args` with `options` as the last ones before any `--`. */
function withOptions(args, options) {
  return args.toSpliced(args.includes("--") ? args.indexOf("--") : args.length, 0, ...options);
}

/** Separates operands from options. An option is taken to have a value unless it matches `switches`. */
function splitOperands(args, switches) {
  const takesValue = (arg = "") => /^-[^=]+$/.test(arg) && !switches.test(arg);
  const isOperand = (arg, at) => !arg.startsWith("-") && !takesValue(args[at - 1]);
  return { operands: args.filter(isOperand), options: args.filter((arg, at) => !isOperand(arg, at)) };
}

module.exports = {
  KILLED,
  files,
  name,
  namePattern,
  eventFile,
  record,
  restoreEnvironment,
  setArguments,
  restoreArguments,
  isWithin,
  isWanted,
  localPath,
  withoutOptions,
  withOptions,
  splitOperands,
};
