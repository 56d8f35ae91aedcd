import { isKnown } from "../../../shell/effects.ts";
import type { Call } from "../../../shell/scope.ts";

/** Something that a test command does. What has no effect beyond its output, such as a linter, is left out. */
export type Step =
  /** `runner`: one run of a runner that Pawl hears. `branch`: the same, inside an `if` or a `case`. */
  | { kind: "runner" | "branch" }
  /** May run tests, but cannot be counted on to report any. */
  | { kind: "unsure" }
  /** `build` installs or compiles. `other` may do anything. */
  | { kind: "build" | "other"; command: string };

/** Adds the steps of one program. */
export type Reader = (call: Call, steps: Step[]) => void;

export const runsTests = ({ kind }: Step): boolean => kind === "runner" || kind === "branch" || kind === "unsure";

const commandOf = ({ name, args }: Call): string => [name, ...args].filter(isKnown).join(" ");

export const addOther: Reader = (call, steps) => void steps.push({ kind: "other", command: commandOf(call) });

export const addBuild: Reader = (call, steps) => void steps.push({ kind: "build", command: commandOf(call) });

/** For what may start any number of runners. */
export const addUnsure = (steps: Step[]): void => void steps.push({ kind: "unsure" }, { kind: "unsure" });

export const addRunner: Reader = ({ args, scope }, steps) => {
  const isInside = (...types: string[]) => scope.run.enclosing.some(({ type }) => types.includes(type));
  const kind = isInside("If", "Case") ? "branch" : "runner";
  steps.push({ kind });
  if (isKnown(scope.cwd + args.join())) return;
  // A loop over a list that only the run will know is read once, and stands for at least two turns.
  steps.push({ kind: isInside("For", "While") ? kind : "unsure" });
};

export const isNamedForTests = (name: string): boolean => /(^|[^a-z])(tests?|specs?|unit|e2e)($|[^a-z])/.test(name);

/** Reads a package's script or a make target, whose name says something about the commands in it. */
export function readTask(name: string, steps: Step[], read: () => void): void {
  const start = steps.length;
  read();
  const own = steps.slice(start);
  const firstTests = own.findIndex(runsTests);
  if (firstTests >= 0) {
    // What a test task does before its tests is their set-up.
    if (isNamedForTests(name)) steps.splice(start, firstTests);
  } else if (name === "test" && own.length === 1) {
    steps[start] = { kind: "unsure" };
  } else if (/^(build|compile)($|[:_-])/.test(name) && own.length > 0) {
    steps.splice(start, own.length, { kind: "build", command: name });
  }
}

/** For a task whose text Pawl cannot find, and must judge by its name. */
export function addUnreadTask(name: string, call: Call, steps: Step[]): void {
  if (isNamedForTests(name)) addUnsure(steps);
  else if (name === "build") addBuild(call, steps);
  else if (!/^(lint|typecheck)$/.test(name)) addOther(call, steps);
}
