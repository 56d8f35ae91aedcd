import { posix } from "node:path";
import { escapeRegExp } from "../../util/text.ts";
import { isKnown, LIMITS, UNKNOWN } from "./effects.ts";
import type { Scope } from "./scope.ts";

const WINDOWS_DRIVE = /^[A-Za-z]:[\\/]/;
const TRAILING_SLASH = /(?<=[^:])\/$/;
const NEVER_ENTERED = /\/(\.git|node_modules|\.venv)$/;
/** An escaped character, stars, a set in brackets, or punctuation. */
const GLOB_TOKEN = /\\.|\*+|\[[!^]?[^\]]+\]|[^\w/]/gs;
const WILDCARD = /[*?]|\[.+\]/;

/** Each further star multiplies the time that a failed match can take. */
const MOST_STARS = 4;

export function resolve(cwd: string, path: string): string {
  if (path.startsWith(UNKNOWN) || cwd.length + path.length > LIMITS.path) return UNKNOWN;
  return posix.normalize(absolute(cwd, path)).replace(TRAILING_SLASH, "");
}

function absolute(cwd: string, path: string): string {
  if (WINDOWS_DRIVE.test(path)) return path.replaceAll("\\", "/");
  return path.startsWith("/") ? path : `${cwd}/${path}`;
}

/** What is at a path, counting what the command itself has made so far. */
export function kindOf({ shared, cwd }: Scope, path: string): "file" | "folder" | undefined {
  const whole = resolve(cwd, path);
  if (shared.folders.has(whole)) return "folder";
  if (shared.written.has(whole)) return "file";
  return isKnown(whole) ? shared.host.kindOf(whole) : undefined;
}

export function contentOf({ shared, cwd }: Scope, path: string): string {
  const whole = resolve(cwd, path);
  return shared.written.get(whole) ?? (isKnown(whole) ? shared.host.read(whole) : undefined) ?? UNKNOWN;
}

export function namesIn({ shared, cwd }: Scope, folder: string): string[] {
  const whole = resolve(cwd, folder);
  shared.listed.add(whole);
  const made = [...shared.written.keys(), ...shared.folders].filter((path) => posix.dirname(path) === whole);
  const there = isKnown(whole) ? shared.host.list(whole) : [];
  return [...new Set([...there, ...made.map((path) => posix.basename(path))])].sort();
}

/** A path and all below it, spelled from that path, ending in `UNKNOWN` if there is too much to list. */
export function descend(scope: Scope, start: string, enter: (path: string) => boolean = () => true): string[] {
  const paths = [start];
  for (const path of paths) {
    if (paths.length > LIMITS.files) return [...paths, UNKNOWN];
    if (path !== start && NEVER_ENTERED.test(path)) continue;
    if (kindOf(scope, path) !== "folder" || !enter(path)) continue;
    for (const name of namesIn(scope, path)) paths.push(`${path.replace(/\/$/, "")}/${name}`);
  }
  return paths;
}

export const filesBelow = (scope: Scope, start: string): string[] =>
  descend(scope, start).filter((path) => kindOf(scope, path) !== "folder");

export const escapeGlob = (text: string): string => text.replace(/[\\*?[\]{},]/g, "\\$&");
export const unescapeGlob = (pattern: string): string => pattern.replace(/\\(.)/gs, "$1");
export const hasGlob = (pattern: string): boolean => WILDCARD.test(pattern.replace(/\\./gs, "_"));

/** A shell pattern as a test of whole strings, in which `*` also crosses slashes. */
export function globMatcher(pattern: string, flags = ""): (text: string) => boolean {
  let stars = 0;
  const source = pattern.replace(GLOB_TOKEN, (token) => {
    if (token.startsWith("*")) {
      stars++;
      return stars > MOST_STARS ? "" : ".*";
    }
    if (token === "?") return ".";
    const isBracketSet = token.length > 2;
    return isBracketSet ? token.replace(/^\[!/, "[^") : escapeRegExp(token.slice(-1));
  });
  try {
    const regex = new RegExp(`^${source}$`, `s${flags}`);
    return (text) => regex.test(text);
  } catch {
    return () => false;
  }
}

/** The paths a pattern matches, or else the pattern itself, as in the shell. */
export function glob(scope: Scope, pattern: string): string[] {
  if (!hasGlob(pattern) || !isKnown(pattern)) return [unescapeGlob(pattern)];
  let found = [""];
  for (const [index, segment] of pattern.split("/").entries()) {
    const matches = globMatcher(segment);
    found = found.slice(0, LIMITS.files).flatMap((parent) => {
      const prefix = index === 0 ? "" : `${parent}/`;
      if (!hasGlob(segment)) return [prefix + unescapeGlob(segment)];
      const names = namesIn(scope, prefix || ".").filter((name) => segment.startsWith(".") || !name.startsWith("."));
      return names.filter(matches).map((name) => prefix + name);
    });
  }
  found = found.filter((path) => (path.endsWith("/") ? kindOf(scope, path) === "folder" : kindOf(scope, path)));
  return found.length > 0 ? found : [unescapeGlob(pattern)];
}
