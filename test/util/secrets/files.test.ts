import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LARGEST_SCANNED_BYTES } from "../../../src/util/secrets/contents.ts";
import { secretsInFile } from "../../../src/util/secrets/scan.ts";
import { scratchFolder } from "../../support/project.ts";
import { githubToken, noise } from "./made-up.ts";

const SETTINGS = `debug=1\r\ntoken=${githubToken}`;
const utf16 = (text) => Buffer.from(text, "utf16le");
const scan = (bytes, earlier = []) => secretsInFile("settings", bytes, () => earlier);

function madeByPython(code, ...args) {
  const file = join(scratchFolder(), "made");
  execFileSync("python3", ["-c", `import sqlite3, sys, zipfile\nfile, *args = sys.argv[1:]\n${code}`, file, ...args]);
  return readFileSync(file);
}

const database = (...values) =>
  madeByPython(
    `db = sqlite3.connect(file)
db.execute("create table keys (service, value, owner)")
db.executemany("insert into keys values ('service', ?, 'owner')", [(each,) for each in args])
db.commit()`,
    ...values,
  );

function tar(bytes) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "a"), "a".repeat(600));
  writeFileSync(join(folder, "b"), bytes);
  return execFileSync("tar", ["-cf", "-", "-C", folder, "a", "b"]);
}

const zip = (text) =>
  madeByPython(
    `with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as z: z.writestr("a", "a" * 99); z.writestr("b", args[0])`,
    text,
  );

test.each([
  ["UTF-16", () => utf16(`\ufeff${SETTINGS}`)],
  ["big-endian UTF-16 with no mark", () => utf16(SETTINGS).swap16()],
  ["UTF-32", () => Buffer.from(SETTINGS.replace(/./gs, "$&\0\0\0"))],
  ["UTF-8 that was appended to UTF-16", () => Buffer.concat([utf16("\ufeffa=1"), Buffer.from(SETTINGS)])],
  ["gzip", () => gzipSync(SETTINGS)],
  ["zip", () => zip(SETTINGS)],
  ["a gzip in a tar", () => tar(gzipSync(SETTINGS))],
  [
    "a gzip that a zip stores as it is",
    () =>
      madeByPython(
        'import gzip\nwith zipfile.ZipFile(file, "w") as z: z.writestr("a", gzip.compress(args[0].encode()))',
        SETTINGS,
      ),
  ],
  ["a zip in a gzip", () => gzipSync(zip(SETTINGS))],
])("a secret in %s is found, with its line", async (_form, make) => {
  const { secrets, isWhole } = await scan(make());
  expect(secrets).toContainEqual({ rule: "github", line: 2 });
  expect(isWhole).toBe(true);
});

test("a secret is found in SQLite, which runs it together with the columns beside it", async () => {
  const bytes = database(githubToken);
  expect(bytes.includes(`service${githubToken}owner`)).toBe(true);
  expect((await scan(bytes)).secrets).toMatchObject([{ rule: "github" }]);
});

test("a binary file answers only for the secrets that it gains", async () => {
  const before = database(githubToken);
  expect((await scan(database(githubToken, "plain"), [before])).secrets).toEqual([]);
  const gained = database(githubToken, `gl${"pat"}-${noise(20)}`);
  expect((await scan(gained, [before])).secrets).toMatchObject([{ rule: "gitlab" }]);
});

test.each(["", "\0"])("a secret is found after megabytes with no break in them, led by %j", async (lead) => {
  const bytes = Buffer.from(`${lead}${"aB1".repeat(4_000_000)}\n${githubToken}`);
  expect((await scan(bytes)).secrets).toEqual([{ rule: "github", line: 2 }]);
});

test("a real picture holds no secret", async () => {
  expect(await scan(readFileSync("docs/images/terminal.png"))).toEqual({ secrets: [], isWhole: true });
});

test.each([
  ["unpacks past the limit", () => gzipSync(Buffer.alloc(LARGEST_SCANNED_BYTES + 1))],
  ["is cut short", () => gzipSync(noise(500)).subarray(0, 100)],
  ["is of another kind", () => madeByPython('import lzma\nopen(file, "wb").write(lzma.compress(b"text"))')],
])("an archive that %s does not count as scanned", async (_fault, make) => {
  expect((await scan(make())).isWhole).toBe(false);
});
