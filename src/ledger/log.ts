import { appendFileSync, closeSync, fstatSync, fsyncSync, mkdirSync, openSync } from "node:fs";
import { dirname, join } from "node:path";
import { version as release } from "../../package.json";
import type { Stamped } from "../ticket/events.ts";
import { BadInput } from "../util/errors.ts";
import { ifWritable } from "../util/failure.ts";
import { readFrom, readNote, writeNote } from "../util/files.ts";

export const FORMAT_VERSION = 2;

export type Fold<State, Event> = (state: State, event: Stamped<Event>) => State;

type Checkpoint<State> = { version: string; offset: number; lines: number; lastLine: string; state: State };

// Closes a line that a killed writer left unfinished. That event was never acknowledged, so readers skip it.
const TORN = "<torn>";
const EVENTS_PER_CHECKPOINT = 100;
/** A checkpoint holds a folded state, whose shape may differ in any other version. */
const version = `${release}/${FORMAT_VERSION}`;

export class DamagedState extends BadInput {}

export class NewerState extends BadInput {
  constructor(file: string) {
    super(`${file} was written by a newer Pawl, and is left as it is.`, "run `claude plugin update pawl`.");
  }
}

/** One write in append mode, so concurrent writers need no lock. The events are on disk when it returns. */
export function appendEvents(file: string, events: object[]): void {
  mkdirSync(dirname(file), { recursive: true });
  const at = new Date().toISOString();
  const lines = events.map((event) => `${JSON.stringify({ v: FORMAT_VERSION, at, ...event })}\n`).join("");
  const descriptor = openSync(file, "a+");
  try {
    const { size } = fstatSync(descriptor);
    const isTorn = size > 0 && readFrom(file, size - 1)[0] !== 0x0a;
    appendFileSync(descriptor, isTorn ? `${TORN}\n${lines}` : lines);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Folds the log, starting from a checkpoint where there is one, so that a long log costs no more than a short one. */
export function foldLog<State, Event>(file: string, initial: State, fold: Fold<State, Event>): State {
  const checkpointFile = join(dirname(file), "checkpoint.json");
  const start: Checkpoint<State> = { version, offset: 0, lines: 0, lastLine: "", state: initial };
  let from = readNote<Checkpoint<State>>(checkpointFile) ?? start;
  let text = readLog(file, from.offset - Buffer.byteLength(from.lastLine ?? ""));
  if (from.version !== version || !text.startsWith(from.lastLine)) [from, text] = [start, readLog(file, 0)];

  const lines = text.slice(from.lastLine.length).split("\n").slice(0, -1);
  const state = foldLines(file, lines, from, fold);
  if (lines.length >= EVENTS_PER_CHECKPOINT) {
    const offset = from.offset + Buffer.byteLength(`${lines.join("\n")}\n`);
    const lastLine = `${lines.at(-1)}\n`;
    ifWritable(() => writeNote(checkpointFile, { version, offset, lines: from.lines + lines.length, lastLine, state }));
  }
  return state;
}

export function readEvents<Event>(file: string): Stamped<Event>[] {
  const events: Stamped<Event>[] = [];
  const lines = readLog(file, 0).split("\n").slice(0, -1);
  foldLines<number, Event>(file, lines, { state: 0, lines: 0 }, (_, event) => events.push(event));
  return events;
}

/** The lines that still fold, and how many do not. */
export function salvageLog<State, Event>(file: string, initial: State, fold: Fold<State, Event>) {
  const salvage = { state: initial, kept: [] as string[], lost: 0 };
  for (const line of readLog(file, 0).split("\n").slice(0, -1)) {
    try {
      salvage.state = foldLines(file, [line], { state: salvage.state, lines: 0 }, fold);
      salvage.kept.push(line);
    } catch (error) {
      if (error instanceof NewerState) throw error;
      salvage.lost++;
    }
  }
  return salvage;
}

function foldLines<State, Event>(
  file: string,
  lines: string[],
  from: { state: State; lines: number },
  fold: Fold<State, Event>,
): State {
  return lines.reduce((state, line, index) => {
    if (line === "" || line.endsWith(TORN)) return state;
    try {
      const event = JSON.parse(line) as Stamped<Event>;
      if (event.v > FORMAT_VERSION) throw new NewerState(file);
      return fold(state, event);
    } catch (error) {
      if (error instanceof NewerState) throw error;
      throw new DamagedState(`${file}:${from.lines + index + 1} is damaged.`, "run `pawl doctor --repair`.");
    }
  }, from.state);
}

const readLog = (file: string, offset: number): string => readFrom(file, offset || 0).toString();
