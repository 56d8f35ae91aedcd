import { isKnown, UNKNOWN } from "../effects.ts";
import { filesBelow, globMatcher, hasGlob, resolve } from "../files.ts";
import { parseOptions } from "../options.ts";
import { grep } from "../programs/grep.ts";
import { joinLines } from "../programs/readers.ts";
import { byName, type Program, type Scope } from "../scope.ts";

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

export const QUERIES = byName<Program>({
  [LEAVE_FILES_AND_BRANCHES]: () => {},
  "diff log show archive": ({ name, args, write }) => {
    write(parseOptions(args, name === "archive" ? "o|output=" : "output=").get("output") ?? "", "replace");
  },
  grep,
  "ls-files": ({ args, scope }) => {
    const specs = parseOptions(args).operands;
    const files = () => pathspecs(scope, specs.length ? specs : ["."]).flatMap((path) => filesBelow(scope, path));
    return args.some((arg) => /^-(?![cz]+$|-(cached|exclude-standard)?$)/.test(arg))
      ? {}
      : { stdout: () => joinLines(files()) };
  },
  "rev-parse": ({ args, scope }) => {
    const head = () => (/^(HEAD|@)$/.test(args.at(-1) ?? "") ? currentBranch(scope) : undefined);
    const answers: Record<string, () => string | undefined> = {
      "--show-toplevel": () => repository(scope)?.root,
      "--git-dir": () => repository(scope)?.gitDir,
      "--absolute-git-dir": () => repository(scope)?.gitDir,
      "--git-common-dir": () => repository(scope)?.commonDir,
      "--git-path": () => resolve(repository(scope)?.commonDir ?? UNKNOWN, args[1] ?? ""),
      "--abbrev-ref": head,
      "--symbolic-full-name": head,
    };
    return { stdout: () => (args[0]?.startsWith("--") ? answers[args[0]]?.() : undefined) ?? UNKNOWN };
  },
  config: ({ args, scope, emit }) => {
    const { operands, has } = parseOptions(args, "f|file= type= default= get get-all get-regexp unset unset-all");
    const verb = /^(set|unset|get)$/.test(operands[0] ?? "") ? operands.shift() : undefined;
    const [key = "", value] = operands;
    if (verb === "get" || has("get", "get-all", "get-regexp")) return;
    if (value) scope.shared.settings.set(key.toLowerCase(), value);
    const changes = value !== undefined || verb === "unset" || has("unset", "unset-all");
    if (changes && key.toLowerCase() === "core.hookspath") emit({ kind: "skip-hooks", what: "core.hooksPath" });
  },
});
