// Reads what `bun test` writes. Its report lists the tests, but some versions give errors only in their output.
const { stripVTControlCharacters } = require("node:util");

const FILE_HEADING = /^(?:::group::)?(.+[._](?:test|spec)\.[cm]?[jt]sx?):$/;
/** As in `(fail) outer > title [1.2ms]`. The groups are the mark and the titles. */
const RESULT_LINE = /^(\(\w+\)|[✓✗»]) (.*?)(?: \[[\d.]+m?s\])?$/;
const SUMMARY_LINE = /^Ran \d+ tests? across/;
const FOUND_NO_TESTS =
  /^(error: )?(No tests found|0 test files matching|regex .* matched 0)|did not match any test files/;

// This script runs outside Pawl's bundle, so it has no XML library to call.
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const decode = (text) =>
  text.replace(/&(?:#(\d+)|(\w+));/g, (all, code, name) =>
    code ? String.fromCodePoint(code) : (ENTITIES[name] ?? all),
  );
const attribute = (tag, name) => decode(new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? "");

/** The report has a suite for each file, and within it one for each `describe`. */
function testCases(xml) {
  const cases = [];
  const suites = [];
  for (const [, tag, text] of xml.matchAll(/<([^>]*)>([^<]*)/g)) {
    const [element] = tag.split(" ", 1);
    if (element === "testsuite" && !tag.endsWith("/")) suites.push(attribute(tag, "name"));
    else if (element === "/testsuite") suites.pop();
    else if (element === "testcase")
      cases.push({ file: suites[0], titles: [...suites.slice(1), attribute(tag, "name")], status: "passed" });
    else if (element === "skipped") cases.at(-1).status = "skipped";
    else if (element === "failure") Object.assign(cases.at(-1), { status: "failed", detail: decode(text).trim() });
  }
  return cases;
}

class Output {
  /** Each failed test's error, by its file and titles. */
  failures = new Map();
  /** Errors outside any test, such as a file that does not load. */
  unhandled = [];
  isFinished = false;
  #file;
  #text = "";
  #dividersLeft = 0;

  read(raw) {
    console.log(raw);
    const line = stripVTControlCharacters(raw);
    const heading = FILE_HEADING.exec(line);
    const result = RESULT_LINE.exec(line);
    if (SUMMARY_LINE.test(line) || FOUND_NO_TESTS.test(line)) this.isFinished = true;
    if (heading) {
      this.#file = heading[1];
      this.#take();
    } else if (result) {
      const message = this.#take();
      if (/fail|✗/.test(result[1])) this.failures.set(`${this.#file} > ${result[2]}`, message);
    } else if (line === "# Unhandled error between tests") {
      // The error stands between two lines of dashes.
      this.#dividersLeft = 2;
    } else if (this.#dividersLeft > 0 && /^-{10,}$/.test(line)) {
      const message = this.#take();
      this.#dividersLeft -= 1;
      if (this.#dividersLeft === 0) this.unhandled.push({ file: this.#file, message });
    } else this.#text = `${this.#text}${line}\n`.slice(-4000);
  }

  /** The text since the last call, from where its error starts. */
  #take() {
    const text = this.#text;
    this.#text = "";
    return text.slice(Math.max(0, text.search(/^(error|\w*Error|\w+Message): /m)));
  }
}

module.exports = { Output, testCases };
