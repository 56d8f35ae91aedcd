// A test command may install the project, as `pip install -e .` does. Outside the person's own checkout, that would
// point their Python at the wrong folder, so it goes to a prefix that is searched first.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { shellQuote } from "../../util/text.ts";
import watcher from "./pawl_installs.py?raw" with { type: "text" };
import poetry from "./poetry.sh?raw" with { type: "text" };
import uv from "./uv.sh?raw" with { type: "text" };

const STAND_INS = { poetry, uv };

/** Which Python a command will start is not known, so each has its folder. Plain `python` is for macOS. */
const VERSIONS = Array.from({ length: 20 }, (_, at) => `3.${at + 6}`);
const PYTHONS = [
  "python",
  "python2.7",
  ...VERSIONS.flatMap((each) => [`python${each}`, `python${each}t`, `pypy${each}`]),
];

/** Readies `prefix`, and gives `env` changed so that installers write there, unless to a virtual environment. */
export function installingInto(prefix: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const write = (folder: string, name: string, text: string, mode = 0o644) => {
    mkdirSync(join(prefix, folder), { recursive: true });
    writeFileSync(join(prefix, folder, name), text, { mode });
  };
  write("pawl", "pawl_installs.py", watcher);
  // Python reads these by name, and what was installed here has to come before what the person installed.
  for (const python of PYTHONS)
    write(`lib/${python}/site-packages`, "~pawl.pth", `${join(prefix, "pawl")}\nimport pawl_installs\n`);
  const folders = env.PATH?.split(delimiter) ?? [];
  for (const [program, script] of Object.entries(STAND_INS)) {
    const real = folders.map((folder) => join(folder, program)).find(existsSync);
    if (real)
      write("stand-ins", program, `#!/bin/sh\nreal=${shellQuote(real)} prefix=${shellQuote(prefix)}\n${script}`, 0o755);
  }
  mkdirSync(join(prefix, "bin"), { recursive: true });
  return {
    ...env,
    PATH: [join(prefix, "stand-ins"), join(prefix, "bin"), ...folders].join(delimiter),
    GOBIN: join(prefix, "bin"),
    CARGO_INSTALL_ROOT: prefix,
    PYTHONUSERBASE: prefix,
    PYTHONNOUSERSITE: undefined,
    PAWL_PERSONS_USER_BASE: env.PYTHONNOUSERSITE ? "" : env.PYTHONUSERBASE || undefined,
  };
}
