import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import * as disk from "../../../src/guard/disk.ts";
import { readCommand } from "../../../src/guard/shell/read.ts";

const parent = realpathSync(mkdtempSync(join(tmpdir(), "pawl-shell-")));
afterAll(() => rmSync(parent, { recursive: true }));

export function scratch(files) {
  const root = mkdtempSync(join(parent, "p"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const host = {
    ...disk,
    env: { HOME: "/home/me" },
    repository: () => ({ root, gitDir: `${root}/.git`, commonDir: `${root}/.git`, branch: "work" }),
    isRevision: (_dir, name) => name === "release/1.x",
    gitAlias: (_dir, name) => ({ ci: "commit -v", ship: "!git add -A && git push", loop: "loop" })[name],
  };
  return { root, read: (command) => readCommand(command, root, host) };
}
