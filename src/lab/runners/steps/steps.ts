import { isKnown } from "../../../guard/shell/effects.ts";
import type { Call } from "../../../guard/shell/scope.ts";

/** Something that a test command does. What has no effect beyond its output, such as a linter, is left out. */
export type CommandStep =
  /** One run of a runner whose results Pawl records. A conditional one stands inside an `if` or a `case`. */
  | { kind: "runner" | "conditional-runner" }
  /** May run tests, but cannot be counted on to report any. */
  | { kind: "possible-tests" }
  /** `build` installs or compiles. `other` may do anything. */
  | { kind: "build" | "other"; command: string };

/** Adds the steps of one program. */
export type StepReader = (call: Call, steps: CommandStep[]) => void;

const TEST_NAME = /(^|[^a-z])(tests?|specs?|unit|e2e)($|[^a-z])/;
const BUILD_NAME = /^(build|compile)($|[:_-])/;

export const runsTests = ({ kind }: CommandStep): boolean => kind !== "build" && kind !== "other";

export const isNamedForTests = (name: string): boolean => TEST_NAME.test(name);

const commandOf = ({ name, args }: Call): string => [name, ...args].filter(isKnown).join(" ");

export const addOther: StepReader = (call, steps) => {
  steps.push({ kind: "other", command: commandOf(call) });
};

export const addBuild: StepReader = (call, steps) => {
  steps.push({ kind: "build", command: commandOf(call) });
};

export const addPossibleTests: StepReader = (_, steps) => {
  steps.push({ kind: "possible-tests" });
};

/** For what may start any number of runners. Two steps are enough to show that one runner may follow another. */
export const addUnknownRunners: StepReader = (call, steps) => {
  addPossibleTests(call, steps);
  addPossibleTests(call, steps);
};

export const addRunner: StepReader = ({ args, scope }, steps) => {
  const isInside = (...types: string[]) => scope.shared.enclosing.some(({ type }) => types.includes(type));
  const kind = isInside("If", "Case") ? "conditional-runner" : "runner";
  steps.push({ kind });
  if (isKnown(scope.cwd) && args.every(isKnown)) return;
  // A loop over a list that only the run will know is read once, and stands for at least two turns.
  steps.push({ kind: isInside("For", "While") ? kind : "possible-tests" });
};

/** Calls `read` to add the steps of a package's script or a make target, and corrects them by what its name says. */
export function readTask(name: string, steps: CommandStep[], read: () => void): void {
  const start = steps.length;
  read();
  const own = steps.splice(start);
  steps.push(...correctedByName(name, own));
}

function correctedByName(name: string, steps: CommandStep[]): CommandStep[] {
  const firstTests = steps.findIndex(runsTests);
  // What a test task does before its tests is their set-up.
  if (firstTests >= 0) return isNamedForTests(name) ? steps.slice(firstTests) : steps;
  if (name === "test" && steps.length === 1) return [{ kind: "possible-tests" }];
  if (BUILD_NAME.test(name) && steps.length > 0) return [{ kind: "build", command: name }];
  return steps;
}

/** For a task whose text Pawl cannot find, and must judge by its name. */
export function addUnreadTask(name: string, call: Call, steps: CommandStep[]): void {
  if (isNamedForTests(name)) addUnknownRunners(call, steps);
  else if (name === "build") addBuild(call, steps);
  else if (name !== "lint" && name !== "typecheck") addOther(call, steps);
}
