import fc from "fast-check";
import picomatch from "picomatch";
import { expect, test } from "vitest";
import { matchesAny } from "../../../src/ticket/config/globs.ts";

const joined = (separator, part) =>
  fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(separator));
const pathOf = (...pieces) => joined("/", joined("", fc.constantFrom(...pieces)));

test("ruling a glob out by its literal parts never changes what it matches", () => {
  const globs = pathOf("a", "b", ".js", "*", "*", "?", "{a,b}", "{,.js}", "{a*,*.js}", "{a}", "[ab]", "@(a|b)");
  const agrees = (path, glob) => {
    expect(matchesAny(path, [`**/${glob}`])).toBe(picomatch(`**/${glob}`, { dot: true })(path));
  };
  fc.assert(fc.property(pathOf("a", "b", ".js"), globs, agrees), { seed: 1, numRuns: 1000 });
});
