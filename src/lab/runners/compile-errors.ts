import { localPath } from "./local-path.ts";
import type { LoadError } from "./result.ts";

/** An error line of each compiler that commonly runs before the tests. The first group is the file. */
const COMPILE_ERRORS = [
  /^(.+?)(?:\(\d+,\d+\):|:\d+:\d+ -) error (?:TS|CS|FS|BC)\d+/,
  /^\[ERROR\] (.+?\.(?:java|kt)):\s?[[(]\d+,/,
  /^(.+?\.(?:java|c|cc|cpp|h|hpp|swift)):\d+(?::\d+)?: (?:fatal )?error:/,
  /^e: (?:file:\/\/)?(.+?\.kts?):/,
];
const MOST_ERRORS = 200;
const LONGEST_ERROR_LINE = 1000;
/** Compilers explain an error in the indented lines after it. */
const DETAIL_LINES = 3;

/** Collects the errors of a build step, such as `tsc && node --test`, that keep any runner from starting. */
export class CompileErrorReader {
  readonly errors: LoadError[] = [];
  readonly #root: string;
  #detailLinesLeft = 0;

  constructor(root: string) {
    this.#root = root;
  }

  read(line: string): void {
    const path = fileOfError(line);
    const last = this.errors.at(-1);
    if (path && this.errors.length < MOST_ERRORS) {
      // Gradle may leave its task's name in front of the path.
      const start = Math.max(0, path.indexOf(this.#root));
      const file = localPath(this.#root, path.slice(start).trim());
      this.errors.push({ id: file, file, message: line });
      this.#detailLinesLeft = DETAIL_LINES;
    } else if (last && this.#detailLinesLeft > 0) {
      this.#detailLinesLeft -= 1;
      if (/^\s/.test(line)) last.message += `\n${line}`;
    }
  }
}

function fileOfError(line: string): string | undefined {
  if (line.length >= LONGEST_ERROR_LINE) return undefined;
  return COMPILE_ERRORS.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
}
