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

const running = wrapper("p|package= with= python= group= extra= c|call|command=");

/** `edits` gives, for each file, the operands of a call that changes it. Installing what is already listed does not. */
const manager =
  (
    edits: Record<string, RegExp>,
    runs = "",
    otherwise?: (call: Call, operands: string[]) => ReturnType<Program>,
  ): Program =>
  (call) => {
    const { operands, has, get } = parseOptions(call.args, OPTIONS);
    const [verb = ""] = operands;
    const scope = { ...fork(call.scope), cwd: resolve(call.scope.cwd, get("project") ?? ".") };
    if (runs.split(" ").includes(verb) && verb)
      return running({ ...call, args: call.args.slice(call.args.indexOf(verb) + 1) });
    call.opaque();
    if (has("global", "location", "no-save", "dry-run", "help")) return;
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
    if (subject && !call.args.some((arg) => /^--(no-)?git-tag-version/.test(arg)))
      call.emit({ kind: "integrate", via: "replay", from: [] });
    return;
  }
  const name = /^run(-script)?$/.test(verb) ? subject : verb;
  const scripts = scriptsAt(call);
  for (const key of [`pre${name}`, `${name}`, `post${name}`]) {
    const text = scripts[key];
    if (typeof text === "string") scanScript(call, `the ${key} script`, text);
  }
  // All but npm run an installed program by its bare name.
  if (call.name !== "npm" && FORMATTERS.has(verb) && !scripts[verb])
    call.spawn(call.args.slice(call.args.indexOf(verb)));
}

const NODE = {
  "package.json":
    /^(i|install|add|un|uninstall|rm|remove|pkg (set|delete)) |^(init|audit fix)$|^(update|upgrade|up)( |$)/,
};
const PYTHON = { "pyproject.toml": /^(add|remove) / };

export const PACKAGE_MANAGERS = byName<Program>({
  "npm pnpm yarn": manager(NODE, "exec x dlx", packageScript),
  bun: manager(NODE, "x", (call, operands) =>
    operands[0] === "run" ? packageScript(call, operands) : interpreter(call),
  ),
  "uv pdm hatch": manager(PYTHON, "run"),
  poetry: manager({ ...PYTHON, "poetry.lock": /^update\b/ }, "run"),
  pipenv: manager({ Pipfile: /^(un)?install / }, "run"),
  bundle: manager({ Gemfile: /^(add|remove) /, "Gemfile.lock": /^update\b/ }, "exec"),
  composer: manager({ "composer.json": /^(require|remove) /, "composer.lock": /^update\b/ }),
  cargo: manager({ "Cargo.toml": /^(add|remove|rm) /, "Cargo.lock": /^update\b/ }),
  go: manager({ "go.mod": /^(get|mod init) / }),
});
