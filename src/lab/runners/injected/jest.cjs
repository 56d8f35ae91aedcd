const { join } = require("node:path");
const {
  files,
  namePattern,
  record,
  restoreEnvironment,
  setArguments,
  withoutOptions,
  withOptions,
} = require("./run.cjs");

exports.attach = () => {
  restoreEnvironment();
  record({ runner: "jest", filters: true });
  require("./jest-process.cjs");
  const options = ["--watchAll=false", "--bail=0", "--passWithNoTests"];
  let args = withoutOptions(process.argv.slice(2), /^(-b|--(watch|watchAll|bail|passWithNoTests))(=|$)/);
  if (files) options.push(`--filter=${join(__dirname, "jest-filter.cjs")}`);
  if (namePattern) options.push(`--testNamePattern=${namePattern}`);
  if (files || namePattern) {
    // A coverage threshold would fail any part of the suite.
    args = withoutOptions(args, /^--(coverage|collectCoverage)(=|$)/);
    options.push("--coverage=false");
  }
  options.push("--reporters=default", `--reporters=${join(__dirname, "jest-reporter.cjs")}`);
  setArguments(withOptions(args, options));
};
