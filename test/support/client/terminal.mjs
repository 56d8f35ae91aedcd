import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DUMMY_KEY } from "./home.mjs";

/** Opens the client's interactive screen in a tmux server of its own. The caller closes it. */
export async function openTerminal(client, { cwd, columns = 80, rows = 30, args = [], ...scripts }) {
  const model = await client.serve(scripts);
  const settings = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [DUMMY_KEY] },
    projects: { [cwd]: { hasTrustDialogAccepted: true } },
  };
  writeFileSync(join(client.env.CLAUDE_CONFIG_DIR, ".claude.json"), JSON.stringify(settings));
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(client.root, "tmux"), ...words], {
      env: model.env,
      encoding: "utf8",
    });
  const permissions = ["--allowedTools", "Bash", "--permission-mode", "acceptEdits"];
  const size = ["-x", `${columns}`, "-y", `${rows}`];
  const command = [client.program, ...client.pluginArgs, ...permissions, ...args];
  const pid = Number(tmux("new-session", "-d", "-P", "-F", "#{pane_pid}", ...size, "-c", cwd, ...command));

  const screen = ({ colour = false } = {}) => tmux("capture-pane", "-p", ...(colour ? ["-e"] : []));

  async function waitFor(pattern, timeout = 60_000) {
    for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(100)) {
      const shown = screen();
      if (typeof pattern === "string" ? shown.includes(pattern) : pattern.test(shown)) return shown;
    }
    throw new Error(`The screen never showed ${pattern}:\n${screen()}`);
  }

  const press = (key) => tmux("send-keys", key);
  return {
    model,
    screen,
    waitFor,
    press,
    async type(line) {
      await waitFor("❯");
      tmux("send-keys", "-l", line);
      await waitFor(line.slice(0, 40));
      press("Enter");
    },
    close() {
      // On a hang-up the client would go on writing to a home that is about to be removed.
      process.kill(pid, "SIGKILL");
      model.close();
    },
  };
}
