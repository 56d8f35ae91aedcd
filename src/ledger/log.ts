// Append-only logs of events, and the states that they fold to.
import { appendFileSync, closeSync, fstatSync, fsyncSync, mkdirSync, openSync } from "node:fs";
import { dirname, join } from "node:path";
import { version as release } from "../../package.json";
import type { Stamped } from "../ticket/events.ts";
import { DamagedState, NewerState } from "../util/errors.ts";
import { ifWritable } from "../util/failure.ts";
import { parseJson, readFrom } from "../util/files.ts";
import { type Format, Note } from "../util/stored.ts";

export const FORMAT_VERSION = 2;

type Checkpoint<State> = { version: string; offset: number; lines: number; lastLine: string; state: State };

export type LogKind<State, Event> = {
  events: Format<Stamped<Event>>;
  checkpoints: Format<Checkpoint<NonNullable<State>>>;
  initial: State;
  fold: (state: State, event: Stamped<Event>) => State;
};

/** Closes a line that a killed writer left unfinished. That event was never acknowledged, so readers skip it. */
const TORN = "<torn>";
const NEWLINE = 0x0a;
const EVENTS_PER_CHECKPOINT = 100;
/** A checkpoint holds a folded state, which any other version may fold differently. */
const CHECKPOINT_VERSION = `${release}/${FORMAT_VERSION}`;

const isEvent = (line: string) => line !== "" && !line.endsWith(TORN);
const finishedLines = (text: string) => text.split("\n").slice(0, -1);

function isNewer(line: string): boolean {
  const { v } = Object(parseJson(line));
  return v > FORMAT_VERSION;
}

export class Log<State, Event> {
  readonly file: string;
  readonly checkpoint: Note<Checkpoint<NonNullable<State>>>;
  readonly #kind: LogKind<State, Event>;

  constructor(file: string, kind: LogKind<State, Event>) {
    this.file = file;
    this.checkpoint = new Note(join(dirname(file), "checkpoint.json"), kind.checkpoints);
    this.#kind = kind;
  }

  /** One write in append mode, so concurrent writers need no lock. The events are on disk when it returns. */
  append(events: Event[]): void {
    mkdirSync(dirname(this.file), { recursive: true });
    const stamp = { v: FORMAT_VERSION, at: new Date().toISOString() };
    const lines = events.map((event) => `${this.#kind.events.stringify({ ...stamp, ...event })}\n`).join("");
    const descriptor = openSync(this.file, "a+");
    try {
      const { size } = fstatSync(descriptor);
      const isTorn = size > 0 && readFrom(this.file, size - 1)[0] !== NEWLINE;
      appendFileSync(descriptor, isTorn ? `${TORN}\n${lines}` : lines);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }

  /** Starts from the checkpoint, so that a long log costs no more than a short one and no line is validated twice. */
  readState(): State {
    const { from, lines } = this.#readAfterCheckpoint() ?? { from: this.#start(), lines: this.#readLines() };
    const state = this.#foldLines(from, lines);
    const hasValidated = lines.some((line) => isEvent(line) && !this.#kind.events.isTrusted(line));
    const isDue = hasValidated || lines.length >= EVENTS_PER_CHECKPOINT;
    if (isDue && state) {
      const checkpoint = {
        version: CHECKPOINT_VERSION,
        offset: from.offset + Buffer.byteLength(`${lines.join("\n")}\n`),
        lines: from.lines + lines.length,
        lastLine: `${lines.at(-1)}\n`,
        state,
      };
      ifWritable(() => this.checkpoint.write(checkpoint));
    }
    return state;
  }

  /** Reads every line, so it also finds damage from before the checkpoint. It writes nothing. */
  replay(): State {
    return this.#foldLines(this.#start(), this.#readLines());
  }

  readEvents(): Stamped<Event>[] {
    return this.#readLines().flatMap((line, index) => (isEvent(line) ? [this.#parse(line, index + 1)] : []));
  }

  /** The lines that still fold, and how many do not. */
  salvage(): { state: State; kept: string[]; lost: number } {
    const lines = this.#readLines();
    const kept: string[] = [];
    let state = this.#kind.initial;
    for (const [index, line] of lines.entries()) {
      try {
        state = this.#foldLine(state, line, index + 1);
        kept.push(line);
      } catch (error) {
        if (!(error instanceof DamagedState)) throw error;
      }
    }
    return { state, kept, lost: lines.length - kept.length };
  }

  #start(): Checkpoint<State> {
    return { version: CHECKPOINT_VERSION, offset: 0, lines: 0, lastLine: "", state: this.#kind.initial };
  }

  #readLines(): string[] {
    return finishedLines(readFrom(this.file, 0).toString());
  }

  /** Undefined unless there is a checkpoint of this version, and of this log. */
  #readAfterCheckpoint(): { from: Checkpoint<State>; lines: string[] } | undefined {
    const from = this.checkpoint.read();
    if (from?.version !== CHECKPOINT_VERSION) return undefined;
    const text = readFrom(this.file, Math.max(0, from.offset - Buffer.byteLength(from.lastLine))).toString();
    if (!text.startsWith(from.lastLine)) return undefined;
    return { from, lines: finishedLines(text.slice(from.lastLine.length)) };
  }

  #foldLines(from: Checkpoint<State>, lines: string[]): State {
    return lines.reduce((state, line, index) => this.#foldLine(state, line, from.lines + index + 1), from.state);
  }

  #foldLine(state: State, line: string, number: number): State {
    if (!isEvent(line)) return state;
    const event = this.#parse(line, number);
    try {
      return this.#kind.fold(state, event);
    } catch {
      throw this.#damageAt(number);
    }
  }

  #parse(line: string, number: number): Stamped<Event> {
    const event = this.#kind.events.parse(line);
    if (event && event.v <= FORMAT_VERSION) return event;
    throw isNewer(line) ? new NewerState(this.file) : this.#damageAt(number);
  }

  #damageAt(line: number): DamagedState {
    return new DamagedState(`${this.file}:${line} is damaged.`);
  }
}
