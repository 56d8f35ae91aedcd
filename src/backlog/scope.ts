import { matchesAny } from "../config/paths.ts";

const WILD = /[*?[\]()]/;
const MOST_ALTERNATIVES = 64;

function expandBraces(glob: string): string[] {
  let globs = [glob];
  while (globs.length <= MOST_ALTERNATIVES) {
    const at = globs.findIndex((each) => /\{[^{}]*\}/.test(each));
    const [, before, inside = "", after] = globs[at]?.match(/^(.*?)\{([^{}]*)\}(.*)$/s) ?? [];
    if (at < 0) return globs;
    globs = globs.toSpliced(at, 1, ...inside.split(",").map((choice) => `${before}${choice}${after}`));
  }
  return [`${glob.slice(0, glob.indexOf("{"))}*/**`];
}

/** A name with no extension may be a folder, and then stands for all that is in it. */
function segmentsOf(glob: string): string[] {
  const segments = glob.split("/").filter((segment) => segment && segment !== ".");
  return /.\.\w+$/.test(segments.at(-1) ?? "") ? segments : [...segments, "**"];
}

function namesMeet(one: string, other: string): boolean {
  if (one === other) return true;
  if (!WILD.test(one)) return WILD.test(other) && matchesAny(one, [other]);
  if (!WILD.test(other)) return matchesAny(other, [one]);
  const [a = [], b = []] = [one, other].map((name) => name.split(/[*?]|[@+!]?[[(].*[\])]/));
  const [aStart = "", bStart = "", aEnd = "", bEnd = ""] = [a[0], b[0], a.at(-1), b.at(-1)];
  return (aStart.startsWith(bStart) || bStart.startsWith(aStart)) && (aEnd.endsWith(bEnd) || bEnd.endsWith(aEnd));
}

function pathsMeet(a: string[], b: string[]): boolean {
  const tried = new Set<number>();
  const from = (i: number, j: number): boolean => {
    if (tried.has(i * (b.length + 1) + j)) return false;
    tried.add(i * (b.length + 1) + j);
    const [one, other] = [a[i], b[j]];
    if (one === "**" || other === "**")
      return (one !== undefined && from(i + 1, j)) || (other !== undefined && from(i, j + 1));
    if (one === undefined || other === undefined) return one === other;
    return namesMeet(one, other) && from(i + 1, j + 1);
  };
  return from(0, 0);
}

/** Whether some file, existing or not, could be in both scopes. In doubt they overlap. An empty scope overlaps none. */
export function scopesOverlap(one: string[], other: string[]): boolean {
  const included = (scope: string[], rival: string[]) => {
    const excluded = rival.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
    const globs = scope.filter((glob) => !glob.startsWith("!")).flatMap(expandBraces);
    return globs.filter(
      (glob) =>
        !matchesAny(
          glob,
          excluded.filter((each) => !WILD.test(each.replace(/\/\*\*$/, ""))),
        ),
    );
  };
  const others = included(other, one);
  return included(one, other).some((a) =>
    others.some((b) => a.startsWith(`${b}/`) || b.startsWith(`${a}/`) || pathsMeet(segmentsOf(a), segmentsOf(b))),
  );
}
