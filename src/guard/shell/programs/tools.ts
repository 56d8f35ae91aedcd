import { readCommandCall } from "../../../commands/table.ts";
import { CLIENT_OPTIONS, CLIENT_PROGRAMS, waysAroundPawl } from "../../../host/conventions/arguments.ts";
import { isKnown, UNKNOWN } from "../effects.ts";
import { skippedHooks } from "../git/hooks.ts";
import { parseOptions } from "../options.ts";
import { byName, type Program } from "../scope.ts";
import { noteUnreadable } from "../unclear.ts";
import { CONTROL } from "./shells.ts";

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

const forge: Program = (call) => {
  const spec =
    "R|repo= H|head|source-branch= t|title= b|body= F|field= f|raw-field= X|method= B|target-branch|base= q|jq= h|help";
  const { operands, has, get, all } = parseOptions(call.args, spec);
  const [topic, verb = ""] = operands;
  if (has("help", "dry-run", "disable-auto")) return;
  if (topic === "pr" || topic === "mr") {
    if (/^(create|new)$/.test(verb))
      call.emit({ kind: "pull-request", verb: "create", head: get("source-branch"), base: get("base") });
    if (/^(merge|accept)$/.test(verb)) call.emit({ kind: "pull-request", verb: "merge" });
    if (verb === "checkout") call.spawn(["git", "switch", UNKNOWN]);
  } else if (topic === "api") {
    const method = get("method")?.toUpperCase() ?? (has("field", "raw-field", "input") ? "POST" : "GET");
    const request = [verb, ...all("field"), ...all("raw-field")].join("\n");
    if (method === "GET") return;
    if (/\/merges?$|\bmergePullRequest\b/m.test(request)) call.emit({ kind: "pull-request", verb: "merge" });
    else if (/\/(pulls|merge_requests)$|\bcreatePullRequest\b/m.test(request))
      call.emit({ kind: "pull-request", verb: "create" });
    else if (/\/(git\/refs|contents)\b/.test(verb))
      call.emit({ kind: "unclear", what: "it changes the remote through its API" });
  } else if (topic === "repo" && has("push")) call.emit({ kind: "push", refspecs: [] });
  else if (topic === "release" && verb === "create")
    call.emit({ kind: "push", refspecs: [`refs/tags/${isKnown(operands[2] ?? UNKNOWN) ? operands[2] : "…"}`] });
  else if (/^(download|clone)$/.test(verb)) call.opaque();
};

/** Anything that can type into a terminal or another Claude Code could pass for the person. */
const terminal: Program = (call) => {
  const text = [...call.args, call.scope.stdin()].join(" ");
  const control = CONTROL.exec(text);
  if (control) call.emit({ kind: "impersonate", what: `pawl ${control[1]}` });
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
  // The value of an option, as in `$PYTHON -m pytest -k merge`, is no subcommand.
  const line = args.map((arg, at) => (/^-\w$/.test(args[at - 1] ?? "") && !arg.includes(" ") ? "_" : arg)).join(" ");
  if (!isKnown(name)) return noteUnreadable(scope, "the program is only known once it runs", line || scope.shared.text);
  const git = args.findIndex(
    (arg, at) => arg === "git" || (/\bgit /.test(arg) && /^(-c|--run|--command)$/.test(args[at - 1] ?? "")),
  );
  return noteUnreadable(scope, `Pawl does not know how ${name} runs git`, git < 0 ? "" : args.slice(git).join(" "));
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
