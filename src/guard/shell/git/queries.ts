import { isKnown, UNKNOWN } from "../effects.ts";
import { filesBelow, globMatcher, hasGlob, resolve } from "../files.ts";
import { parseOptions } from "../options.ts";
import { grep } from "../programs/grep.ts";
import { joinLines } from "../programs/readers.ts";
import { byName, type Program, type Scope } from "../scope.ts";

/** Any option of `ls-files` but `-c`, `-z`, `--cached` and `--exclude-standard`. */
const CHANGES_WHAT_IS_LISTED = /^-(?![cz]+$|-(cached|exclude-standard)?$)/;
const LEAVE_FILES_AND_BRANCHES = `status blame annotate shortlog describe reflog rev-list cat-file ls-tree ls-remote show-ref
  for-each-ref merge-base merge-tree name-rev cherry range-diff diff-tree diff-index diff-files show-branch check-ignore
  check-attr check-ref-format count-objects fsck gc prune repack maintenance hash-object write-tree mktree var version help
  remote notes rerere verify-commit verify-tag interpret-trailers patch-id whatchanged`;

const repository = ({ shared, cwd }: Scope) => (isKnown(cwd) ? shared.host.repository(cwd) : undefined);

export const repositoryRoot = (scope: Scope): string => repository(scope)?.root ?? UNKNOWN;

export const currentBranch = (scope: Scope): string =>
  scope.shared.effects.some(({ kind }) => kind === "switch") ? "HEAD" : (repository(scope)?.branch ?? "HEAD");

/** The revisions that a fetch or pull brings. None stands for the branch's upstream. */
export const fetchedFrom = (remote: string | undefined, branches: string[]): string[] =>
  branches.map((name) => (remote === "." ? name : `${remote}/${name}`));

export const EXCLUDING = /^:([!^]|\(exclude\))/;
const FROM_ROOT = /^:(\/|\(top\))/;

/** Git matches a quoted pattern itself, at any depth, and leaves out what `:!pattern` matches. */
export function pathspecs(scope: Scope, specs: string[]): string[] {
  const expand = (spec: string) => {
    if (FROM_ROOT.test(spec)) return [`${repositoryRoot(scope)}/${spec.replace(FROM_ROOT, "")}`];
    if (!hasGlob(spec)) return [spec];
    return filesBelow(scope, ".").filter(globMatcher(spec.replace(/^(\.\/)?/, "./")));
  };
  const wanted = specs.filter((spec) => !EXCLUDING.test(spec));
  if (wanted.length === specs.length) return specs.flatMap(expand);
  const files = (some: string[]) => some.flatMap(expand).flatMap((path) => filesBelow(scope, path));
  const unwanted = files(specs.flatMap((spec) => (EXCLUDING.test(spec) ? spec.replace(EXCLUDING, "") : [])));
  const excluded = new Set(unwanted.map((path) => resolve(scope.cwd, path)));
  return files(wanted.length ? wanted : ["."]).filter((path) => !excluded.has(resolve(scope.cwd, path)));
}

const lsFiles: Program = ({ args, scope }) => {
  if (args.some((arg) => CHANGES_WHAT_IS_LISTED.test(arg))) return {};
  const { operands } = parseOptions(args);
  const specs = operands.length > 0 ? operands : ["."];
  return { stdout: () => joinLines(pathspecs(scope, specs).flatMap((path) => filesBelow(scope, path))) };
};

function revParseAnswer(args: string[], scope: Scope): string | undefined {
  switch (args[0]) {
    case "--show-toplevel":
      return repository(scope)?.root;
    case "--git-dir":
    case "--absolute-git-dir":
      return repository(scope)?.gitDir;
    case "--git-common-dir":
      return repository(scope)?.commonDir;
    case "--git-path":
      return resolve(repository(scope)?.commonDir ?? UNKNOWN, args[1] ?? "");
    case "--abbrev-ref":
    case "--symbolic-full-name":
      return args.at(-1) === "HEAD" || args.at(-1) === "@" ? currentBranch(scope) : undefined;
    default:
      return undefined;
  }
}

const config: Program = ({ args, scope, emit }) => {
  const { operands, has } = parseOptions(args, "f|file= type= default= get get-all get-regexp unset unset-all");
  const verb = ["set", "unset", "get"].find((each) => each === operands[0]);
  const [key = "", value] = verb ? operands.slice(1) : operands;
  if (verb === "get" || has("get", "get-all", "get-regexp")) return;
  if (value) scope.shared.settings.set(key.toLowerCase(), value);
  const changes = value !== undefined || verb === "unset" || has("unset", "unset-all");
  if (changes && key.toLowerCase() === "core.hookspath") emit({ kind: "skip-hooks", what: "core.hooksPath" });
};

export const QUERIES = byName<Program>({
  [LEAVE_FILES_AND_BRANCHES]: () => {},
  "diff log show": ({ args, write }) => write(parseOptions(args, "output=").get("output") ?? "", "replace"),
  archive: ({ args, write }) => write(parseOptions(args, "o|output=").get("output") ?? "", "replace"),
  grep,
  "ls-files": lsFiles,
  "rev-parse": ({ args, scope }) => ({ stdout: () => revParseAnswer(args, scope) ?? UNKNOWN }),
  config,
});
