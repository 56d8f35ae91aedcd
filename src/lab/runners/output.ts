import { stripVTControlCharacters } from "node:util";
import { CompileErrorReader } from "./compile-errors.ts";
import type { Findings } from "./findings.ts";
import type { LoadError } from "./result.ts";
import { TapReader } from "./tap.ts";

const LONGEST_LINE = 2000;

/** Picks TAP and compile errors out of a command's output as it streams past. */
export class OutputReader {
  readonly #tap = new TapReader();
  readonly #compiler: CompileErrorReader;
  #partial = "";

  constructor(root: string) {
    this.#compiler = new CompileErrorReader(root);
  }

  read(text: string): void {
    const lines = (this.#partial + text).split("\n");
    this.#partial = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
    for (const raw of lines) {
      const line = stripVTControlCharacters(raw.slice(0, LONGEST_LINE)).trimEnd();
      this.#tap.read(line);
      this.#compiler.read(line);
    }
  }

  tap(): Findings {
    this.read("\n");
    return this.#tap.findings();
  }

  compileErrors(): LoadError[] {
    return this.#compiler.errors;
  }
}
