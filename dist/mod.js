// src/cli/views/view.ts
var span = (text, tone) => ({ text, tone });
var plainText = (line) => line.map(({ text }) => text).join("");

// src/cli/views/band.ts
var STAGES = {
  full: ["refine", "plan", "implement", "review", "ship"],
  quick: ["quick", "review", "ship"],
  harden: ["implement", "review", "ship"]
};
var STAGE_AHEAD = {
  idle: "refine",
  refined: "plan",
  planned: "implement",
  implementing: "implement",
  reviewing: "review",
  done: "ship"
};
var CYCLE_TONES = { "needs-test": "warn", "needs-stub": "warn", red: "bad", green: "good" };
var SHORTEST_ID = 8;
function stageOf({ lane, phase, shipped }) {
  if (lane === "spike") return "spike";
  if (phase === "done" && shipped) return "shipped";
  return lane === "quick" && STAGE_AHEAD[phase] === "implement" ? "quick" : STAGE_AHEAD[phase];
}
function stages(ticket, brief) {
  const current = stageOf(ticket);
  const all = ticket.lane === "spike" || brief ? [current] : STAGES[ticket.lane];
  return all.map((stage) => stage === "ship" && current === "shipped" ? current : stage).flatMap((stage) => [span(" "), stage === current ? span(`[${stage}]`, "highlight") : span(stage, "dim")]).slice(1);
}
function stepAndCycle({ lane, step, stale }) {
  if (lane === "spike") return [];
  const cycle = step && span(step.cycle.replace("-", " "), CYCLE_TONES[step.cycle]);
  const status = stale ? span("stale", "warn") : cycle;
  const count = step && lane !== "quick" ? [span(`step ${step.index}/${step.total} `)] : [];
  return status ? [...count, status] : [];
}
function budget(percent) {
  if (percent === void 0) return [];
  const text = `budget ${percent}%`;
  if (percent >= 100) return [span(text, "bad")];
  return [span(text, percent >= 80 ? "warn" : "dim")];
}
var joinParts = (parts) => parts.filter((part) => part.length > 0).flatMap((part) => [span(" \xB7 ", "dim"), ...part]).slice(1);
var cut = (text, width) => text.length > width ? `${text.slice(0, width - 1)}\u2026` : text;
function band(view, columns) {
  const { ticket, problem } = view;
  const name = span("pawl ", "dim");
  const paused = view.paused ? [span("paused", "warn")] : [];
  if (problem) return [name, span(cut(problem, columns - name.text.length), "bad")];
  const workers = view.workers.length > 0 ? [span(`${view.workers.length} in other worktrees`, "dim")] : [];
  if (!ticket) return joinParts([[name, span("idle")], paused, workers]);
  const layout = (lead, id, brief) => joinParts([
    [...lead, span(id, "strong")],
    stages(ticket, brief),
    stepAndCycle(ticket),
    budget(ticket.budgetPercent),
    paused
  ]);
  const fullLayouts = [layout([name], ticket.id, false), layout([], ticket.id, false)];
  const fitting = fullLayouts.find((line) => plainText(line).length <= columns);
  if (fitting) return fitting;
  const roomForId = Math.max(SHORTEST_ID, columns - plainText(layout([], "", true)).length);
  return layout([], cut(ticket.id, roomForId), true);
}

// src/cli/views/pane.ts
var section = (heading, lines) => lines.length > 0 ? [[span(heading, "strong")], ...lines.map((line) => [span("  "), ...line])] : [];
function plan({ steps, step: current }) {
  return steps.map(({ title, proof }, at) => {
    if (proof) return joinParts([[span("\u2713 ", "good"), span(title)], [span(proof, "dim")]]);
    return [at + 1 === current?.index ? span(`\u25B8 ${title}`, "highlight") : span(`  ${title}`, "dim")];
  });
}
function pane({ ticket, problem, next, workers }) {
  const title = ticket ? [span(ticket.id, "strong"), span(`  ${ticket.title}`)] : [span("No ticket on this branch.")];
  const working = workers.map(
    (worker) => joinParts([[span(worker.id)], [span(stageOf(worker))], stepAndCycle(worker)])
  );
  return [
    problem ? [span(problem, "bad")] : title,
    ...section("Plan", ticket ? plan(ticket) : []),
    ...section("Evidence", ticket?.evidence ?? []),
    ...section("Workers", working),
    [span("Next: ", "strong"), span(next)]
  ];
}

// src/host/mod/payload.ts
async function agentTypeOf($, callers, agentId) {
  return callers.typeOfAgent.get(agentId) ?? (await $.agent.list()).find(({ id }) => id === agentId)?.type;
}
async function guardPayload($, callers, call) {
  const { tool, tool_use_id, ...tool_input } = call;
  const agent_id = callers.agentOfCall.get(tool_use_id);
  callers.session ??= { session_id: await $.session.id(), transcript_path: (await $.session.info()).transcriptPath };
  return {
    ...callers.session,
    cwd: await $.session.cwd(),
    agent_id,
    agent_type: agent_id && await agentTypeOf($, callers, agent_id),
    hook_event_name: "PreToolUse",
    tool_name: tool,
    tool_input,
    tool_use_id
  };
}

// src/host/client/answers.ts
var permission = (decision, reason) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: decision, permissionDecisionReason: reason }
});

// src/host/mod/answers.ts
function joinAnswers(ours, others) {
  if (!ours) return others;
  const { updatedInput, additionalContext } = ours.hookSpecificOutput ?? {};
  const joined = withStrictestDecision(ours, others);
  if (updatedInput) joined.updatedInput = updatedInput;
  if (ours.decision === "block") joined.block = ours.reason;
  if (ours.continue === false) {
    joined.preventContinuation = true;
    joined.stopReason = ours.stopReason;
  }
  if (additionalContext) joined.additionalContext = [...others.additionalContext ?? [], additionalContext];
  return joined;
}
function withStrictestDecision(ours, others) {
  const { permissionDecision, permissionDecisionReason: reason = "" } = ours.hookSpecificOutput ?? {};
  const { allow: _allow, ask: _ask, deny: theirRefusal, ...undecided } = others;
  if (permissionDecision === "deny") return { ...undecided, deny: reason };
  if (permissionDecision === "ask" && theirRefusal === void 0) return { ...undecided, ask: reason };
  return { ...others };
}

// src/host/resident/protocol.ts
var HEARTBEAT_MS = 50;

// src/host/mod/link.ts
var SECONDS_UNTIL_HUNG = 5;
function lose(link, state) {
  if (link.state !== "closed") link.state = state;
  for (const waiter of link.waiters.values()) waiter.settle({ failed: true });
}
function receive(link, piece) {
  if ("exit" in piece) {
    lose(link, "closed");
    return;
  }
  if (piece.stream !== "stdout") return;
  link.silentSeconds = 0;
  link.lastOutputAt = Date.now();
  const lines = (link.unread + piece.text).split("\n");
  link.unread = lines.pop() ?? "";
  for (const line of lines) {
    try {
      const reply = JSON.parse(line);
      if (reply.id) link.waiters.get(reply.id)?.settle(reply);
    } catch {
      lose(link, "lost");
    }
  }
}
async function readUntilClosed($, link) {
  try {
    while (link.state !== "closed") receive(link, await $.process.read({ token: link.token }));
  } catch {
    lose(link, "closed");
  }
}
function connect($, token) {
  const link = {
    token,
    state: "serving",
    waiters: /* @__PURE__ */ new Map(),
    lastId: 0,
    silentSeconds: 0,
    lastOutputAt: 0,
    unread: ""
  };
  readUntilClosed($, link);
  return link;
}
async function watch($, link) {
  const waiters = [...link.waiters.values()];
  link.silentSeconds = waiters.length > 0 ? link.silentSeconds + 1 : 0;
  for (const waiter of waiters) {
    waiter.secondsLeft -= 1;
    waiter.markSlow();
  }
  if (link.silentSeconds < SECONDS_UNTIL_HUNG && waiters.every(({ secondsLeft }) => secondsLeft > 0)) return;
  await $.process.signal({ token: link.token, signal: "SIGUSR1" }).catch(() => void 0);
  lose(link, "lost");
}
var isBlocked = (link) => link.waiters.size > 0 && Date.now() - link.lastOutputAt > 2 * HEARTBEAT_MS;
async function ask($, link, question, secondsLeft) {
  if (link.state !== "serving") return { failed: true };
  link.lastId += 1;
  const id = link.lastId;
  if (link.waiters.size === 0) link.lastOutputAt = Date.now();
  let markSlow = () => {
  };
  const slow = new Promise((resolve) => {
    markSlow = resolve;
  });
  const replied = new Promise((settle) => link.waiters.set(id, { secondsLeft, settle, markSlow }));
  replied.then(() => link.waiters.delete(id));
  $.process.send({ token: link.token, text: `${JSON.stringify({ id, ...question })}
` }).catch(() => link.waiters.get(id)?.settle({ failed: true }));
  await Promise.race([replied, slow]);
  while (link.waiters.has(id)) {
    const read = $.process.read({ token: link.token }).then(
      (piece) => receive(link, piece),
      () => replied
    );
    await Promise.race([replied, read]);
  }
  return replied;
}

// src/host/mod/relay.ts
var MAX_STARTS = 4;
var SECONDS_ALLOWED = { "guard-write": 30, "guard-bash": 30, "post-write": 3600 };
var LONGEST_RUN_MS = 6e5;
var createRelay = () => ({
  starts: 0,
  callsInFlight: 0,
  wantsStart: false,
  handover: Promise.resolve()
});
async function start($, relay) {
  relay.starts += 1;
  const env = await $.process.hookEnv();
  const root = $.plugin.root;
  const { token, pid } = await $.process.open({ argv: ["/bin/sh", `${root}/hooks/resident.sh`], cwd: root, env });
  relay.link = connect($, token);
  await $.env.set("PAWL_STAND_DOWN", `${env.CLAUDE_PID}:${pid}`);
}
async function handOver($, relay) {
  const { link } = relay;
  if (link && link.state !== "serving") {
    await $.env.set("PAWL_STAND_DOWN", void 0);
    relay.link = void 0;
    await $.process.close({ token: link.token }).catch(() => void 0);
  }
  const starts = relay.wantsStart && !relay.link && relay.starts < MAX_STARTS;
  relay.wantsStart = false;
  if (starts) await start($, relay);
}
function requestStart($, relay) {
  relay.wantsStart = true;
  return handOverIfIdle($, relay);
}
function handOverIfIdle($, relay) {
  if (relay.callsInFlight === 0) relay.handover = relay.handover.then(() => handOver($, relay)).catch(() => void 0);
  return relay.handover;
}
async function tick($, relay) {
  if (relay.link) await watch($, relay.link);
  await handOverIfIdle($, relay);
}
async function runCommandHook($, hook, payload) {
  const { exitCode, stdout, stderr } = await $.process.run(["/bin/sh", `${$.plugin.root}/hooks/launch.sh`, hook], {
    cwd: payload.cwd,
    env: { ...await $.process.hookEnv(), PAWL_STAND_DOWN: "" },
    stdin: JSON.stringify(payload),
    timeoutMs: Math.min(SECONDS_ALLOWED[hook] * 2e3, LONGEST_RUN_MS)
  });
  if (exitCode === 0) return stdout.trim() ? JSON.parse(stdout) : void 0;
  return hook === "post-write" ? { systemMessage: stderr } : permission("deny", stderr);
}
async function judge($, link, hook, payload) {
  const question = { hook, payload };
  const reply = isBlocked(link) ? { failed: true } : await ask($, link, question, SECONDS_ALLOWED[hook]);
  const output = reply.failed ? await runCommandHook($, hook, payload) : reply.answer;
  if (output?.systemMessage) $.ui.log(output.systemMessage);
  return output;
}
async function relayCall($, relay, hook, payload, others) {
  relay.callsInFlight += 1;
  try {
    await relay.handover;
    const { link } = relay;
    if (!link || link.state === "closed") return await others();
    const ours = payload().then((known) => judge($, link, hook, known));
    const [ourAnswer, theirAnswer] = await Promise.all([ours, others()]);
    return joinAnswers(ourAnswer, theirAnswer);
  } finally {
    relay.callsInFlight -= 1;
  }
}

// src/host/mod/screen.ts
var LEAST_WAIT_MS = 1500;
var WAIT_PER_MS_SPENT = 50;
var SECONDS_ALLOWED2 = 60;
var STYLES = {
  dim: { dimColor: true },
  strong: { bold: true },
  highlight: { bold: true, color: "suggestion" },
  good: { color: "success" },
  bad: { color: "error" },
  warn: { color: "warning" }
};
var createScreen = () => ({ isShown: false, isLoading: false, dueAt: 0 });
async function refresh($, screen, link) {
  if (!screen.isShown) return;
  screen.dueAt = 0;
  if (screen.isLoading) return;
  screen.isLoading = true;
  screen.dueAt = Number.POSITIVE_INFINITY;
  const startedAt = Date.now();
  try {
    const reply = link && await ask($, link, { view: { cwd: await $.session.cwd() } }, SECONDS_ALLOWED2);
    const view = reply?.answer;
    if (JSON.stringify(view) !== JSON.stringify(screen.view)) {
      screen.view = view;
      $.ui.invalidate("ui.render");
    }
  } finally {
    screen.isLoading = false;
    const wait = Math.max(LEAST_WAIT_MS, (Date.now() - startedAt) * WAIT_PER_MS_SPENT);
    screen.dueAt = Math.min(screen.dueAt, Date.now() + wait);
  }
}
async function refreshIfDue($, screen, link) {
  if (Date.now() >= screen.dueAt) await refresh($, screen, link);
}
function draw({ Box, Text }, lines) {
  const piece = ({ text, tone }) => Text({ ...tone ? STYLES[tone] : {}, children: text });
  const row = (line) => Text({ children: line.length > 0 ? line.map(piece) : " " });
  return Box({ flexDirection: "column", children: lines.map(row) });
}

// src/host/mod/register.ts
var SHELL_TOOLS = ["Bash", "Monitor", "PowerShell"];
var ROWS_FOR_WRAPPING = 2;
async function canServe($) {
  try {
    return await $.env.get("PAWL_RESIDENT") !== "off" && (await $.session.info()).platform !== "windows";
  } catch {
    return false;
  }
}
function register(on) {
  const relay = createRelay();
  const callers = { agentOfCall: /* @__PURE__ */ new Map(), typeOfAgent: /* @__PURE__ */ new Map() };
  const screen = createScreen();
  let isOn = false;
  on("session.start", async ($, event, next) => {
    if (await canServe($)) await requestStart($, relay);
    isOn = relay.link !== void 0;
    if (isOn) {
      screen.isShown = event.isInteractive;
      $.clock.every(1e3, () => {
        tick($, relay).then(() => refreshIfDue($, screen, relay.link));
      });
      refresh($, screen, relay.link);
      if (screen.isShown)
        await $.command.register({
          name: "pawl",
          description: "Show the ticket's plan, evidence and workers",
          immediate: true
        });
    }
    return next(event);
  });
  on("turn.start", async ($, event, next) => {
    callers.session = void 0;
    if (isOn) await requestStart($, relay);
    return next(event);
  });
  on("classic.SubagentStart", (_$, event, next) => {
    callers.typeOfAgent.set(event.agent_id, event.agent_type);
    return next(event);
  });
  on(
    "tool.call",
    { tool: ["Write", "Edit", "MultiEdit", "NotebookEdit", "Bash", "Monitor", "PowerShell"], agentId: /./ },
    async (_$, call, next) => {
      if (call.agentId) callers.agentOfCall.set(call.tool_use_id, call.agentId);
      try {
        return await next(call);
      } finally {
        callers.agentOfCall.delete(call.tool_use_id);
      }
    }
  );
  on(
    "classic.PreToolUse",
    { tool: ["Write", "Edit", "MultiEdit", "NotebookEdit", "Bash", "Monitor", "PowerShell"] },
    ($, call, next) => {
      const hook = SHELL_TOOLS.includes(call.tool) ? "guard-bash" : "guard-write";
      return relayCall(
        $,
        relay,
        hook,
        () => guardPayload($, callers, call),
        () => next(call)
      );
    }
  ).catch((_$, _call, next) => ({
    deny: `pawl: this call could not be judged (${next.error.message}).
Next: try it again. If it recurs, the person restarts Claude Code with PAWL_RESIDENT=off.`
  }));
  on(
    "classic.PostToolBatch",
    ($, batch, next) => relayCall(
      $,
      relay,
      "post-write",
      async () => batch,
      () => next(batch)
    ).finally(() => {
      if (batch.agent_id) screen.dueAt = 0;
      else refresh($, screen, relay.link);
    })
  );
  on("ui.render", { component: "AbovePrompt" }, ($, drawing, next) => {
    const { bodyColumns, hasSurvey } = drawing.props;
    return screen.view && !hasSurvey ? draw($.ui.resolve(drawing), [band(screen.view, bodyColumns)]) : next(drawing);
  });
  on(
    "ui.render",
    { component: "Pane", requestId: "pawl" },
    ($, drawing) => draw($.ui.resolve(drawing), screen.view ? pane(screen.view) : [[{ text: "Pawl is off here." }]])
  );
  on("command.run", { command: "pawl" }, async ($) => {
    const rows = screen.view ? pane(screen.view).length + ROWS_FOR_WRAPPING : 1;
    await $.ui.open({ id: "pawl", title: "Pawl", rows, closeOnEscape: true });
    return {};
  });
}
export {
  register
};
