import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Folder, openFolder } from "../../../lab/detect/folder.ts";
import { makeRule } from "../../../lab/detect/make-rule.ts";
import { followScripts } from "../../../lab/detect/scripts.ts";
import { DETECTORS } from "../../../lab/detect/stacks.ts";
import { readManifest } from "../../../lab/detect/workspace.ts";
import type { Config } from "../../../ticket/config/config.ts";
import { nodeSteps } from "./node.ts";
import { dotnetSteps, goSteps, jvmSteps, phpSteps, rubySteps, rustSteps } from "./others.ts";
import { pythonSteps } from "./python.ts";
import { type CommandsInFolder, calls, type WorkflowStep } from "./step.ts";

/** A stack is installed where it is detected, and where a command calls one of its programs. */
const STACKS = [
  { name: "node", programs: "(pnpm|yarn|bun)", steps: nodeSteps },
  { name: "python", programs: "(python3?|pytest|uv|poetry|pdm|pipenv)", steps: pythonSteps },
  { name: "go", programs: "go", steps: goSteps },
  { name: "rust", programs: "cargo", steps: rustSteps },
  { name: "ruby", programs: "(bundle exec|rspec)", steps: rubySteps },
  { name: "php", programs: "(composer|phpunit)", steps: phpSteps },
  { name: "jvm", programs: "(mvnw?|gradlew?)", steps: jvmSteps },
  { name: "dotnet", programs: "dotnet", steps: dotnetSteps },
];

/** As in `(cd web && npm test)`. The groups are the folder, with or without quotes, and the command. */
const IN_FOLDER = /\bcd (?:'([^']+)'|(\S+)) && ([^)]*)/g;

/** The workflow's steps that make the config's commands run in a fresh clone. */
export function installSteps(root: string, files: string[], config: Config): WorkflowStep[] {
  const steps = [...commandsByFolder(config)].flatMap(([path, commands]) => {
    const folder = openFolder(root, files, path);
    const used: CommandsInFolder = {
      root,
      folder,
      commands: [...commands, ...calledBy(commands, root, folder)].join("\n"),
    };
    const detected = DETECTORS.map((detect) => detect(folder)?.name);
    const needed = STACKS.filter(({ name, programs }) => detected.includes(name) || calls(used, programs));
    return needed.flatMap((stack) => stack.steps(used));
  });
  return steps.filter((step, index) => steps.findIndex((other) => isDeepStrictEqual(other, step)) === index);
}

/** The root is always there, since packages below it often use its tools. */
function commandsByFolder({ test, checks }: Config): Map<string, string[]> {
  const byFolder = new Map<string, string[]>([[".", []]]);
  const add = (folder: string, command: string) => {
    const path = posix.join(folder, ".").replace(/\/$/, "");
    byFolder.set(path, [...(byFolder.get(path) ?? []), command]);
  };
  const others = [test.build, checks.lint, checks.typecheck].flatMap((command) =>
    command ? { cwd: ".", command } : [],
  );
  for (const { cwd = ".", command } of [...test.suites, ...others]) {
    add(cwd, command.replace(IN_FOLDER, ""));
    for (const [, quoted, bare = "", inner = ""] of command.matchAll(IN_FOLDER))
      add(posix.join(cwd, quoted ?? bare), inner);
  }
  return byFolder;
}

/** What the commands run through package.json's scripts and a Makefile's recipes. */
function calledBy(commands: string[], root: string, folder: Folder): string[] {
  const owner = { folder: folder.path, manifest: readManifest(root, folder.path) ?? {} };
  const targets = [...commands.join("\n").matchAll(/\bmake ([\w-]+)/g)].map(([, target = ""]) => target);
  return [
    ...commands.flatMap((command) => followScripts(command, owner).commands),
    ...targets.flatMap((target) => makeRule(folder, target)?.recipe ?? []),
  ];
}
