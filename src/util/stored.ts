// Stored JSON. It is validated only if this release has not written or validated it before, since loading zod would
// slow down every tool call.
import { appendFileSync, constants } from "node:fs";
import type { ZodMiniType } from "zod/mini";
import { checksumOf, endsInChecksum } from "./checksum.ts";
import { DamagedState } from "./errors.ts";
import { ifWritable } from "./failure.ts";
import { createAtomically, parseJson, readIfPresent, unlessAbsent, writeAtomically } from "./files.ts";

/** A kind of JSON text: a whole file, or one line of a file. */
export class Format<Value> {
  readonly #name: string;
  readonly #loadSchema: () => ZodMiniType<Value>;

  constructor(name: string, loadSchema: () => ZodMiniType<Value>) {
    this.#name = name;
    this.#loadSchema = loadSchema;
  }

  /** `width` pads the text, for writing it over a longer one. */
  stringify(value: Value, width = 0): string {
    const json = JSON.stringify(value).padEnd(width - this.checksumOf("").length);
    return json + this.checksumOf(json);
  }

  /** Undefined if `text` is malformed. The schema only checks: the value is always as it was stored. */
  parse(text: string): Value | undefined {
    const value = parseJson(text);
    if (value === undefined) return undefined;
    const isValid = this.isTrusted(text) || this.#loadSchema().safeParse(value).success;
    return isValid ? (value as Value) : undefined;
  }

  /** For text from another machine, which anyone may have written. It is always validated, and loses unknown fields. */
  parseForeign(text: string): Value | undefined {
    return this.#loadSchema().safeParse(parseJson(text)).data;
  }

  isTrusted(text: string): boolean {
    return endsInChecksum(this.#name, text);
  }

  checksumOf(text: string): string {
    return checksumOf(this.#name, text);
  }
}

/** A cache, or something else that Pawl can do without. A malformed one reads as absent. */
export class Note<Value> {
  readonly file: string;
  readonly format: Format<Value>;

  constructor(file: string, format: Format<Value>) {
    this.file = file;
    this.format = format;
  }

  read(): Value | undefined {
    const text = readIfPresent(this.file);
    if (text === undefined) return undefined;
    const value = this.format.parse(text);
    if (value === undefined) return this.whenMalformed();
    if (!this.format.isTrusted(text)) this.#markValidated(text);
    return value;
  }

  write(value: Value): void {
    writeAtomically(this.file, this.format.stringify(value));
  }

  /** Writes it unless the file exists. Of any number of simultaneous callers, one gets true. */
  create(value: Value): boolean {
    return createAtomically(this.file, this.format.stringify(value));
  }

  protected whenMalformed(): undefined {
    return undefined;
  }

  #markValidated(text: string): void {
    // Without O_CREAT, so that a file that has just been removed stays so.
    const options = { flag: constants.O_WRONLY | constants.O_APPEND } as object;
    ifWritable(() => unlessAbsent(() => appendFileSync(this.file, this.format.checksumOf(text), options)));
  }
}

/** A record that cannot be made again. A malformed one is damage. */
export class VitalRecord<Value> extends Note<Value> {
  protected override whenMalformed(): never {
    throw new DamagedState(`${this.file} is damaged.`);
  }
}
