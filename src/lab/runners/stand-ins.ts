import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { shellQuote } from "../../util/text.ts";

/** Text put at the front of a variable, which a runner takes out again before it starts any test. */
export type Addition = { text: string; separator: string };

/** Programs whose injection a command loses when it sets the variable itself, as in `PYTHONPATH=src pytest`. */
const PROGRAMS_BY_VARIABLE = {
  NODE_OPTIONS: ["node"],
  PYTHONPATH: ["python", "python3", "pytest", "uv", "poetry", "coverage"],
  RUBYOPT: ["ruby", "rake", "bundle"],
};

/**
 * A stand-in is a small shell script with a program's name, which goes first on PATH. Go, cargo and Bun need one, as
 * they have no variable that reaches only their `test` command: `GOFLAGS=-json` would also change `go list`.
 */
export function writeStandIns(
  scratch: string,
  path: string,
  commandText: string,
  added: Record<string, Addition>,
): void {
  const bin = join(scratch, "bin");
  mkdirSync(bin, { recursive: true });
  const standIns = { ...forTestCommands(scratch), ...forReplacedVariables(commandText, added) };
  for (const [program, lines] of Object.entries(standIns)) {
    const isOnPath = path.split(delimiter).some((folder) => existsSync(join(folder, program)));
    // A package manager may yet put the project's own Bun on PATH.
    const mayBeProjectsBun = program === "bun" && commandText.includes("bun test");
    if (!isOnPath && !mayBeProjectsBun) continue;
    writeFileSync(join(bin, program), ["#!/bin/sh", ...findRestOfPath(bin), ...lines, ""].join("\n"), { mode: 0o755 });
  }
}

function forTestCommands(scratch: string): Record<string, string[]> {
  /** `patterns` are matched against the program's first three arguments. */
  const runScriptIf = (patterns: string, script: string) => {
    const command = `${shellQuote(process.execPath)} ${shellQuote(join(scratch, script))}`;
    return `case "$1 $2 $3" in ${patterns}) exec ${command} "$@";; esac`;
  };
  return {
    go: [runScriptIf(`"test "*|"-C "*" test"|-C=*" test "*`, "go.cjs"), `PATH=$rest exec go "$@"`],
    cargo: [
      runScriptIf(`"test "*|"t "*|+*" test "*`, "cargo.cjs"),
      runScriptIf(`"nextest run "*|"nextest r "*|+*" nextest run"`, "nextest.cjs"),
      `PATH=$rest exec cargo "$@"`,
    ],
    bun: [runScriptIf(`"test "*`, "bun.cjs"), ...runRealProgram("bun")],
  };
}

function forReplacedVariables(commandText: string, added: Record<string, Addition>): Record<string, string[]> {
  const standIns: Record<string, string[]> = {};
  for (const [variable, programs] of Object.entries(PROGRAMS_BY_VARIABLE)) {
    const addition = added[variable];
    if (!addition || !commandText.includes(variable)) continue;
    for (const program of programs) standIns[program] = [addIfMissing(variable, addition), ...runRealProgram(program)];
  }
  return standIns;
}

/** Shell lines that set `rest` to PATH without the stand-ins. */
const findRestOfPath = (bin: string): string[] => [
  `own=${shellQuote(`${bin}:`)}`,
  "rest=$PATH",
  `case $PATH in *"$own"*) rest=\${PATH%%"$own"*}\${PATH#*"$own"};; esac`,
];

function addIfMissing(variable: string, { text, separator }: Addition): string {
  const quoted = shellQuote(text);
  const oldValue = `"\${${variable}:+${separator}$${variable}}"`;
  return `case $${variable} in *${quoted}*) ;; *) export ${variable}=${quoted}${oldValue};; esac`;
}

/** Shell lines that run the real program, and leave the stand-ins on PATH for whatever it starts. */
const runRealProgram = (program: string): string[] => [
  // A version manager may look the program up on PATH again, and so come back here.
  `if [ "$PAWL_STAND_IN" = $$ ]; then PATH=$rest; fi`,
  "export PAWL_STAND_IN=$$",
  `exec "$(PATH=$rest command -v ${program})" "$@"`,
];
