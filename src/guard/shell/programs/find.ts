import { posix } from "node:path";
import { UNKNOWN } from "../effects.ts";
import { descend, globMatcher, kindOf } from "../files.ts";
import type { Call } from "../scope.ts";
import { joinLines } from "./readers.ts";

type Test = (path: string) => boolean;

/** Evaluates find's expression on the real files, so that only what it would match is judged. */
export function find(call: Call) {
  const scope = { ...call.scope };
  const words = call.args.filter((arg) => !/^-[HLP]$/.test(arg));
  const starts: string[] = [];
  while (words[0] && !/^[-(!]/.test(words[0])) starts.push(words.shift() ?? "");
  const actions: { argv: string[]; paths: string[] }[] = [];
  const pruned = new Set<string>();
  const depth = { min: 0, max: Number.POSITIVE_INFINITY };
  let understood = true;
  // A test of age or size is taken to match, once names or folders have narrowed the search.
  const isNarrow = words.includes("-name") || starts.some((start) => !/^\.\/?$/.test(start));

  const act = (argv: string[]): Test => {
    const paths: string[] = [];
    actions.push({ argv, paths });
    return (path) => paths.push(path) > 0;
  };
  function primary(): Test {
    const word = words.shift() ?? "";
    if (word === "!" || word === "-not") {
      const inner = primary();
      return (path) => !inner(path);
    }
    if (word === "(") return [any(), words.shift()][0] as Test;
    if (/^-i?(name|path|wholename)$/.test(word)) {
      const matches = globMatcher(words.shift() ?? "", word.startsWith("-i") ? "i" : "");
      return (path) => matches(/^-i?name/.test(word) ? posix.basename(path) : path);
    }
    if (word === "-type") {
      const type = words.shift();
      return (path) => type === (kindOf(scope, path) === "folder" ? "d" : "f");
    }
    if (/^-(exec|ok)/.test(word)) {
      const end = words.findIndex((next) => next === ";" || next === "+");
      return act(words.splice(0, end < 0 ? words.length : end + 1).slice(0, end < 0 ? undefined : -1));
    }
    if (word === "-delete") {
      const remove = act(["rm", "{}"]);
      return (path) => kindOf(scope, path) === "folder" || remove(path);
    }
    if (/^-print0?$/.test(word)) return act([]);
    if (word === "-prune") return (path) => !!pruned.add(path);
    if (/^-m(in|ax)depth$/.test(word)) depth[word === "-mindepth" ? "min" : "max"] = Number(words.shift());
    else if (word.startsWith("-fprint")) call.write(words.shift() ?? "", "replace");
    else if (/^-([amc](time|min)|size|newer|user|perm)$/.test(word) && isNarrow) words.shift();
    else if (!/^-(a|and|depth|xdev)$/.test(word)) understood = false;
    return () => true;
  }
  function any(): Test {
    const groups: Test[][] = [[]];
    while (words.length > 0 && words[0] !== ")") {
      if (/^-or?$/.test(words[0] ?? "")) groups.push(words.splice(0, 1).flatMap(() => []));
      else groups.at(-1)?.push(primary());
    }
    return (path) => groups.some((tests) => tests.every((test) => test(path)));
  }

  const expression = any();
  const print = actions.length === 0 ? act([]) : () => true;
  let searched = false;
  const search = () => {
    for (const start of searched ? [] : starts.length ? starts : ["."]) {
      const level = (path: string) => path.slice(start.length).split("/").filter(Boolean).length;
      for (const path of understood ? descend(scope, start, (folder) => level(folder) < depth.max) : [UNKNOWN]) {
        if (path === UNKNOWN) for (const { paths } of actions) paths.push(UNKNOWN);
        else if (pruned.has(posix.dirname(path))) pruned.add(path);
        else if (level(path) >= depth.min && expression(path)) print(path);
      }
    }
    searched = true;
  };
  for (const { argv, paths } of actions.filter(({ argv }) => argv.length > 0)) {
    search();
    for (const path of paths.length ? paths : [UNKNOWN])
      call.spawn(argv.map((word) => word.replaceAll("{}", () => path)));
  }
  const printed = () => actions.flatMap(({ argv, paths }) => (argv.length ? [UNKNOWN] : paths));
  return { stdout: () => [search(), joinLines(printed())][1] ?? "" };
}
