const { join } = require("node:path");
const {
  files,
  namePattern,
  record,
  restoreEnvironment,
  setArguments,
  withoutOptions,
  withOptions,
  splitOperands,
} = require("./run.cjs");

/** The options that take no value. */
const SWITCHES = /^--(run|coverage|globals|silent|dom|passWithNoTests|typecheck|allowOnly|isolate|no-.*)$/;

exports.attach = () => {
  restoreEnvironment();
  record({ runner: "vitest", filters: true });
  let args = withoutOptions(process.argv.slice(2), /^(-w|--(watch|run|ui|bail|passWithNoTests))(=|$)/);
  if (/^(run|watch|dev)$/.test(args[0])) args.shift();
  if (files) args = narrow(args);
  if (namePattern) args = withOptions(args, [`--testNamePattern=${namePattern}`]);
  // A coverage threshold would fail any part of the suite.
  if (files || namePattern) {
    args = withoutOptions(args, /^--coverage(\.enabled)?(=|$)/);
    args = withOptions(args, ["--coverage.enabled=false"]);
  }
  const reporters = ["--reporter=default", `--reporter=${join(__dirname, "vitest-reporter.mjs")}`];
  setArguments(withOptions(args, ["--run", "--bail=0", "--passWithNoTests", ...reporters]));
};

/** Replaces the command's own paths with those of the wanted files that they select. */
function narrow(args) {
  const { operands, options } = splitOperands(args, SWITCHES);
  const isSelected = (file) => operands.some((operand) => file.includes(operand.replace(/^\.\/|\/$/g, "")));
  const wanted = operands.length > 0 ? files.filter(isSelected) : files;
  return wanted.length > 0 ? [...wanted, ...options] : args;
}
