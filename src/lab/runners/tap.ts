import { type Findings, noFindings } from "./findings.ts";
import type { TestResult } from "./result.ts";

const MESSAGE_CHARACTERS = 2000;

/** Reads TAP a line at a time. Only the top level counts: a subtest's result is summed up in its parent's. */
export class TapReader {
  readonly #findings = noFindings(["tap"]);
  #planned: number | undefined;
  #hasHeader = false;
  #last: TestResult | undefined;

  read(line: string): void {
    const point = /^(not )?ok(?: (\d+)\b|(?= -)|$)(?: -)? *(.*?)(?: *(?<!\\)# *(skip|todo|time=).*)?$/i.exec(line);
    const plan = /^1\.\.(\d+)( *#.*)?$/.exec(line);
    if (point) {
      const [, failed, number = "", title, directive = ""] = point;
      const status = /skip|todo/i.test(directive) ? "skipped" : failed ? "failed" : "passed";
      this.#last = { id: title || number, status, message: "" };
      this.#findings.tests.push(this.#last);
    } else if (plan) this.#planned = (this.#planned ?? 0) + Number(plan[1]);
    else if (/^TAP version \d+$/.test(line)) this.#hasHeader = true;
    else if (line.startsWith("Bail out!")) this.#findings.crashes.push(line);
    else if (this.#last?.status === "failed" && /^(\s|#)/.test(line)) {
      this.#last.message = `${this.#last.message}${line.replace(/^# ?/, "")}\n`.slice(0, MESSAGE_CHARACTERS);
    }
  }

  /** A stray `ok` in other output is not TAP: that takes a header or a plan. */
  findings(): Findings {
    if (!this.#hasHeader && this.#planned === undefined) return noFindings();
    const { tests, crashes } = this.#findings;
    const shortfall = `TAP planned ${this.#planned ?? "an unknown number of"} tests and reported ${tests.length}.`;
    return {
      ...this.#findings,
      finished: true,
      crashes: this.#planned === tests.length ? crashes : [...crashes, shortfall],
    };
  }
}
