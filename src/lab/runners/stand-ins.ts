import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { readIfPresent } from "../../base/files.ts";
import { shellQuote } from "../../base/text.ts";

/** Programs whose injection a command loses when it sets the variable itself, as in `PYTHONPATH=src pytest`. */
const RESTORED = {
  NODE_OPTIONS: ["node"],
  PYTHONPATH: ["python", "python3", "pytest", "uv", "poetry", "coverage"],
  RUBYOPT: ["ruby", "rake", "bundle"],
};

/** Text put at the front of a variable, which a runner takes out again before it starts any test. */
export type Addition = { text: string; separator: string };

/**
 * Writes small scripts that go first on PATH. Go, cargo and Bun have no variable that reaches only their `test`
 * command: `GOFLAGS=-json` would also change `go list` and `go vet`.
 */
export function writeStandIns(scratch: string, path: string, recipe: string, added: Record<string, Addition>): void {
  const bin = join(scratch, "bin");
  mkdirSync(bin, { recursive: true });
  const write = (program: string, ...lines: string[]) => {
    const isOnPath = path.split(delimiter).some((folder) => existsSync(join(folder, program)));
    // A package manager may yet put the project's own Bun on PATH.
    if (!isOnPath && !(program === "bun" && recipe.includes("bun test"))) return;
    const hideStandIns = `own=${shellQuote(`${bin}:`)}; rest=$PATH; case $PATH in *"$own"*) rest=\${PATH%%"$own"*}\${PATH#*"$own"};; esac`;
    writeFileSync(join(bin, program), ["#!/bin/sh", hideStandIns, ...lines, ""].join("\n"), { mode: 0o755 });
  };

  const handOver = (patterns: string, script: string) =>
    `case "$1 $2 $3" in ${patterns}) exec ${shellQuote(process.execPath)} ${shellQuote(join(scratch, script))} "$@";; esac`;

  write("go", handOver(`"test "*|"-C "*" test"|-C=*" test "*`, "go.cjs"), `PATH=$rest exec go "$@"`);
  write(
    "cargo",
    handOver(`"test "*|"t "*|+*" test "*`, "cargo.cjs"),
    handOver(`"nextest run "*|"nextest r "*|+*" nextest run"`, "nextest.cjs"),
    `PATH=$rest exec cargo "$@"`,
  );
  write("bun", handOver(`"test "*`, "bun.cjs"), ...passOn("bun"));
  for (const [variable, programs] of Object.entries(RESTORED)) {
    const addition = added[variable];
    if (!addition || !recipe.includes(variable)) continue;
    const text = shellQuote(addition.text);
    for (const program of programs) {
      write(
        program,
        `case $${variable} in *${text}*) ;; *) export ${variable}=${text}"\${${variable}:+${addition.separator}$${variable}}";; esac`,
        ...passOn(program),
      );
    }
  }
}

/** Lines that run the real program, and leave the stand-ins on PATH for whatever it starts. */
const passOn = (program: string): string[] => [
  // A version manager may look the program up on PATH again, and so come back here.
  `if [ "$PAWL_STAND_IN" = $$ ]; then PATH=$rest; fi; export PAWL_STAND_IN=$$`,
  `exec "$(PATH=$rest command -v ${program})" "$@"`,
];

/** The command, with the text of the files that it probably runs. */
export function readRecipe(command: string, root: string): string {
  const named = command.split(/\s+/).filter((word) => /\.sh$|^\.\//.test(word));
  const paths = ["package.json", "Makefile", "justfile", ...named].map((name) => resolve(root, name));
  return [command, ...paths.map(readIfPresent)].join("\n");
}
