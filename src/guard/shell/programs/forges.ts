import { isKnown, UNKNOWN } from "../effects.ts";
import { type Options, parseOptions } from "../options.ts";
import type { Call, Program } from "../scope.ts";

const FORGE_OPTIONS =
  "R|repo= H|head|source-branch= t|title= b|body= F|field= f|raw-field= X|method= B|target-branch|base= q|jq= h|help";

// Each matches a REST path or a GraphQL mutation.
const MERGES_PULL_REQUEST = /\/merges?$|\bmergePullRequest\b/m;
const OPENS_PULL_REQUEST = /\/(pulls|merge_requests)$|\bcreatePullRequest\b/m;
const REFS_OR_FILES = /\/(git\/refs|contents)\b/;

/** GitHub's `gh` and GitLab's `glab`. */
export const forge: Program = (call) => {
  const given = parseOptions(call.args, FORGE_OPTIONS);
  const [topic, verb, tag = UNKNOWN] = given.operands;
  if (given.has("help", "dry-run", "disable-auto")) return;
  if (topic === "pr" || topic === "mr") return pullRequest(call, given);
  if (topic === "api") return apiRequest(call, given);
  if (topic === "repo" && given.has("push")) return call.emit({ kind: "push", refspecs: [] });
  if (topic === "release" && verb === "create") {
    return call.emit({ kind: "push", refspecs: [`refs/tags/${isKnown(tag) ? tag : "…"}`] });
  }
  if (verb === "download" || verb === "clone") call.opaque();
};

function pullRequest({ emit, spawn }: Call, { operands: [, verb], get }: Options): void {
  if (verb === "create" || verb === "new") {
    emit({ kind: "pull-request", verb: "create", head: get("source-branch"), base: get("base") });
  } else if (verb === "merge" || verb === "accept") {
    emit({ kind: "pull-request", verb: "merge" });
  } else if (verb === "checkout") {
    spawn(["git", "switch", UNKNOWN]);
  }
}

function apiRequest({ emit }: Call, { operands: [, path = ""], has, get, all }: Options): void {
  const method = get("method")?.toUpperCase() ?? (has("field", "raw-field", "input") ? "POST" : "GET");
  if (method === "GET") return;
  const request = [path, ...all("field"), ...all("raw-field")].join("\n");
  if (MERGES_PULL_REQUEST.test(request)) emit({ kind: "pull-request", verb: "merge" });
  else if (OPENS_PULL_REQUEST.test(request)) emit({ kind: "pull-request", verb: "create" });
  else if (REFS_OR_FILES.test(path)) emit({ kind: "unclear", what: "it changes the remote through its API" });
}
