import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const PLUGIN_ROOT = join(dirname(fileURLToPath(import.meta.url)), "..", "..", "..");
export const DUMMY_KEY = "scripted-model";

/** The program of the client that is installed for `folder`. Never one on PATH, so that no test can reach a real account. */
export function clientIn(folder) {
  const wrapper = createRequire(join(folder, "package.json")).resolve("@anthropic-ai/claude-code/package.json");
  const platformPackage = `@anthropic-ai/claude-code-${process.platform}-${process.arch}/package.json`;
  const name = process.platform === "win32" ? "claude.exe" : "claude";
  return join(dirname(createRequire(wrapper).resolve(platformPackage)), name);
}

/** PAWL_TEST_CLIENT names a folder that has another version installed, to run the tests against that. */
export const CLAUDE = clientIn(process.env.PAWL_TEST_CLIENT ?? PLUGIN_ROOT);

/** A scratch home, with a space in its path, and an environment that inherits only Pawl's own switch. */
export function createHome(program = CLAUDE) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "pawl-client-")));
  const folder = (name) => {
    mkdirSync(join(root, name));
    return join(root, name);
  };
  const home = folder("my home");
  const temp = folder("tmp");
  writeFileSync(
    join(home, ".gitconfig"),
    "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n",
  );
  // Whatever runs `claude` by name gets this one too.
  const bin = folder("bin");
  symlinkSync(program, join(bin, "claude"));
  const env = {
    PATH: [bin, dirname(process.execPath), "/opt/homebrew/bin", "/usr/local/bin", "/usr/bin", "/bin"].join(delimiter),
    HOME: home,
    LANG: "C.UTF-8",
    CLAUDE_CONFIG_DIR: folder("my home/.claude"),
    TMPDIR: temp,
    CLAUDE_CODE_TMPDIR: temp,
    XDG_RUNTIME_DIR: folder("run"),
    GIT_CONFIG_NOSYSTEM: "1",
    ANTHROPIC_API_KEY: DUMMY_KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
    PAWL_RESIDENT: process.env.PAWL_RESIDENT ?? "on",
  };
  return { root, env };
}
