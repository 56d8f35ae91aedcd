import { contentOf } from "../../../guard/shell/files.ts";
import { parseOptions } from "../../../guard/shell/options.ts";
import type { Call } from "../../../guard/shell/scope.ts";
import { parseManifest } from "../../detect/manifests.ts";
import { execInEach, readInEach } from "./packages.ts";
import { addOther, addPossibleTests, type CommandStep, isNamedForTests, type StepReader } from "./steps.ts";
import { selectPackages } from "./workspaces.ts";

const TURBO_OPTIONS = "F|filter= concurrency= output-logs= log-order= log-prefix= env-mode= ui= cache= cache-dir= cwd=";
const TURBO_BEFORE_2_3 = /^(1|2\.[0-2])\./;

/** The order is the task runner's to choose, so any task but a build may be waiting for the tests. */
function rank(task: string): number {
  if (task === "build") return 0;
  return isNamedForTests(task) ? 1 : 2;
}

function readTasks(tasks: string[], filters: string[], call: Call, steps: CommandStep[]): void {
  const packages = selectPackages(call.scope, filters);
  for (const task of tasks.toSorted((a, b) => rank(a) - rank(b))) readInEach(task, packages, call, steps);
}

export const turbo: StepReader = (call, steps) => {
  const { operands, dashes, all, has } = parseOptions(call.args, TURBO_OPTIONS);
  const tasks = operands.slice(0, dashes).filter((word) => word !== "run");
  readTasks(tasks, all("filter"), call, steps);
  // Pawl turns the cache off through a variable, which these options override and versions before 2.3 ignore.
  const version = parseManifest(contentOf(call.scope, "node_modules/turbo/package.json"))?.version ?? "";
  if (has("cache", "cache-dir", "remote-only") || TURBO_BEFORE_2_3.test(version)) addOther(call, steps);
};

export const lerna: StepReader = (call, steps) => {
  const { operands, all } = parseOptions(call.args, "scope= ignore= concurrency= loglevel=");
  const [verb, tasks = ""] = operands;
  const filters = [...all("scope"), ...all("ignore").map((name) => `!${name}`)];
  const folders = selectPackages(call.scope, filters).map(({ folder }) => folder);
  if (verb === "run") readTasks(tasks.split(","), filters, call, steps);
  else if (verb === "exec") execInEach(operands.slice(1), folders, call);
  else addOther(call, steps);
};

export const nx: StepReader = (call, steps) => {
  const [verb = "", subject = ""] = call.args;
  if (verb === "run-many" || verb === "affected") {
    const tasks = nxValues(call, "-t", "--target", "--targets");
    const excluded = nxValues(call, "--exclude").map((name) => `!${name}`);
    readTasks(tasks, [...nxValues(call, "-p", "--projects"), ...excluded], call, steps);
  } else if (verb === "run") {
    const [project = "", task = ""] = subject.split(":");
    readTasks([task], [project], call, steps);
  } else {
    readTasks([verb], [subject], call, steps);
  }
  // A target may also come from project.json or a plugin, and may wait for the same target of another project.
  if (steps.at(-1)?.kind === "runner") addPossibleTests(call, steps);
};

/** One option of Nx may be followed by several values, with spaces or commas between them. */
function nxValues({ args }: Call, ...spellings: string[]): string[] {
  const optionsWithValues = args.join(" ").split(/ (?=-)/);
  return optionsWithValues.flatMap((text) => {
    const [option = "", ...values] = text.split(/[ =,]/);
    return spellings.includes(option) ? values : [];
  });
}
