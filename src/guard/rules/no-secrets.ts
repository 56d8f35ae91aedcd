import { describeOutgoing } from "../../util/secrets/report.ts";
import { findSecrets } from "../../util/secrets/scan.ts";
import { deny, type Rule } from "./rule.ts";

const REMEDY = "read it from an environment variable, and keep the value in a git-ignored file such as .env.";

export const noSecrets: Rule = async (action, facts) => {
  if (action.kind === "commit") {
    const scan = await action.secrets?.();
    const secret = scan?.found[0];
    if (!secret) return undefined;
    return deny(`${secret.path}:${secret.line} holds a secret (${secret.rule}) and would be committed`, REMEDY);
  }
  if (action.kind === "push") {
    const objection = describeOutgoing(await action.secrets());
    return objection && deny(objection.reason, objection.next);
  }
  if (action.kind !== "write") return undefined;
  const found = await findSecrets(action.content, action.path);
  if (found.length === 0) return undefined;
  // Rewriting a file does not add the secrets that it already holds.
  const old = action.texts()?.before;
  const lines = action.content.split(/\r?\n/);
  const secret = found.find(({ line }) => !old?.includes(lines[line - 1] ?? ""));
  if (!secret || facts.isIgnored(action.path)) return undefined;
  return deny(`this would write a secret (${secret.rule}) into ${action.path}, which git does not ignore`, REMEDY);
};
