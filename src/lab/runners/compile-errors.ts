import { localPath } from "./findings.ts";
import type { LoadError } from "./result.ts";

/** An error line of each compiler that commonly runs before the tests. The first group is the file. */
const COMPILE_ERRORS = [
  /^(.+?)(?:\(\d+,\d+\):|:\d+:\d+ -) error (?:TS|CS|FS|BC)\d+/,
  /^\[ERROR\] (.+?\.(?:java|kt)):\s?[[(]\d+,/,
  /^(.+?\.(?:java|c|cc|cpp|h|hpp|swift)):\d+(?::\d+)?: (?:fatal )?error:/,
  /^e: (?:file:\/\/)?(.+?\.kts?):/,
];
const MOST_ERRORS = 200;

/** Collects the errors of a build step, such as `tsc && node --test`, that keep any runner from starting. */
export class CompileErrorReader {
  readonly errors: LoadError[] = [];
  readonly #root: string;
  #linesWanted = 0;

  constructor(root: string) {
    this.#root = root;
  }

  read(line: string): void {
    const path = line.length < 1000 && COMPILE_ERRORS.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    const last = this.errors.at(-1);
    if (path && this.errors.length < MOST_ERRORS) {
      // Gradle may leave its task's name in front of the path.
      const file = localPath(this.#root, path.slice(Math.max(0, path.indexOf(this.#root))).trim());
      this.errors.push({ id: file, file, message: line });
      this.#linesWanted = 3;
    } else if (last && this.#linesWanted-- > 0 && /^\s/.test(line)) last.message += `\n${line}`;
  }
}
