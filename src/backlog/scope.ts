import { expand } from "brace-expansion";
import { matchesAny } from "../ticket/config/globs.ts";

const WILD = /[*?[\]()]/;
/** `*`, `?`, or everything from the first `[` or `@(` to the last bracket. */
const WILD_PART = /[*?]|[@+!]?[[(].*[\])]/;
const HAS_EXTENSION = /.\.\w+$/;
const MOST_ALTERNATIVES = 64;

/** A glob with too many alternatives stands for everything that starts as it does. */
function expandBraces(glob: string): string[] {
  const globs = expand(glob, { max: MOST_ALTERNATIVES + 1 });
  return globs.length <= MOST_ALTERNATIVES ? globs : [`${glob.slice(0, glob.indexOf("{"))}*/**`];
}

/** A name with no extension may be a folder, and then stands for all that is in it. */
function segmentsOf(glob: string): string[] {
  const segments = glob.split("/").filter((segment) => segment && segment !== ".");
  return HAS_EXTENSION.test(segments.at(-1) ?? "") ? segments : [...segments, "**"];
}

function fixedEnds(name: string): { start: string; end: string } {
  const parts = name.split(WILD_PART);
  return { start: parts[0] ?? "", end: parts.at(-1) ?? "" };
}

function namesMeet(one: string, other: string): boolean {
  if (one === other) return true;
  if (!WILD.test(one)) return WILD.test(other) && matchesAny(one, [other]);
  if (!WILD.test(other)) return matchesAny(other, [one]);
  const a = fixedEnds(one);
  const b = fixedEnds(other);
  const startsAgree = a.start.startsWith(b.start) || b.start.startsWith(a.start);
  const endsAgree = a.end.endsWith(b.end) || b.end.endsWith(a.end);
  return startsAgree && endsAgree;
}

function pathsMeet(a: string[], b: string[]): boolean {
  // Each pair of places is tried once, or a few `**` would take exponential time.
  const tried = new Set<number>();
  function meetFrom(i: number, j: number): boolean {
    const pair = i * (b.length + 1) + j;
    if (tried.has(pair)) return false;
    tried.add(pair);
    const one = a[i];
    const other = b[j];
    if (one === "**" || other === "**") {
      return (one !== undefined && meetFrom(i + 1, j)) || (other !== undefined && meetFrom(i, j + 1));
    }
    if (one === undefined || other === undefined) return one === other;
    return namesMeet(one, other) && meetFrom(i + 1, j + 1);
  }
  return meetFrom(0, 0);
}

/** The globs of `scope`, less those that lie in a file or folder that `rival` leaves out with `!`. */
function globsAgainst(scope: string[], rival: string[]): string[] {
  const excluded = rival.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const excludedPlaces = excluded.filter((glob) => !WILD.test(glob.replace(/\/\*\*$/, "")));
  const globs = scope.filter((glob) => !glob.startsWith("!")).flatMap(expandBraces);
  return globs.filter((glob) => !matchesAny(glob, excludedPlaces));
}

const globsMeet = (a: string, b: string): boolean =>
  a.startsWith(`${b}/`) || b.startsWith(`${a}/`) || pathsMeet(segmentsOf(a), segmentsOf(b));

/** Whether some file, existing or not, could be in both scopes. In doubt they overlap. An empty scope overlaps none. */
export function scopesOverlap(one: string[], other: string[]): boolean {
  const others = globsAgainst(other, one);
  return globsAgainst(one, other).some((a) => others.some((b) => globsMeet(a, b)));
}
