import { readFrom } from "../../util/files.ts";

/** The fields that Pawl reads from `claude -p --output-format stream-json`. */
type StreamEvent = {
  type?: string;
  subtype?: string;
  error?: string;
  retry_delay_ms?: number;
  rate_limit_info?: { status?: string; resetsAt?: number };
  result?: string;
  permission_denials?: { tool_name?: string; tool_input?: { command?: string; file_path?: string } }[];
};

/** What a worker's output has shown so far. */
export type Heard = {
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
  lastWords: string;
  denied: string[];
};

export const NOTHING_HEARD: Heard = {
  offset: 0,
  hasAnswered: false,
  hasEnded: false,
  retryAt: 0,
  lastWords: "",
  denied: [],
};

/** Errors that pass with time. */
export const isTurnedAway = ({ error = "" }: Heard): boolean => /^(rate_limit|overloaded|server_error)$/.test(error);

/** Errors that every other worker would meet too, and that no wait cures. */
export const isAccountError = ({ error = "" }: Heard): boolean =>
  /^(authentication_failed|oauth_org_not_allowed|account_on_hold|verification_required|billing_error|cloud_credential_error)$/.test(
    error,
  );

function hear(heard: Heard, line: string): Heard {
  let event: StreamEvent;
  try {
    event = JSON.parse(line) ?? {};
  } catch {
    return line.trim() ? { ...heard, lastWords: line } : heard;
  }
  const { type, error, rate_limit_info: limit } = event;
  if (event.subtype === "api_retry")
    return { ...heard, error, retryAt: Math.max(heard.retryAt, Date.now() + (event.retry_delay_ms ?? 0)) };
  if (limit?.status === "rejected") return { ...heard, retryAt: (limit.resetsAt ?? 0) * 1000 };
  if (type === "assistant")
    return error ? { ...heard, error } : { ...heard, error, hasAnswered: true, hasEnded: false };
  if (type !== "result") return heard;
  const denied = (event.permission_denials ?? []).map(({ tool_name, tool_input: input }) =>
    [tool_name, input?.command ?? input?.file_path].join(" "),
  );
  return { ...heard, hasEnded: true, lastWords: event.result ?? heard.lastWords, denied };
}

/** Takes in the whole lines that `log` has gained. */
export function listen(log: string, heard: Heard): Heard {
  const bytes = readFrom(log, heard.offset);
  const length = bytes.lastIndexOf(0x0a) + 1;
  return bytes
    .toString("utf8", 0, length)
    .split("\n")
    .reduce(hear, { ...heard, offset: heard.offset + length });
}
