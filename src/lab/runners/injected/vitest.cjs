const { join } = require("node:path");
const { files, namePattern, record, release, without, withOptions, splitOperands } = require("./run.cjs");

const SWITCHES = /^--(run|coverage|globals|silent|dom|passWithNoTests|typecheck|allowOnly|isolate|no-.*)$/;

exports.attach = () => {
  release();
  record({ runner: "vitest", filters: true });
  let args = without(process.argv.slice(2), /^(-w|--(watch|run|ui|bail|passWithNoTests))(=|$)/);
  if (/^(run|watch|dev)$/.test(args[0])) args.shift();
  if (files) args = narrow(args);
  if (namePattern) args = withOptions(args, [`--testNamePattern=${namePattern}`]);
  // A coverage threshold would fail any part of the suite.
  if (files || namePattern)
    args = withOptions(without(args, /^--coverage(\.enabled)?(=|$)/), ["--coverage.enabled=false"]);
  const reporters = ["--reporter=default", `--reporter=${join(__dirname, "vitest-reporter.mjs")}`];
  process.argv.splice(2, Infinity, ...withOptions(args, ["--run", "--bail=0", "--passWithNoTests", ...reporters]));
};

function narrow(args) {
  const { operands, options } = splitOperands(args, SWITCHES);
  const isOurs = (file) => operands.some((operand) => file.includes(operand.replace(/^\.\/|\/$/g, "")));
  const wanted = operands.length > 0 ? files.filter(isOurs) : files;
  return wanted.length > 0 ? [...wanted, ...options] : args;
}
