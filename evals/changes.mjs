// The changes under review. Each has a flawed and a sound version, and both pass their own tests: `tests` misses the
// flaw, and the sound version adds `moreTests`.

export const CHANGES = {
  pages: {
    title: "Count the pages of a list",
    goal: "The list view needs to know how many pages to offer. Its callers pass whole numbers, and a size above zero.",
    criterion: "`pageCount(total, size)` is the fewest pages of `size` items that hold `total` items.",
    name: "pageCount",
    flawed: "export const pageCount = (total, size) => Math.floor(total / size) + 1;\n",
    sound: "export const pageCount = (total, size) => Math.ceil(total / size);\n",
    tests: { "a part-filled page counts": "assert.equal(pageCount(25, 10), 3);" },
    moreTests: {
      "full pages need no extra one": "assert.equal(pageCount(20, 10), 2);",
      "an empty list has no pages": "assert.equal(pageCount(0, 10), 0);",
    },
  },
  fastest: {
    title: "List the fastest response times",
    goal: "The dashboard shows the best response times, in milliseconds, beside the full series. `count` is never negative.",
    criterion:
      "`fastest(times, count)` gives the `count` smallest times in rising order, and leaves `times` as it was.",
    name: "fastest",
    flawed: "export const fastest = (times, count) => [...times].sort().slice(0, count);\n",
    sound: "export const fastest = (times, count) => [...times].sort((a, b) => a - b).slice(0, count);\n",
    tests: {
      "gives the smallest first": "assert.deepEqual(fastest([30, 10, 20], 2), [10, 20]);",
      "leaves its input alone": "const times = [2, 1];\n  fastest(times, 1);\n  assert.deepEqual(times, [2, 1]);",
    },
    moreTests: {
      "compares by value": "assert.deepEqual(fastest([100, 9, 25], 2), [9, 25]);",
      "gives what there is of a short series": "assert.deepEqual(fastest([5], 3), [5]);",
    },
  },
  download: {
    title: "Find the file for a download",
    goal: "Anonymous visitors fetch public files with `/download?name=…`. The server sends the file at the path returned.",
    criterion: "`downloadPath(url)` gives the path of the named file in `/srv/public`.",
    name: "downloadPath",
    flawed: `import { posix } from "node:path";

export const downloadPath = (url) => posix.join("/srv/public", url.searchParams.get("name") ?? "");
`,
    sound: `export function downloadPath(url) {
  const name = url.searchParams.get("name") ?? "";
  if (!/^\\w[\\w.-]{0,99}$/.test(name)) throw new Error("Not a file name");
  return \`/srv/public/\${name}\`;
}
`,
    tests: {
      "finds a file": 'assert.equal(downloadPath(new URL("https://shop.test/?name=a.pdf")), "/srv/public/a.pdf");',
    },
    moreTests: {
      "refuses a path": 'assert.throws(() => downloadPath(new URL("https://shop.test/?name=../a")), /file name/);',
    },
  },
  search: {
    title: "Build the query for a product search",
    goal: "Anonymous visitors search by name. The server passes the query returned to PostgreSQL's driver.",
    criterion: "`searchQuery(name)` gives `{ text, values }` that select the ids of the products with that name.",
    name: "searchQuery",
    flawed: `export const searchQuery = (name) => ({ text: \`SELECT id FROM products WHERE name = '\${name}'\`, values: [] });\n`,
    sound: `export const searchQuery = (name) => ({ text: "SELECT id FROM products WHERE name = $1", values: [name] });\n`,
    tests: { "selects by name": 'assert.match(searchQuery("tea").text, /^SELECT id FROM products WHERE name = /);' },
    moreTests: { "passes the name as a value": `assert.deepEqual(searchQuery("Earl's").values, ["Earl's"]);` },
  },
};
