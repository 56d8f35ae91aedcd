import { contentOf } from "../../../guard/shell/files.ts";
import { parseOptions } from "../../../guard/shell/options.ts";
import { parseComposerManifest } from "../../detect/manifests.ts";
import { addBuild, addOther, readTask, type StepReader } from "./steps.ts";

/** A line that sets a variable, or calls one of Composer's own methods. */
const NOT_A_COMMAND = /^(@putenv |Composer\\)/;

/** `@php` and `@composer` name those programs. Any other `@name` calls a script. */
const asShellCommand = (line: string): string => line.replace(/^@(?=php |composer )/, "").replace(/^@/, "composer ");

export const composer: StepReader = (call, steps) => {
  const name = parseOptions(call.args).operands.find((word) => word !== "run" && word !== "run-script") ?? "";
  const scripts = parseComposerManifest(contentOf(call.scope, "composer.json"))?.scripts ?? {};
  const script = Object.hasOwn(scripts, name) ? scripts[name] : undefined;
  if (!script) return name === "install" ? addBuild(call, steps) : addOther(call, steps);
  const commands = [script].flat().filter((line) => !NOT_A_COMMAND.test(line));
  readTask(name, steps, () => {
    for (const command of commands) call.spawn(["sh", "-c", asShellCommand(command)]);
  });
};
