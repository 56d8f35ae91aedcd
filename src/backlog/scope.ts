import { expand } from "brace-expansion";
import { matchesAny } from "../ticket/config/globs.ts";

const WILDCARD = /[*?[\]()]/;
/** `*`, `?`, or everything from the first `[` or `@(` to the last bracket. */
const WILDCARD_PART = /[*?]|[@+!]?[[(].*[\])]/;
const HAS_EXTENSION = /.\.\w+$/;
const ALL_INSIDE = /\/\*\*$/;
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
  const parts = name.split(WILDCARD_PART);
  return { start: parts[0] ?? "", end: parts.at(-1) ?? "" };
}

function namesOverlap(one: string, other: string): boolean {
  if (one === other) return true;
  if (!WILDCARD.test(one)) return WILDCARD.test(other) && matchesAny(one, [other]);
  if (!WILDCARD.test(other)) return matchesAny(other, [one]);
  const a = fixedEnds(one);
  const b = fixedEnds(other);
  const startsAgree = a.start.startsWith(b.start) || b.start.startsWith(a.start);
  const endsAgree = a.end.endsWith(b.end) || b.end.endsWith(a.end);
  return startsAgree && endsAgree;
}

function segmentsOverlap(a: string[], b: string[]): boolean {
  // Each pair of places is tried once, or a few `**` would take exponential time.
  const tried = new Set<number>();
  function overlapFrom(i: number, j: number): boolean {
    const pair = i * (b.length + 1) + j;
    if (tried.has(pair)) return false;
    tried.add(pair);
    const one = a[i];
    const other = b[j];
    if (one === "**" || other === "**") {
      return (one !== undefined && overlapFrom(i + 1, j)) || (other !== undefined && overlapFrom(i, j + 1));
    }
    if (one === undefined || other === undefined) return one === other;
    return namesOverlap(one, other) && overlapFrom(i + 1, j + 1);
  }
  return overlapFrom(0, 0);
}

/** The globs of `scope`, less those that lie in a file or folder that `rival` leaves out with `!`. */
function globsAgainst(scope: string[], rival: string[]): string[] {
  const excluded = rival.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const excludedPlaces = excluded.filter((glob) => !WILDCARD.test(glob.replace(ALL_INSIDE, "")));
  const globs = scope.filter((glob) => !glob.startsWith("!")).flatMap(expandBraces);
  return globs.filter((glob) => !matchesAny(glob, excludedPlaces));
}

const globsOverlap = (a: string, b: string): boolean =>
  a.startsWith(`${b}/`) || b.startsWith(`${a}/`) || segmentsOverlap(segmentsOf(a), segmentsOf(b));

/** Whether some file, existing or not, could be in both scopes. In doubt they overlap. An empty scope overlaps none. */
export function scopesOverlap(one: string[], other: string[]): boolean {
  const others = globsAgainst(other, one);
  return globsAgainst(one, other).some((a) => others.some((b) => globsOverlap(a, b)));
}
