import * as z from "zod/mini";
import { readFrom } from "../../util/files.ts";

/** The fields that Pawl reads from `claude -p --output-format stream-json`. */
const streamEvent = z.object({
  type: z.optional(z.string()),
  subtype: z.optional(z.string()),
  error: z.optional(z.string()),
  retry_delay_ms: z.optional(z.number()),
  rate_limit_info: z.optional(z.object({ status: z.optional(z.string()), resetsAt: z.optional(z.number()) })),
  result: z.optional(z.string()),
  permission_denials: z.optional(
    z.array(z.object({ tool_name: z.optional(z.string()), tool_input: z.optional(z.record(z.string(), z.unknown())) })),
  ),
});

/** What a worker's output has shown so far. */
export type WorkerOutput = {
  offset: number;
  /** The model answered at least once. */
  hasAnswered: boolean;
  /** The client gave its result, which one that is killed does not. */
  hasEnded: boolean;
  /** The client's name for the API error that its last request met, such as `rate_limit`. */
  error?: string | undefined;
  /** The client's next try, or the time at which a subscription's limit lifts. */
  retryAt: number;
  /** Its last message, or the client's complaint. */
  lastMessage: string;
  denied: string[];
};

export const NO_OUTPUT: WorkerOutput = {
  offset: 0,
  hasAnswered: false,
  hasEnded: false,
  retryAt: 0,
  lastMessage: "",
  denied: [],
};

/** Errors that pass with time. */
const TEMPORARY_ERRORS = ["rate_limit", "overloaded", "server_error"];

/** Errors that every other worker would meet too, and that no wait cures. */
const ACCOUNT_ERRORS = [
  "authentication_failed",
  "oauth_org_not_allowed",
  "account_on_hold",
  "verification_required",
  "billing_error",
  "cloud_credential_error",
];

export const isTemporaryError = ({ error = "" }: WorkerOutput): boolean => TEMPORARY_ERRORS.includes(error);

export const isAccountError = ({ error = "" }: WorkerOutput): boolean => ACCOUNT_ERRORS.includes(error);

function withLine(output: WorkerOutput, line: string): WorkerOutput {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return line.trim() ? { ...output, lastMessage: line } : output;
  }
  // An event of another shape is passed over, like one of another type.
  const event = z.safeParse(streamEvent, json).data ?? {};
  const { type, error, rate_limit_info: limit } = event;
  if (event.subtype === "api_retry")
    return { ...output, error, retryAt: Math.max(output.retryAt, Date.now() + (event.retry_delay_ms ?? 0)) };
  if (limit?.status === "rejected") return { ...output, retryAt: (limit.resetsAt ?? 0) * 1000 };
  if (type === "assistant")
    return error ? { ...output, error } : { ...output, error, hasAnswered: true, hasEnded: false };
  if (type !== "result") return output;
  const denied = (event.permission_denials ?? []).map(({ tool_name, tool_input: input }) =>
    [tool_name, input?.command ?? input?.file_path].join(" "),
  );
  return { ...output, hasEnded: true, lastMessage: event.result ?? output.lastMessage, denied };
}

/** Takes in the whole lines that `log` has gained. */
export function readOutput(log: string, output: WorkerOutput): WorkerOutput {
  const bytes = readFrom(log, output.offset);
  const length = bytes.lastIndexOf("\n") + 1;
  return bytes
    .toString("utf8", 0, length)
    .split("\n")
    .reduce(withLine, { ...output, offset: output.offset + length });
}
