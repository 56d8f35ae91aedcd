import { BUILTINS } from "../../../guard/shell/programs/builtins.ts";
import { READERS } from "../../../guard/shell/programs/readers.ts";
import { WRAPPERS } from "../../../guard/shell/programs/wrappers.ts";
import { readCommand } from "../../../guard/shell/read.ts";
import { byName, type Call, type LookUp } from "../../../guard/shell/scope.ts";
import { composer } from "./composer.ts";
import { diskHost } from "./disk.ts";
import { gradle, maven } from "./jvm.ts";
import { make } from "./make.ts";
import { npmRunAll, packageManager } from "./packages.ts";
import { interpreter, projectFile, shell, source } from "./scripts.ts";
import { addOther, type CommandStep, type StepReader } from "./steps.ts";
import { lerna, nx, turbo } from "./task-runners.ts";
import { TOOLS } from "./tools.ts";

const PROGRAMS = byName<StepReader>({
  "npm pnpm yarn bun": packageManager,
  "npm-run-all npm-run-all2 run-s run-p": npmRunAll,
  turbo,
  nx,
  lerna,
  composer,
  "make gmake": make,
  "mvn mvnw": maven,
  "gradle gradlew": gradle,
  "sh bash dash zsh": shell,
  "source .": source,
  "node tsx ts-node python php ruby": interpreter,
  ...TOOLS,
});

/** Lists what a test command does, in order, through the scripts and Makefiles that it names. Runs none of it. */
export function readSteps(command: string, root: string, env: NodeJS.ProcessEnv): CommandStep[] {
  const steps: CommandStep[] = [];
  const lookUp: LookUp = (name, word) => {
    const reader = PROGRAMS.get(name);
    if (reader) return (call) => reader(call, steps);
    // These start other commands or feed a loop, and the shell's own reader follows them.
    if (WRAPPERS.has(name) || /^(find|grep|read)$/.test(name)) return undefined;
    // These change nothing unless their output goes to a file.
    const plain = BUILTINS.get(name) ?? READERS.get(name);
    if (!plain) return (call) => projectFile(word, call, steps);
    return (call) => {
      if (writesFile(call)) addOther(call, steps);
      return plain(call);
    };
  };
  const { effects } = readCommand(command, root, diskHost(env), lookUp);
  const gaveUp = effects.some(({ kind }) => kind === "past-limit");
  return gaveUp ? [...steps, { kind: "other", command: "the rest of the command" }] : steps;
}

function writesFile({ scope }: Call): boolean {
  const command = scope.shared.enclosing.at(-1);
  if (command?.type !== "Command") return false;
  return command.redirects.some(
    (redirect) =>
      redirect.type === "Redirect" && />[>|]?$/.test(redirect.operator) && !redirect.target?.value.startsWith("/dev/"),
  );
}
