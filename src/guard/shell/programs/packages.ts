import { contentOf, resolve } from "../files.ts";
import { parseOptions } from "../options.ts";
import { byName, type Call, fork, type Program } from "../scope.ts";
import { FORMATTERS } from "./formatters.ts";
import { scanScript } from "./scripts.ts";
import { interpreter } from "./shells.ts";
import { wrapper } from "./wrappers.ts";

const OPTIONS =
  "C|prefix|dir|cwd|directory|project= F|filter= workspace= registry= loglevel= omit= include= cache= store-dir= " +
  "reporter= tag= before= python= features= network-timeout= g|global location= no-save dry-run h|help";
const GIT_TAG_VERSION_OPTION = /^--(no-)?git-tag-version/;

type Manager = {
  /** For each file, the operands of a call that changes it. Installing what is already listed does not. */
  edits: Record<string, RegExp>;
  /** The subcommands that run another program. */
  launchers?: string[];
  otherwise?: (call: Call, operands: string[]) => ReturnType<Program>;
};

const launch = wrapper("p|package= with= python= group= extra= c|call|command=");

const manager =
  ({ edits, launchers = [], otherwise }: Manager): Program =>
  (call) => {
    const { operands, has, get } = parseOptions(call.args, OPTIONS);
    const [verb = ""] = operands;
    if (launchers.includes(verb)) return launch({ ...call, args: call.args.slice(call.args.indexOf(verb) + 1) });
    call.opaque();
    if (has("global", "location", "no-save", "dry-run", "help")) return;
    const scope = { ...fork(call.scope), cwd: resolve(call.scope.cwd, get("project") ?? ".") };
    const [file] = Object.entries(edits).find(([, words]) => words.test(operands.join(" "))) ?? [];
    if (file) return call.write(resolve(scope.cwd, file), "replace");
    return FORMATTERS.get(`${call.name}:${verb}`)?.(call) ?? otherwise?.({ ...call, scope }, operands);
  };

function scriptsAt({ scope }: Call): Record<string, unknown> {
  try {
    return { ...JSON.parse(contentOf(scope, "package.json").trim()).scripts };
  } catch {
    return {};
  }
}

function packageScript(call: Call, [verb = "", subject]: string[]): void {
  if (verb === "version") {
    const commits = subject && !call.args.some((arg) => GIT_TAG_VERSION_OPTION.test(arg));
    if (commits) call.emit({ kind: "integrate", via: "replay", from: [] });
    return;
  }
  const name = verb === "run" || verb === "run-script" ? subject : verb;
  const scripts = scriptsAt(call);
  for (const key of [`pre${name}`, `${name}`, `post${name}`]) {
    const text = scripts[key];
    if (typeof text === "string") scanScript(call, `the ${key} script`, text);
  }
  // All but npm run an installed program by its bare name.
  const runsFormatter = call.name !== "npm" && FORMATTERS.has(verb) && !scripts[verb];
  if (runsFormatter) call.spawn(call.args.slice(call.args.indexOf(verb)));
}

const bunScript = (call: Call, operands: string[]) =>
  operands[0] === "run" ? packageScript(call, operands) : interpreter(call);

const NODE_EDITS = {
  "package.json":
    /^(i|install|add|un|uninstall|rm|remove|pkg (set|delete)) |^(init|audit fix)$|^(update|upgrade|up)( |$)/,
};
const PYTHON_EDITS = { "pyproject.toml": /^(add|remove) / };
const UPDATE = /^update\b/;

export const PACKAGE_MANAGERS = byName<Program>({
  "npm pnpm yarn": manager({ edits: NODE_EDITS, launchers: ["exec", "x", "dlx"], otherwise: packageScript }),
  bun: manager({ edits: NODE_EDITS, launchers: ["x"], otherwise: bunScript }),
  "uv pdm hatch": manager({ edits: PYTHON_EDITS, launchers: ["run"] }),
  poetry: manager({ edits: { ...PYTHON_EDITS, "poetry.lock": UPDATE }, launchers: ["run"] }),
  pipenv: manager({ edits: { Pipfile: /^(un)?install / }, launchers: ["run"] }),
  bundle: manager({ edits: { Gemfile: /^(add|remove) /, "Gemfile.lock": UPDATE }, launchers: ["exec"] }),
  composer: manager({ edits: { "composer.json": /^(require|remove) /, "composer.lock": UPDATE } }),
  cargo: manager({ edits: { "Cargo.toml": /^(add|remove|rm) /, "Cargo.lock": UPDATE } }),
  go: manager({ edits: { "go.mod": /^(get|mod init) / } }),
});
