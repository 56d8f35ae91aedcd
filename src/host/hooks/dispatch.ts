import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLeases } from "../../git/leases.ts";
import { locateRepository } from "../../git/locate.ts";
import { PawlError } from "../../util/errors.ts";
import { ifWritable } from "../../util/failure.ts";
import { unlessAbsent } from "../../util/files.ts";
import type { Handler } from "../client/answers.ts";
import type { Payload } from "../client/payload.ts";

const HANDLERS: Record<string, () => Promise<Handler>> = {
  "guard-write": async () => (await import("./guard.ts")).guard,
  "guard-bash": async () => (await import("./guard.ts")).guard,
  "guard-agent": async () => (await import("./guard-agent.ts")).guardAgent,
  "post-write": async () => (await import("./post-write.ts")).postWrite,
  "inject-state": async () => (await import("./inject-state.ts")).injectState,
  "typed-command": async () => (await import("./typed-command.ts")).typedCommand,
  "capture-verdict": async () => (await import("./capture-verdict.ts")).captureVerdict,
  "stop-gate": async () => (await import("./worker-stop.ts")).workerStop,
};

export async function handleHook(name: string, payload: Payload, cwd: string, env: NodeJS.ProcessEnv) {
  const handler = await HANDLERS[name]?.();
  if (!handler) throw new Error(`no hook is named ${name}`);
  try {
    return await withLeases(() => handler(payload, cwd, env));
  } catch (error) {
    // The guards refuse on a broken config or damaged state, and say why. The other hooks have nothing to add.
    if (error instanceof PawlError && !name.startsWith("guard-")) return undefined;
    throw error;
  } finally {
    noteFiring(name, cwd, env);
  }
}

/** For `pawl doctor`. Where Pawl is not in use the folder does not exist, and nothing is written. */
function noteFiring(name: string, cwd: string, env: NodeJS.ProcessEnv): void {
  const repo = locateRepository(cwd, env);
  if (repo) ifWritable(() => unlessAbsent(() => writeFileSync(join(repo.commonDir, "pawl", `${name}.fired`), "")));
}
