import { readFrom } from "../../util/files.ts";

/** How far a transcript has been counted. */
export type Cursor = {
  offset: number;
  /** Replies from before this time are another ticket's, or are copies made by a fork or a compaction. */
  since: number;
  /** One reply spans several lines, each with its usage so far. */
  replies: Record<string, number>;
};

type Usage = { input_tokens?: number; cache_creation_input_tokens?: number; output_tokens?: number };
type Entry = {
  type?: string;
  parentUuid?: string | null;
  timestamp?: string;
  message?: { id?: string; usage?: Usage };
};

const REPLIES_KEPT = 8;

export const cursorAt = (since: number, offset = 0): Cursor => ({ offset, since, replies: {} });

/** Cache reads are left out: they are the same context again, and would swamp the rest. */
const tokensOf = (usage: Usage) =>
  (usage.input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0) + (usage.output_tokens ?? 0);

function parse(line: string): Entry {
  try {
    return JSON.parse(line);
  } catch {
    return {};
  }
}

/** The tokens of the replies that were added after `from`. Only the new bytes are read. */
export function readTokens(file: string, from: Cursor): { tokens: number; cursor: Cursor } {
  // From the line feed before the cursor: if it is gone, the file was rewritten.
  const bytes = readFrom(file, Math.max(0, from.offset - 1));
  if (from.offset > 0 && bytes[0] !== 0x0a) return readTokens(file, { ...from, offset: 0 });
  const whole = bytes.subarray(Math.sign(from.offset), bytes.lastIndexOf(0x0a) + 1);

  const replies = new Map(Object.entries(from.replies));
  let [tokens, since] = [0, from.since];
  for (const line of whole.toString().split("\n")) {
    const { type, parentUuid, timestamp = "", message } = line.includes('"usage"') ? parse(line) : {};
    // A reply that answers nothing is the parent's, copied to the top of a forked subagent's transcript.
    if (type !== "assistant" || parentUuid === null || !message?.id || !message.usage) continue;
    const [counted = 0, at] = [replies.get(message.id), Date.parse(timestamp)];
    if (!replies.has(message.id) && at < since) continue;
    const total = Math.max(counted, tokensOf(message.usage));
    replies.set(message.id, total);
    tokens += total - counted;
    if (at > since) since = at;
  }
  const kept = Object.fromEntries([...replies].slice(-REPLIES_KEPT));
  return { tokens, cursor: { offset: from.offset + whole.length, since, replies: kept } };
}
