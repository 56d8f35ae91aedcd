import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { scratch } from "./scratch.ts";

// Every generated path is relative and never goes up, so nothing can leave the scratch folder.
const FILES = { "a.txt": "one\n", "b c.txt": "two\n", "é.md": "one\n", "sub/a.txt": "one\n", "sub/sub/d.md": "two\n" };
const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const fill = (templates, ...parts) =>
  fc.tuple(fc.constantFrom(...templates), ...parts).map(([template, ...values]) => template(...values));

const name = fc.constantFrom(...Object.keys(FILES), "new.txt", "sub/new one.md");
const path = fill(
  [quote, (p) => `"${p}"`, (p) => p.replace(" ", "\\ "), (p) => `./"${p}"`, (p) => `"$(echo ${p})"`],
  name,
);
const paths = fc.oneof(path, fc.constantFrom("*.txt", "sub/*.txt", "?.md", "{a,new}.txt", "[ab]*"));

const simple = fill(
  [
    (p) => `echo x > ${p}`,
    (p) => `printf x >> ${p}`,
    (p) => `ls missing 2> ${p}`,
    (p) => `f=${p}; echo y > "$f"`,
    (p) => `{ cat > ${p} <<EOF\nbody\nEOF\n}`,
    (p, many) => `echo x | tee -a ${p} ${many}`,
    (_, many) => `sed -i -e s/o/0/ ${many}`,
    (_, many) => `rm -f ${many}`,
    (_, many) => `touch ${many}`,
    (_, many) => `truncate -s 1 ${many}`,
    (_, many) => `for f in ${many}; do echo z >> "$f"; done`,
    (p, _, q) => `cp ${p} ${q}`,
    (p, _, q) => `mv ${p} ${q}`,
    (p, _, q) => `sort -o ${p} ${q}`,
    (p) => `cp ${p} sub/`,
    () => "find . -name '*.md' -delete",
    () => "grep -rl one sub | xargs sed -i s/one/1/",
  ],
  path,
  paths,
  path,
);
const { command } = fc.letrec((tie) => ({
  command: fc.oneof(
    { maxDepth: 3 },
    simple,
    fill(
      [
        (a, b) => `${a}; ${b}`,
        (a, b) => `{ ${a}; } && { ${b}; }`,
        (a, b) => `{ ${a}; } || { ${b}; }`,
        (a, b) => `(cd sub && { ${a}; }); ${b}`,
        (a, b) => `if ${a}; then ${b}; fi`,
        (a) => `env A=1 timeout 9 bash -O nullglob -c ${quote(a)}`,
        (a) => `eval ${quote(a)}`,
        (a) => `: "$( ${a} )"`,
      ],
      tie("command"),
      tie("command"),
    ),
  ),
}));

const snapshot = (root) =>
  new Map(
    readdirSync(root, { recursive: true })
      .map((file) => join(root, file))
      .filter((file) => statSync(file).isFile())
      .map((file) => [file, readFileSync(file, "utf8")]),
  );

it("predicts every file that real bash changes", () => {
  let changes = 0;
  fc.assert(
    fc.property(command, (text) => {
      const { root, read } = scratch(FILES);
      const predicted = read(text).effects.map((effect) => effect.path);
      const before = snapshot(root);
      // Without nullglob, a pattern whose matches were just deleted would make a file named after the pattern.
      spawnSync("bash", ["-O", "nullglob", "-c", text], {
        cwd: root,
        env: { PATH: process.env.PATH, LC_ALL: "C.UTF-8" },
        stdio: "ignore",
      });
      const after = snapshot(root);
      const changed = [...before.keys(), ...after.keys()].filter((file) => before.get(file) !== after.get(file));
      changes += changed.length;
      expect(predicted).toEqual(expect.arrayContaining(changed));
    }),
    { seed: 4, numRuns: 300 },
  );
  expect(changes).toBeGreaterThan(300);
});
