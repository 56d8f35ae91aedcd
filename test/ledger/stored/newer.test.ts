import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMAT_VERSION } from "../../../src/ledger/log.ts";
import { cliCommands } from "../../plugin/support.ts";
import { filesUnder, restore, STORED } from "./sets.ts";

const MESSAGE = "written by a newer Pawl";
// Two read no state, and the status line has no room for a message.
const SILENT = ["schema", "verify", "statusline"];

describe.each(["tickets/clamp", "desk"])("when a newer Pawl has written to %s", (owner) => {
  function meetNewer() {
    const project = restore(join(STORED, `v${FORMAT_VERSION}`, "red"));
    const log = project.path(`.git/pawl/${owner}/events.jsonl`);
    mkdirSync(dirname(log), { recursive: true });
    appendFileSync(log, `${JSON.stringify({ v: FORMAT_VERSION + 1, type: "unheard-of" })}\n`);
    const snapshot = () => ({
      // An empty file for each hook tells `pawl doctor` when it last fired.
      // Reading an intact record may leave a checksum in white space at its end, or a checkpoint beside it.
      state: filesUnder(project.path(".git/pawl"))
        .filter((file) => !/\.fired$|doctor\.log$|checkpoint\.json$/.test(file))
        .map((file) => [file, readFileSync(file, "latin1").replace(/[ \t]+$/, "")]),
      work: [project.git("status", "--porcelain", "--branch"), project.git("for-each-ref")],
    });
    return { project, snapshot, before: snapshot() };
  }

  test("every command says so, and changes nothing", () => {
    const { project, snapshot, before } = meetNewer();
    const calls = cliCommands()
      .filter(({ words }) => !SILENT.includes(words[0]) && !(words[0] === "log" && owner === "desk"))
      .map(({ words, command }) => [
        ...words,
        ...command.registeredArguments.map(() => (words[0] === "explain" ? "src/math.js" : "clamp")),
        ...command.options.flatMap((option) =>
          option.mandatory ? [option.long, ...(option.required ? ["x"] : [])] : [],
        ),
      ]);
    const unclear = [...calls, ["doctor", "--repair"]]
      .map((call) => ({ call: call.join(" "), out: project.pawl(...call).out }))
      .filter(({ out }) => !out.includes(MESSAGE) || !out.includes("claude plugin update pawl"));
    expect(unclear).toEqual([]);
    expect(snapshot()).toEqual(before);
  });

  test("the hooks say so, refuse writes and commits, let the turn end, and change nothing", async () => {
    const { project, snapshot, before } = meetNewer();
    for (const action of [{ write: "src/math.js" }, { run: "git commit -am x" }])
      expect(await project.guard(action)).toEqual({ decision: "deny", reason: expect.stringContaining(MESSAGE) });
    const answers = [
      await project.hook("inject-state", "session-start"),
      await project.hook("inject-state", "prompt-submit"),
      await project.type("pause"),
      await project.launch("code-reviewer"),
    ];
    for (const answer of answers) expect(JSON.stringify(answer)).toContain(MESSAGE);
    await project.hook("post-write", "batch-edit");
    await project.hook("capture-verdict", "subagent-stop", { agent_type: "pawl:code-reviewer" });
    expect(await project.hook("stop-gate", "stop")).toBeUndefined();
    expect(snapshot()).toEqual(before);
  });
});
