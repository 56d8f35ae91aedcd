import { band } from "../../cli/views/band.ts";
import { pane } from "../../cli/views/pane.ts";
import type { RelayedPayload } from "../resident/protocol.ts";
import type { Drawing, Engine, HookResult, ModToolUse, On } from "./engine.ts";
import { type Callers, guardPayload } from "./payload.ts";
import { createRelay, relayCall, requestStart, tick } from "./relay.ts";
import { createScreen, draw, refresh, refreshIfDue } from "./screen.ts";

const SHELL_TOOLS = ["Bash", "Monitor", "PowerShell"];
const ROWS_FOR_WRAPPING = 2;

/** An older client lacks these calls. The mod then does nothing, and the command hooks judge. */
async function canServe($: Engine): Promise<boolean> {
  try {
    return (await $.env.get("PAWL_RESIDENT")) !== "off" && (await $.session.info()).platform !== "windows";
  } catch {
    return false;
  }
}

export function register(on: On): void {
  const relay = createRelay();
  const callers: Callers = { agentOfCall: new Map(), typeOfAgent: new Map() };
  const screen = createScreen();
  let isOn = false;

  on<{ isInteractive: boolean }>("session.start", async ($, event, next) => {
    if (await canServe($)) await requestStart($, relay);
    isOn = relay.link !== undefined;
    if (isOn) {
      screen.isShown = event.isInteractive;
      $.clock.every(1000, () => {
        // Not awaited, so that a slow refresh never delays the next tick.
        tick($, relay).then(() => refreshIfDue($, screen, relay.link));
      });
      refresh($, screen, relay.link);
      if (screen.isShown)
        await $.command.register({
          name: "pawl",
          description: "Show the ticket's plan, evidence and workers",
          immediate: true,
        });
    }
    return next(event);
  });

  on("turn.start", async ($, event, next) => {
    callers.session = undefined;
    if (isOn) await requestStart($, relay);
    return next(event);
  });

  on<{ agent_id: string; agent_type: string }>("classic.SubagentStart", (_$, event, next) => {
    callers.typeOfAgent.set(event.agent_id, event.agent_type);
    return next(event);
  });

  // The client reads matchers from the source, so the tools are spelled out at each use.
  on<ModToolUse>(
    "tool.call",
    { tool: ["Write", "Edit", "MultiEdit", "NotebookEdit", "Bash", "Monitor", "PowerShell"], agentId: /./ },
    async (_$, call, next) => {
      if (call.agentId) callers.agentOfCall.set(call.tool_use_id, call.agentId);
      try {
        return await next(call);
      } finally {
        callers.agentOfCall.delete(call.tool_use_id);
      }
    },
  );

  on<ModToolUse, HookResult>(
    "classic.PreToolUse",
    { tool: ["Write", "Edit", "MultiEdit", "NotebookEdit", "Bash", "Monitor", "PowerShell"] },
    ($, call, next) => {
      const hook = SHELL_TOOLS.includes(call.tool) ? "guard-bash" : "guard-write";
      return relayCall(
        $,
        relay,
        hook,
        () => guardPayload($, callers, call),
        () => next(call),
      );
    },
  ).catch((_$, _call, next) => ({
    deny: `pawl: this call could not be judged (${next.error.message}).\nNext: try it again. If it recurs, the person restarts Claude Code with PAWL_RESIDENT=off.`,
  }));

  on<RelayedPayload, HookResult>("classic.PostToolBatch", ($, batch, next) =>
    relayCall(
      $,
      relay,
      "post-write",
      async () => batch,
      () => next(batch),
    ).finally(() => {
      // In a subagent's hook, the working directory is the subagent's.
      if (batch.agent_id) screen.dueAt = 0;
      else refresh($, screen, relay.link);
    }),
  );

  on<Drawing>("ui.render", { component: "AbovePrompt" }, ($, drawing, next) => {
    const { bodyColumns, hasSurvey } = drawing.props;
    return screen.view && !hasSurvey ? draw($.ui.resolve(drawing), [band(screen.view, bodyColumns)]) : next(drawing);
  });

  on<Drawing>("ui.render", { component: "Pane", requestId: "pawl" }, ($, drawing) =>
    draw($.ui.resolve(drawing), screen.view ? pane(screen.view) : [[{ text: "Pawl is off here." }]]),
  );

  on("command.run", { command: "pawl" }, async ($) => {
    const rows = screen.view ? pane(screen.view).length + ROWS_FOR_WRAPPING : 1;
    await $.ui.open({ id: "pawl", title: "Pawl", rows, closeOnEscape: true });
    return {};
  });
}
