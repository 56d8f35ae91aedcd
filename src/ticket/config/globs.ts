import picomatch from "picomatch";

type Matcher = (path: string) => boolean;

/** Nothing but names, stars and one level of braces. */
const SIMPLE_GLOB = /^!?([\w.*/-]|\{[\w.*,-]*\})*$/;
/** A leading `!`, `/` or `./`, and a trailing slash. */
const DECORATION = /^!?(\.?\/)?|\/$/g;

const matchers = new Map<string, Matcher>();

/** A glob also covers everything in a folder that it names, and one that starts with `!` takes files out again. */
export function matchesAny(path: string, globs: readonly string[]): boolean {
  const matches = (glob: string) => !lacksLiteral(path, glob) && matcherFor(glob)(path);
  const isExclusion = (glob: string) => glob.startsWith("!");
  const isIncluded = globs.some((glob) => !isExclusion(glob) && matches(glob));
  return isIncluded && !globs.some((glob) => isExclusion(glob) && matches(glob));
}

function matcherFor(glob: string): Matcher {
  const known = matchers.get(glob);
  if (known) return known;
  const bare = glob.replace(DECORATION, "") || "**";
  const mayNameFolder = !bare.endsWith("**") && !bare.startsWith("**/");
  const matcher = picomatch(mayNameFolder ? [bare, `${bare}/**`] : bare, { dot: true });
  matchers.set(glob, matcher);
  return matcher;
}

/** Rules out most globs without compiling them, which for all the defaults costs a new process milliseconds. */
function lacksLiteral(path: string, glob: string): boolean {
  if (!SIMPLE_GLOB.test(glob) || glob.includes("..")) return false;
  const isPresent = (choice: string) => choice.split(/[!*/]/).every((part) => part === "." || path.includes(part));
  return !glob.split(/[{}]/).every((choices) => choices.split(",").some(isPresent));
}
