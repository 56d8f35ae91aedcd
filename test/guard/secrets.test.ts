import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { githubToken as token } from "../util/secrets/made-up.ts";
import { repositoryIn } from "./repository.ts";

it("stops a secret before it reaches disk, by any tool, and repeats it nowhere", async () => {
  const { call, put, root, run, write } = await repositoryIn("green");
  put(".env", `TOKEN=${token}\n`);
  const answers = [
    await write("README.md", token),
    await write(`src/${token}.js`, token),
    await call("Edit", { file_path: join(root, "src/math.js"), old_string: "a + b", new_string: `"${token}"` }),
    await call("NotebookEdit", { notebook_path: join(root, "a.ipynb"), new_source: token }),
    await run(`t=${token}; cat > src/a.js <<EOF\nconst t = "$t";\nEOF`),
    await run(`echo ${token} | tee -a docs/a.md`),
    await run(`sed -i 's/add/${token}/' src/math.js`),
    await run("cp .env .env.example"),
  ];
  for (const { verdict, reason } of answers) {
    expect(verdict).toEqual("deny");
    expect(reason).toEqual(expect.stringContaining("secret (github)"));
    expect(reason).not.toContain(token);
  }
  expect(readFileSync(join(root, ".git/pawl/tickets/clamp/events.jsonl"), "utf8")).not.toContain(token);
});

it("lets a secret into an ignored file or a request, and lets a file that holds one be edited", async () => {
  const { run, write } = await repositoryIn("green", { files: { "src/old.js": `"${token}"\n` } });
  expect((await write(".env", token)).verdict).toBe("allow");
  expect((await run(`curl -H "Authorization: ${token}" localhost > docs/a.md`)).verdict).toBe("allow");
  expect((await write("src/old.js", `"${token}"\nmore\n`)).verdict).toBe("allow");
  expect((await run("git mv src/old.js src/older.js")).verdict).toBe("allow");
});

it("stops at commit a secret that arrived unseen, until it is taken out", async () => {
  const { git, put, run } = await repositoryIn("planned");
  put("docs/new.md", `a\n${token}\n`);
  put(".env", token);
  expect((await run("git add -A && git commit -m x")).reason).toContain("docs/new.md:2 holds a secret");
  expect((await run("git add -f .env && git commit -m x")).reason).toContain(".env:1 holds a secret");
  expect((await run("git add work && git commit -m x")).verdict).toBe("allow");
  git("add", "docs");
  put("docs/new.md", "clean\n");
  expect((await run("git commit -m x")).verdict).toBe("deny");
  expect((await run("git commit -am x")).verdict).toBe("allow");
});
