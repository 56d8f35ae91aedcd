import { posix } from "node:path";
import { once } from "../../../util/once.ts";
import { UNKNOWN } from "../effects.ts";
import { descend, globMatcher, kindOf } from "../files.ts";
import type { Call, Program, Scope } from "../scope.ts";
import { joinLines } from "./readers.ts";

/** One part of find's expression. As in find itself, an action is a test that notes the path and passes. */
type Test = (path: string) => boolean;

/** A command to run on `paths`. With none, they are printed. */
type Action = { argv: string[]; paths: string[] };

const LINK_OPTION = /^-[HLP]$/;
const STARTS_EXPRESSION = /^[-(!]/;
const NAME_OR_PATH_TEST = /^-i?(name|path|wholename)$/;
const AGE_SIZE_OR_OWNER_TEST = /^-([amc](time|min)|size|newer|user|perm)$/;
const WITHOUT_EFFECT = ["-a", "-and", "-depth", "-xdev"];
const ALWAYS: Test = () => true;

/** Evaluates find's expression on the real files, so that only what it would match is judged. */
export const find: Program = (call) => {
  const search = new Search(call);
  const run = once(() => search.run());
  for (const { argv, paths } of search.actions) {
    if (argv.length === 0) continue;
    run();
    for (const path of paths.length > 0 ? paths : [UNKNOWN]) {
      call.spawn(argv.map((word) => word.replaceAll("{}", () => path)));
    }
  }
  const stdout = () => joinLines(run().flatMap(({ argv, paths }) => (argv.length > 0 ? [UNKNOWN] : paths)));
  return { stdout };
};

class Search {
  readonly actions: Action[] = [];
  readonly #call: Call;
  /** A copy, since the search may be made after a later `cd`. */
  readonly #scope: Scope;
  readonly #starts: string[];
  /** What is left of the expression to parse. */
  readonly #words: string[];
  /** A test of age or size is taken to match, once names or folders have narrowed the search. */
  readonly #isNarrow: boolean;
  readonly #expression: Test;
  readonly #defaultAction: Test;
  readonly #pruned = new Set<string>();
  #minDepth = 0;
  #maxDepth = Number.POSITIVE_INFINITY;
  #isUnderstood = true;

  constructor(call: Call) {
    this.#call = call;
    this.#scope = { ...call.scope };
    this.#words = call.args.filter((arg) => !LINK_OPTION.test(arg));
    const starts = this.#takeUntil((word) => !word || STARTS_EXPRESSION.test(word));
    this.#starts = starts.length > 0 ? starts : ["."];
    this.#isNarrow = this.#words.includes("-name") || starts.some((start) => start !== "." && start !== "./");
    this.#expression = this.#parseAlternatives();
    this.#defaultAction = this.actions.length === 0 ? this.#addAction([]) : ALWAYS;
  }

  /** Gives each action its paths. */
  run(): Action[] {
    for (const start of this.#starts) {
      const depthOf = (path: string) => path.slice(start.length).split("/").filter(Boolean).length;
      const isEntered = (folder: string) => depthOf(folder) < this.#maxDepth;
      const found = this.#isUnderstood ? descend(this.#scope, start, isEntered) : [UNKNOWN];
      for (const path of found) this.#visit(path, depthOf(path));
    }
    return this.actions;
  }

  #visit(path: string, depth: number): void {
    if (path === UNKNOWN) {
      for (const { paths } of this.actions) paths.push(UNKNOWN);
    } else if (this.#pruned.has(posix.dirname(path))) {
      this.#pruned.add(path);
    } else if (depth >= this.#minDepth && this.#expression(path)) {
      this.#defaultAction(path);
    }
  }

  #take(): string {
    return this.#words.shift() ?? "";
  }

  #takeUntil(isEnd: (word: string) => boolean): string[] {
    const end = this.#words.findIndex(isEnd);
    return this.#words.splice(0, end < 0 ? this.#words.length : end);
  }

  #isFolder(path: string): boolean {
    return kindOf(this.#scope, path) === "folder";
  }

  #addAction(argv: string[]): Test {
    const paths: string[] = [];
    this.actions.push({ argv, paths });
    return (path) => {
      paths.push(path);
      return true;
    };
  }

  #parseAlternatives(): Test {
    const alternatives: Test[][] = [[]];
    while (this.#words.length > 0 && this.#words[0] !== ")") {
      const word = this.#take();
      if (word === "-o" || word === "-or") alternatives.push([]);
      else alternatives.at(-1)?.push(this.#parseTest(word));
    }
    return (path) => alternatives.some((tests) => tests.every((test) => test(path)));
  }

  #parseTest(word: string): Test {
    if (word === "!" || word === "-not") {
      const inner = this.#parseTest(this.#take());
      return (path) => !inner(path);
    }
    if (word === "(") {
      const group = this.#parseAlternatives();
      this.#take();
      return group;
    }
    if (NAME_OR_PATH_TEST.test(word)) {
      const matches = globMatcher(this.#take(), word.startsWith("-i") ? "i" : "");
      return word === "-name" || word === "-iname" ? (path) => matches(posix.basename(path)) : matches;
    }
    if (word === "-type") {
      const type = this.#take();
      return (path) => type === (this.#isFolder(path) ? "d" : "f");
    }
    return this.#parseAction(word);
  }

  #parseAction(word: string): Test {
    if (word.startsWith("-exec") || word.startsWith("-ok")) {
      const argv = this.#takeUntil((next) => next === ";" || next === "+");
      this.#take();
      return this.#addAction(argv);
    }
    if (word === "-delete") {
      const remove = this.#addAction(["rm", "{}"]);
      return (path) => this.#isFolder(path) || remove(path);
    }
    if (word === "-print" || word === "-print0") return this.#addAction([]);
    if (word === "-prune") {
      return (path) => {
        this.#pruned.add(path);
        return true;
      };
    }
    this.#parseOption(word);
    return ALWAYS;
  }

  #parseOption(word: string): void {
    if (word === "-mindepth") this.#minDepth = Number(this.#words.shift());
    else if (word === "-maxdepth") this.#maxDepth = Number(this.#words.shift());
    else if (word.startsWith("-fprint")) this.#call.write(this.#take(), "replace");
    else if (AGE_SIZE_OR_OWNER_TEST.test(word) && this.#isNarrow) this.#take();
    else if (!WITHOUT_EFFECT.includes(word)) this.#isUnderstood = false;
  }
}
