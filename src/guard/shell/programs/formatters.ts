import { hasGlob, kindOf } from "../files.ts";
import { parseOptions } from "../options.ts";
import { byName, type Call, type Program } from "../scope.ts";

const EXTENSIONS_IN_GLOB = /\.\{?([\w,]+)\}?$/;
const FROM_FIRST_WILDCARD = /[^/]*[*?[{].*/s;
const GO_SUBPACKAGES = /\/\.\.\.$/;
const SUBCOMMANDS = ["check", "format", "fmt", "lint", "fix", "clippy"];
const WEB_EXTENSIONS = "js jsx mjs cjs ts tsx mts cts vue svelte css scss json";
const OPTIONS_WITH_VALUES =
  "c|config= config-path= ignore-path= ignore-pattern= ext= rule= parser= plugin= format= log-level= max-warnings= " +
  "cache-location= line-length= target-version= exclude= extend-exclude= select= ignore= profile= edition= " +
  "tab-width= print-width= trailing-comma= style= local=";
const ONLY_REPORTS = /^--(check|check-only|diff|dry-run|help|version|stdin[\w-]*|show-\w+)(=|$)|^-h?$/;

function rewrite(call: Call, path: string, extensions: string[]): void {
  if (hasGlob(path) && !kindOf(call.scope, path)) {
    const named = EXTENSIONS_IN_GLOB.exec(path)?.[1]?.split(",");
    call.sweep(path.replace(FROM_FIRST_WILDCARD, "") || ".", named ?? extensions);
  } else if (kindOf(call.scope, path) === "folder") call.sweep(path, extensions);
  else if (kindOf(call.scope, path)) call.write(path, "replace");
}

/** `writes` matches the argument that makes it change files. Operands that are no path, such as `format`, fall away. */
const formatter =
  (extensions: string, writes?: RegExp): Program =>
  (call) => {
    const { args } = call;
    call.opaque();
    if (args.some((arg) => ONLY_REPORTS.test(arg))) return;
    if (writes && !args.some((arg) => writes.test(arg))) return;
    // Spelled out in full, so that `--fix` is no abbreviation of anything.
    const { operands } = parseOptions(args, `fix write ${OPTIONS_WITH_VALUES}`);
    const paths = operands.filter((word) => !SUBCOMMANDS.includes(word));
    for (const path of paths.length > 0 ? paths : ["."])
      rewrite(call, path.replace(GO_SUBPACKAGES, ""), extensions.split(" "));
  };

/** Programs that rewrite files in place. A subcommand is joined to its program by a colon. */
export const FORMATTERS = byName<Program>({
  prettier: formatter(`${WEB_EXTENSIONS} html yaml yml`, /^(--write|-w)$/),
  "eslint stylelint oxlint standard": formatter(WEB_EXTENSIONS, /^--fix$/),
  biome: formatter(WEB_EXTENSIONS, /^--(write|fix|apply(-unsafe)?)$/),
  "deno:fmt": formatter(WEB_EXTENSIONS),
  "black isort": formatter("py pyi"),
  ruff: formatter("py pyi", /^(format|--fix(-only)?)$/),
  "autopep8 yapf autoflake": formatter("py", /^(-r?ir?|--in-place)$/),
  "gofmt goimports gofumpt": formatter("go", /^-w$/),
  "go:fmt": formatter("go"),
  "rustfmt cargo:fmt cargo:fix": formatter("rs"),
  "cargo:clippy": formatter("rs", /^--fix$/),
  rubocop: formatter("rb", /^(-[aA]|--auto-?correct(-all)?)$/),
  "clang-format": formatter("c h cc cpp hpp", /^-i$/),
  shfmt: formatter("sh", /^(-w|--write)$/),
});
