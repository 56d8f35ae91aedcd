import { readCommandCall } from "../../../commands/table.ts";
import { CLIENT_OPTIONS, CLIENT_PROGRAMS, waysAroundPawl } from "../../../host/conventions/arguments.ts";
import { isKnown } from "../effects.ts";
import { skippedHooks } from "../git/hooks.ts";
import { parseOptions } from "../options.ts";
import { byName, type Program } from "../scope.ts";
import { noteUnreadable } from "../unclear.ts";
import { forge } from "./forges.ts";
import { PERSONS_COMMAND } from "./shells.ts";

const SHORT_OPTION = /^-\w$/;
const GIT_COMMAND = /\bgit /;
const COMMAND_OPTIONS = ["-c", "--run", "--command"];

const pawl: Program = (call) => {
  const { args, scope } = call;
  const given = parseOptions(args, "h|help m|message= why=");
  const command = readCommandCall(args);
  if (given.has("help") || !command) return {};
  const skipped = command.traits.runsGitHooks && skippedHooks(scope);
  if (skipped) call.emit({ kind: "skip-hooks", what: skipped });
  const effect = { kind: "pawl" as const, dir: scope.cwd, ...command, after: scope.passed };
  scope.shared.effects.push(effect);
  return { ifOk: [...scope.passed, effect] };
};

/** Anything that can type into a terminal or another Claude Code could pass for the person. */
const terminal: Program = (call) => {
  const text = [...call.args, call.scope.stdin()].join(" ");
  const command = PERSONS_COMMAND.exec(text)?.[1];
  if (command) call.emit({ kind: "impersonate", what: `pawl ${command}` });
  if (CLIENT_PROGRAMS.includes(call.name)) call.opaque();
  else noteUnreadable(call.scope, `it runs git inside ${call.name}`, /\bgit\s/.test(text) ? text : "");
};

const client: Program = (call) => {
  const line = call.args.join(" ");
  const { operands, has } = parseOptions(call.args, CLIENT_OPTIONS);
  if (has("help")) return;
  for (const what of waysAroundPawl({ line, isKnown: isKnown(line), operands, has }))
    call.emit({ kind: "tamper", what });
  terminal(call);
};

export const unknownProgram: Program = ({ name, args, scope }) => {
  const before = (at: number) => args[at - 1] ?? "";
  if (!isKnown(name)) {
    // The value of an option, as in `$PYTHON -m pytest -k merge`, is no subcommand.
    const words = args.map((arg, at) => (SHORT_OPTION.test(before(at)) && !arg.includes(" ") ? "_" : arg));
    return noteUnreadable(scope, "the program is only known once it runs", words.join(" ") || scope.shared.text);
  }
  const startsGit = (arg: string, at: number) =>
    arg === "git" || (GIT_COMMAND.test(arg) && COMMAND_OPTIONS.includes(before(at)));
  const start = args.findIndex(startsGit);
  return noteUnreadable(scope, `Pawl does not know how ${name} runs git`, start < 0 ? "" : args.slice(start).join(" "));
};

export const TOOLS = byName<Program>({
  pawl,
  "gh glab": forge,
  [CLIENT_PROGRAMS.join(" ")]: client,
  "script expect socat tmux screen": terminal,
  "ssh docker podman kubectl": ({ opaque }) => opaque(),
  "pre-commit lefthook husky": ({ args, emit, opaque }) => {
    if (args[0] === "uninstall") emit({ kind: "tamper", what: "removes the project's git hooks" });
    opaque();
  },
});
