import { wrapper } from "../../../shell/programs/wrappers.ts";
import { addBuild, addOther, addRunner, type Reader } from "./steps.ts";

const nothing: Reader = () => {};
const addUnheard: Reader = (_, steps) => void steps.push({ kind: "unsure" });

/** A program that runs the rest of its arguments, after its own options. */
const launcher =
  (options = ""): Reader =>
  (call) =>
    void wrapper(options)(call);

/** A program whose first argument says what it does. */
const bySubcommand =
  (readers: Record<string, Reader>): Reader =>
  (call, steps) => {
    const subcommand = call.args.find((arg) => Object.hasOwn(readers, arg)) ?? "";
    (readers[subcommand] ?? addOther)(call, steps);
  };

/** What follows `subcommand` is a command. */
const launcherAfter =
  (subcommand: string, options = ""): Reader =>
  (call, steps) =>
    launcher(options)({ ...call, args: call.args.slice(call.args.indexOf(subcommand) + 1) }, steps);

const checker: Reader = (call, steps) => {
  if (call.args.some((arg) => /^(--(fix|write|apply)|-w$)/.test(arg))) addOther(call, steps);
};

const compiler: Reader = (call, steps) => {
  if (!call.args.includes("--noEmit")) addBuild(call, steps);
};

const unlessAskedAbout =
  (reader: Reader): Reader =>
  (call, steps) => {
    if (!call.args.some((arg) => /^--(version|help)$/.test(arg))) reader(call, steps);
  };

const coverage: Reader = (call) => {
  if (call.args[0] !== "run") return;
  const at = call.args.findIndex((arg) => arg === "-m" || arg.endsWith(".py"));
  call.spawn(["python", ...call.args.slice(at)]);
};

const concurrently: Reader = (call) => {
  for (const command of call.args.filter((arg) => /\s|^\w+:/.test(arg)))
    call.spawn(["sh", "-c", command.replace(/^(npm|pnpm|yarn):/, "npm-run-all ")]);
};

/** What Pawl knows of the programs that need no file read. */
export const TOOLS: Record<string, Reader> = {
  "vitest jest mocha _mocha ava pytest py.test unittest rspec phpunit": unlessAskedAbout(addRunner),
  "tap tape uvu jasmine karma bats playwright cypress pest ctest": addUnheard,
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
  // These remember a success, so they must never be told of a false one.
  "wireit lage moon rush bazel task": (call, steps) => {
    addUnheard(call, steps);
    addOther(call, steps);
  },
};
