import { stripVTControlCharacters } from "node:util";
import { CompileErrorReader } from "./compile-errors.ts";
import type { LoadError } from "./result.ts";
import type { RunnerResults } from "./runner-results.ts";
import { TapReader } from "./tap.ts";

const LONGEST_LINE = 2000;
/** How Turborepo says that it did not run a test task. */
const REPLAYED_TESTS = /^(\S+:test\S*): cache hit\b/;

/** Picks TAP, compile errors and replayed tasks out of a command's output as it streams past. */
export class OutputReader {
  readonly #tap = new TapReader();
  readonly #compiler: CompileErrorReader;
  #unfinishedLine = "";
  #replayedTask: string | undefined;

  constructor(root: string) {
    this.#compiler = new CompileErrorReader(root);
  }

  read(text: string): void {
    const lines = (this.#unfinishedLine + text).split("\n");
    this.#unfinishedLine = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
    for (const raw of lines) {
      const line = stripVTControlCharacters(raw.slice(0, LONGEST_LINE)).trimEnd();
      this.#tap.read(line);
      this.#compiler.read(line);
      this.#replayedTask ??= REPLAYED_TESTS.exec(line)?.[1];
    }
  }

  tap(): RunnerResults {
    // The last line may have no newline.
    this.read("\n");
    return this.#tap.results();
  }

  /** Why some tests did not run, with the remedy, if a task runner replayed them. */
  explainReplay(): string | undefined {
    if (this.#replayedTask === undefined) return undefined;
    const reason = `Turborepo replayed ${this.#replayedTask} from its cache, so those tests did not run.`;
    return `${reason} Add --force to the command.`;
  }

  compileErrors(): LoadError[] {
    return this.#compiler.errors;
  }
}
