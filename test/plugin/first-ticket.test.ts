import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ADD, createProject, PLUGIN_ROOT } from "../support/project.ts";

test("the page on a first ticket works as written", async () => {
  const project = await createProject("off");
  const page = readFileSync(join(PLUGIN_ROOT, "docs/first-ticket.md"), "utf8");
  const files = ["work/clamp/ticket.md", "work/clamp/plan.md", "test/clamp.test.js", "src/math.js"];
  for (const [, language, text] of page.matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)) {
    if (language === "sh") {
      const { code, out } = project.run("sh", ["-ec", text]);
      expect(code, out).toBe(text.includes("exits 1") ? 1 : 0);
    } else {
      const file = files.shift();
      project.write({ [file]: file.startsWith("src/") ? ADD + text : text });
    }
  }
  expect(project.status()).toMatchObject({ phase: "reviewing", branch: "feat/clamp" });
});
