import { wrapper } from "../../../guard/shell/programs/wrappers.ts";
import { addBuild, addOther, addPossibleTests, addRunner, type StepReader } from "./steps.ts";

const nothing: StepReader = () => {};

/** A program that runs the rest of its arguments, after its own options. */
const launcher =
  (options = ""): StepReader =>
  (call) => {
    wrapper(options)(call);
  };

/** A program whose first argument says what it does. */
const bySubcommand =
  (readers: Record<string, StepReader>): StepReader =>
  (call, steps) => {
    const subcommand = call.args.find((arg) => Object.hasOwn(readers, arg)) ?? "";
    const read = readers[subcommand] ?? addOther;
    read(call, steps);
  };

/** What follows `subcommand` is a command. */
const launcherAfter =
  (subcommand: string, options = ""): StepReader =>
  (call, steps) =>
    launcher(options)({ ...call, args: call.args.slice(call.args.indexOf(subcommand) + 1) }, steps);

/** A linter or a formatter, which changes nothing unless it is told to. */
const checker: StepReader = (call, steps) => {
  if (call.args.some((arg) => /^(--(fix|write|apply)|-w$)/.test(arg))) addOther(call, steps);
};

const compiler: StepReader = (call, steps) => {
  if (!call.args.includes("--noEmit")) addBuild(call, steps);
};

const unlessVersionOrHelp =
  (reader: StepReader): StepReader =>
  (call, steps) => {
    if (!call.args.some((arg) => /^--(version|help)$/.test(arg))) reader(call, steps);
  };

const coverage: StepReader = (call) => {
  if (call.args[0] !== "run") return;
  const at = call.args.findIndex((arg) => arg === "-m" || arg.endsWith(".py"));
  call.spawn(["python", ...call.args.slice(at)]);
};

const concurrently: StepReader = (call) => {
  // A command has several words, or is a shorthand such as `npm:test-*`.
  const commands = call.args.filter((arg) => /\s|^\w+:/.test(arg));
  for (const command of commands) call.spawn(["sh", "-c", command.replace(/^(npm|pnpm|yarn):/, "npm-run-all ")]);
};

/** What Pawl knows of programs whose arguments alone tell their steps. */
export const TOOLS: Record<string, StepReader> = {
  "vitest jest mocha _mocha ava pytest py.test unittest rspec phpunit": unlessVersionOrHelp(addRunner),
  "tap tape uvu jasmine karma bats playwright cypress pest ctest": addPossibleTests,
  "react-scripts django-admin rake rails": bySubcommand({ test: addRunner }),
  go: bySubcommand({ test: addRunner, build: addBuild, mod: addBuild, vet: nothing, list: nothing, tool: nothing }),
  cargo: bySubcommand({ test: addRunner, nextest: addRunner, build: addBuild, clippy: checker, check: nothing }),
  dotnet: bySubcommand({ test: addRunner, build: addBuild, restore: addBuild }),
  "uv poetry pdm pipenv hatch": bySubcommand({
    run: launcherAfter("run", "p|python= with= group= extra= package= project= directory|chdir= env-file="),
    sync: addBuild,
    install: addBuild,
  }),
  bundle: bySubcommand({ exec: launcherAfter("exec"), install: addBuild }),
  pip: bySubcommand({ install: addBuild }),
  corepack: launcher(),
  "c8 nyc": launcher("r|reporter= o|reports-dir= n|include= x|exclude= lines= branches= functions= statements="),
  coverage,
  concurrently,
  "tsc vue-tsc": compiler,
  "eslint biome prettier oxlint xo standard tsd ruff flake8 pylint mypy pyright rubocop phpstan golangci-lint": checker,
  "trap tee": nothing,
  // These cache a success, so a runner below them must never hide its failure.
  "wireit lage moon rush bazel task": (call, steps) => {
    addPossibleTests(call, steps);
    addOther(call, steps);
  },
};
