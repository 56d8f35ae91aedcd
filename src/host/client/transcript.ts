import { readFrom } from "../../util/files.ts";

/** How far a transcript has been counted. */
export type Cursor = {
  offset: number;
  /** Replies from before this time are another ticket's, or are copies made by a fork or a compaction. */
  since: number;
  /** One reply spans several lines, each with its usage so far. */
  replies: Record<string, number>;
};

type Usage = { input_tokens?: unknown; cache_creation_input_tokens?: unknown; output_tokens?: unknown };
type TranscriptLine = {
  type?: string;
  parentUuid?: string | null;
  timestamp?: string;
  message?: { id?: string; usage?: Usage };
};

const REPLIES_KEPT = 8;
const LINE_FEED = 0x0a;

export const cursorAt = (since: number, offset = 0): Cursor => ({ offset, since, replies: {} });

/** Checked by hand, since this is read after every tool call. Cache reads are the same context again, and are left out. */
function tokensOf(usage: Usage): number {
  const counts = [usage.input_tokens, usage.cache_creation_input_tokens, usage.output_tokens];
  return counts.filter((count) => typeof count === "number").reduce((sum, count) => sum + count, 0);
}

function parse(line: string): TranscriptLine {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}

function replyIn(line: string): { id: string; tokens: number; at: number } | undefined {
  if (!line.includes('"usage"')) return undefined;
  const { type, parentUuid, timestamp = "", message } = parse(line);
  // A reply that answers nothing is the parent's, copied to the top of a forked subagent's transcript.
  if (type !== "assistant" || parentUuid === null || !message?.id || !message.usage) return undefined;
  return { id: message.id, tokens: tokensOf(message.usage), at: Date.parse(timestamp) };
}

/** The whole lines after `offset`, and where they end. A file that was rewritten is read from its start. */
function linesAfter(file: string, offset: number): { lines: string[]; end: number } {
  // From the line feed before the offset: if it is gone, the file was rewritten.
  const start = Math.max(0, offset - 1);
  const bytes = readFrom(file, start);
  if (offset > 0 && bytes[0] !== LINE_FEED) return linesAfter(file, 0);
  const length = bytes.lastIndexOf(LINE_FEED) + 1;
  return { lines: bytes.toString("utf8", 0, length).split("\n"), end: start + length };
}

/** The tokens of the replies that were added after `from`. Only the new bytes are read. */
export function readTokens(file: string, from: Cursor): { tokens: number; cursor: Cursor } {
  const { lines, end } = linesAfter(file, from.offset);
  const replies = new Map(Object.entries(from.replies));
  let tokens = 0;
  let since = from.since;
  for (const reply of lines.map(replyIn)) {
    if (!reply || (!replies.has(reply.id) && reply.at < since)) continue;
    const counted = replies.get(reply.id) ?? 0;
    const total = Math.max(counted, reply.tokens);
    replies.set(reply.id, total);
    tokens += total - counted;
    if (reply.at > since) since = reply.at;
  }
  const kept = Object.fromEntries([...replies].slice(-REPLIES_KEPT));
  return { tokens, cursor: { offset: end, since, replies: kept } };
}
