import { contentOf, resolve } from "../files.ts";
import { options } from "../options.ts";
import { type Call, fork, type Program, table } from "../scope.ts";
import { FORMATTERS } from "./formatters.ts";
import { peek } from "./scripts.ts";
import { wrapper } from "./wrappers.ts";

const OPTIONS =
  "C|prefix|dir|cwd|directory|project= F|filter= workspace= registry= loglevel= omit= include= cache= store-dir= " +
  "reporter= network-timeout= g|global location= no-save dry-run h|help";

const running = wrapper("p|package= with= python= group= extra= c|call|command=");

/** `edits` matches the operands of a call that changes `manifest`. Installing what it already lists does not. */
const manager =
  (manifest: string, edits: RegExp, runs = "", otherwise?: (call: Call, operands: string[]) => void): Program =>
  (call) => {
    const { operands, has, get } = options(call.args, OPTIONS);
    const [verb = ""] = operands;
    const scope = { ...fork(call.scope), cwd: resolve(call.scope.cwd, get("project") ?? ".") };
    if (runs.split(" ").includes(verb) && verb)
      return running({ ...call, args: call.args.slice(call.args.indexOf(verb) + 1) });
    call.opaque();
    if (has("global", "location", "no-save", "dry-run", "help")) return;
    if (edits.test(operands.join(" "))) return call.write(resolve(scope.cwd, manifest), "replace");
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
    if (typeof text === "string") peek(call, `the ${key} script`, text);
  }
  // All but npm run an installed program by its bare name.
  if (call.name !== "npm" && FORMATTERS.has(verb) && !scripts[verb])
    call.spawn(call.args.slice(call.args.indexOf(verb)));
}

export const PACKAGE_MANAGERS = table<Program>({
  "npm pnpm yarn": manager(
    "package.json",
    /^(i|install|add|un|uninstall|rm|remove|pkg (set|delete)) |^init$/,
    "exec x dlx",
    packageScript,
  ),
  "uv poetry pdm hatch": manager("pyproject.toml", /^(add|remove) /, "run"),
  pipenv: manager("Pipfile", /^(un)?install /, "run"),
  bundle: manager("Gemfile", /^(add|remove) /, "exec"),
  composer: manager("composer.json", /^(require|remove) /),
  cargo: manager("Cargo.toml", /^(add|remove|rm) /),
  go: manager("go.mod", /^(get|mod init) /),
});
