import type { Payload } from "../client/payload.ts";

/** The hooks that run on every tool call. The rest run once a turn, and are always command hooks. */
export type ResidentHook = "guard-write" | "guard-bash" | "post-write";

export type RelayedPayload = Payload & { cwd: string; session_id: string };

export type Question = { hook: ResidentHook; payload: RelayedPayload } | { view: { cwd: string } };

/** One line of JSON on the resident's input. */
export type Request = Question & { id: number };

/** One line of JSON on its output. A line with no `id` is a heartbeat. */
export interface Reply {
  id?: number;
  answer?: unknown;
  failed?: true;
}

/** While it owes an answer, the resident says this often that it is free to take another question. */
export const HEARTBEAT_MS = 50;
