import type { HookOutput } from "../client/answers.ts";
import { permission } from "../client/answers.ts";
import type { RelayedPayload, Reply, ResidentHook } from "../resident/protocol.ts";
import { joinAnswers } from "./answers.ts";
import type { Engine, HookResult } from "./engine.ts";
import { ask, connect, isBlocked, type Link, watch } from "./link.ts";

const MAX_STARTS = 4;
const SECONDS_ALLOWED = { "guard-write": 30, "guard-bash": 30, "post-write": 3600 };
const LONGEST_RUN_MS = 600_000;

/**
 * Who judges the per-call hooks: the mod while it has a link, and the command hooks otherwise. That changes only
 * between calls, so each call is judged by exactly one of them.
 */
export interface Relay {
  link?: Link;
  starts: number;
  callsInFlight: number;
  wantsStart: boolean;
  handover: Promise<void>;
}

export const createRelay = (): Relay => ({
  starts: 0,
  callsInFlight: 0,
  wantsStart: false,
  handover: Promise.resolve(),
});

async function start($: Engine, relay: Relay): Promise<void> {
  relay.starts += 1;
  const env = await $.process.hookEnv();
  const root = $.plugin.root;
  const { token, pid } = await $.process.open({ argv: ["/bin/sh", `${root}/hooks/resident.sh`], cwd: root, env });
  relay.link = connect($, token);
  await $.env.set("PAWL_STAND_DOWN", `${env.CLAUDE_PID}:${pid}`);
}

async function handOver($: Engine, relay: Relay): Promise<void> {
  const { link } = relay;
  if (link && link.state !== "serving") {
    await $.env.set("PAWL_STAND_DOWN", undefined);
    relay.link = undefined;
    await $.process.close({ token: link.token }).catch(() => undefined);
  }
  const starts = relay.wantsStart && !relay.link && relay.starts < MAX_STARTS;
  relay.wantsStart = false;
  if (starts) await start($, relay);
}

/** Starts a resident process if there is none, once no call is in flight. */
export function requestStart($: Engine, relay: Relay): Promise<void> {
  relay.wantsStart = true;
  return handOverIfIdle($, relay);
}

function handOverIfIdle($: Engine, relay: Relay): Promise<void> {
  // Where a process cannot be started, the command hooks simply go on.
  if (relay.callsInFlight === 0) relay.handover = relay.handover.then(() => handOver($, relay)).catch(() => undefined);
  return relay.handover;
}

export async function tick($: Engine, relay: Relay): Promise<void> {
  if (relay.link) await watch($, relay.link);
  await handOverIfIdle($, relay);
}

/** Runs the command hook for a call that it has stood down for. */
async function runCommandHook($: Engine, hook: ResidentHook, payload: RelayedPayload): Promise<HookOutput | undefined> {
  const { exitCode, stdout, stderr } = await $.process.run(["/bin/sh", `${$.plugin.root}/hooks/launch.sh`, hook], {
    cwd: payload.cwd,
    env: { ...(await $.process.hookEnv()), PAWL_STAND_DOWN: "" },
    stdin: JSON.stringify(payload),
    timeoutMs: Math.min(SECONDS_ALLOWED[hook] * 2000, LONGEST_RUN_MS),
  });
  if (exitCode === 0) return stdout.trim() ? JSON.parse(stdout) : undefined;
  return hook === "post-write" ? { systemMessage: stderr } : permission("deny", stderr);
}

async function judge(
  $: Engine,
  link: Link,
  hook: ResidentHook,
  payload: RelayedPayload,
): Promise<HookOutput | undefined> {
  const question = { hook, payload };
  const reply: Reply = isBlocked(link) ? { failed: true } : await ask($, link, question, SECONDS_ALLOWED[hook]);
  const output = reply.failed ? await runCommandHook($, hook, payload) : (reply.answer as HookOutput | undefined);
  if (output?.systemMessage) $.ui.log(output.systemMessage);
  return output;
}

/** Answers one call. `others` runs the command hooks, the person's own among them, at the same time. */
export async function relayCall(
  $: Engine,
  relay: Relay,
  hook: ResidentHook,
  payload: () => Promise<RelayedPayload>,
  others: () => Promise<HookResult>,
): Promise<HookResult> {
  relay.callsInFlight += 1;
  try {
    await relay.handover;
    const { link } = relay;
    if (!link || link.state === "closed") return await others();
    const ours = payload().then((known) => judge($, link, hook, known));
    const [ourAnswer, theirAnswer] = await Promise.all([ours, others()]);
    return joinAnswers(ourAnswer, theirAnswer);
  } finally {
    relay.callsInFlight -= 1;
  }
}
