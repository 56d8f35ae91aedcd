import { MESSAGE_CHARACTERS, type TestResult } from "./result.ts";
import { noResults, type RunnerResults } from "./runner-results.ts";

/** As in `not ok 2 - title # SKIP reason`. The groups are `not`, the number, the title and the directive. */
const RESULT_LINE = /^(not )?ok(?: (\d+)\b|(?= -)|$)(?: -)? *(.*?)(?: *(?<!\\)# *(skip|todo|time=).*)?$/i;
const PLAN_LINE = /^1\.\.(\d+)( *#.*)?$/;
const HEADER_LINE = /^TAP version \d+$/;
const DETAIL_LINE = /^(\s|#)/;

/** Reads TAP a line at a time. Only the top level counts: a subtest's result is summed up in its parent's. */
export class TapReader {
  readonly #tests: TestResult[] = [];
  readonly #bailOuts: string[] = [];
  #planned: number | undefined;
  #hasHeader = false;

  read(line: string): void {
    const test = parseResult(line);
    const plan = PLAN_LINE.exec(line);
    const last = this.#tests.at(-1);
    if (test) this.#tests.push(test);
    else if (plan) this.#planned = (this.#planned ?? 0) + Number(plan[1]);
    else if (HEADER_LINE.test(line)) this.#hasHeader = true;
    else if (line.startsWith("Bail out!")) this.#bailOuts.push(line);
    else if (last?.status === "failed" && DETAIL_LINE.test(line)) {
      last.message = `${last.message}${line.replace(/^# ?/, "")}\n`.slice(0, MESSAGE_CHARACTERS);
    }
  }

  /** A stray `ok` in other output is not TAP: that takes a header or a plan. */
  results(): RunnerResults {
    if (!this.#hasHeader && this.#planned === undefined) return noResults();
    const crashes = [...this.#bailOuts];
    if (this.#planned !== this.#tests.length) {
      crashes.push(`TAP planned ${this.#planned ?? "an unknown number of"} tests and reported ${this.#tests.length}.`);
    }
    return { runners: ["tap"], tests: this.#tests, loadErrors: [], crashes, finished: true };
  }
}

function parseResult(line: string): TestResult | undefined {
  const match = RESULT_LINE.exec(line);
  if (!match) return undefined;
  const [, not, number = "", title, directive = ""] = match;
  const id = title || number;
  if (/skip|todo/i.test(directive)) return { id, status: "skipped", message: "" };
  return { id, status: not ? "failed" : "passed", message: "" };
}
