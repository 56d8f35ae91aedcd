import { HEARTBEAT_MS, type Question, type Reply } from "../resident/protocol.ts";
import type { Engine, Piece, Token } from "./engine.ts";

const SECONDS_UNTIL_HUNG = 5;

interface Waiter {
  secondsLeft: number;
  settle(reply: Reply): void;
  markSlow(): void;
}

/** The connection to one resident process. */
export interface Link {
  token: Token;
  /** `lost`: the process is gone, and its shell still keeps the command hooks down. `closed`: so is the shell. */
  state: "serving" | "lost" | "closed";
  waiters: Map<number, Waiter>;
  lastId: number;
  silentSeconds: number;
  lastOutputAt: number;
  unread: string;
}

function lose(link: Link, state: "lost" | "closed"): void {
  if (link.state !== "closed") link.state = state;
  for (const waiter of link.waiters.values()) waiter.settle({ failed: true });
}

function receive(link: Link, piece: Piece): void {
  if ("exit" in piece) {
    lose(link, "closed");
    return;
  }
  if (piece.stream !== "stdout") return;
  link.silentSeconds = 0;
  link.lastOutputAt = Date.now();
  const lines = (link.unread + piece.text).split("\n");
  link.unread = lines.pop() ?? "";
  for (const line of lines) {
    try {
      const reply: Reply = JSON.parse(line);
      if (reply.id) link.waiters.get(reply.id)?.settle(reply);
    } catch {
      // Anything else is the shell saying that the process has ended.
      lose(link, "lost");
    }
  }
}

async function readUntilClosed($: Engine, link: Link): Promise<void> {
  try {
    while (link.state !== "closed") receive(link, await $.process.read({ token: link.token }));
  } catch {
    lose(link, "closed");
  }
}

export function connect($: Engine, token: Token): Link {
  const link: Link = {
    token,
    state: "serving",
    waiters: new Map(),
    lastId: 0,
    silentSeconds: 0,
    lastOutputAt: 0,
    unread: "",
  };
  readUntilClosed($, link);
  return link;
}

/**
 * Kills a process that has gone silent or is overdue, so that it cannot answer late.
 * Call once a second: counting calls, not time, survives a laptop's sleep.
 */
export async function watch($: Engine, link: Link): Promise<void> {
  const waiters = [...link.waiters.values()];
  link.silentSeconds = waiters.length > 0 ? link.silentSeconds + 1 : 0;
  for (const waiter of waiters) {
    waiter.secondsLeft -= 1;
    waiter.markSlow();
  }
  if (link.silentSeconds < SECONDS_UNTIL_HUNG && waiters.every(({ secondsLeft }) => secondsLeft > 0)) return;
  await $.process.signal({ token: link.token, signal: "SIGUSR1" }).catch(() => undefined);
  lose(link, "lost");
}

/** Whether the process is deep in something, such as a slow git call, that a new question would wait behind. */
export const isBlocked = (link: Link): boolean =>
  link.waiters.size > 0 && Date.now() - link.lastOutputAt > 2 * HEARTBEAT_MS;

export async function ask($: Engine, link: Link, question: Question, secondsLeft: number): Promise<Reply> {
  if (link.state !== "serving") return { failed: true };
  link.lastId += 1;
  const id = link.lastId;
  if (link.waiters.size === 0) link.lastOutputAt = Date.now();
  let markSlow = () => {};
  const slow = new Promise<void>((resolve) => {
    markSlow = resolve;
  });
  const replied = new Promise<Reply>((settle) => link.waiters.set(id, { secondsLeft, settle, markSlow }));
  replied.then(() => link.waiters.delete(id));
  $.process
    .send({ token: link.token, text: `${JSON.stringify({ id, ...question })}\n` })
    .catch(() => link.waiters.get(id)?.settle({ failed: true }));

  await Promise.race([replied, slow]);
  // The client gives a hook ten seconds, but stops that clock while the hook has a call of its own in flight.
  while (link.waiters.has(id)) {
    const read = $.process.read({ token: link.token }).then(
      (piece) => receive(link, piece),
      () => replied,
    );
    await Promise.race([replied, read]);
  }
  return replied;
}
