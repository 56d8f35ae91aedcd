// What a scripted model can do in one reply. An array of calls is one parallel batch.

export const call = (name, input = {}) => ({ kind: "call", name, input });
export const say = (text) => ({ kind: "say", text });

export const bash = (command, more) => call("Bash", { command, ...more });
export const read = (file_path) => call("Read", { file_path });
export const write = (file_path, content) => call("Write", { file_path, content });
export const edit = (file_path, old_string, new_string) => call("Edit", { file_path, old_string, new_string });

/** Starts a subagent and waits for its report; pass `{ run_in_background: true }` not to wait. */
export const agent = (subagent_type, prompt = "Go.", more = {}) =>
  call("Agent", { subagent_type, prompt, description: subagent_type, run_in_background: false, ...more });

/** Loads tools that the client defers, such as SendMessage, Monitor, NotebookEdit and CronCreate. */
export const loadTools = (...names) => call("ToolSearch", { query: `select:${names.join(",")}` });

/** Answers the request with an HTTP error. The client's retry gets the script's next step. */
export const httpError = (status, { type = "api_error", headers = { "retry-after": "0" } } = {}) => ({
  kind: "error",
  status,
  type: status === 429 ? "rate_limit_error" : type,
  headers,
});

/** Never answers, as a stalled model would. */
export const stall = () => ({ kind: "stall" });

/** Reports `usage` (`input_tokens`, `output_tokens`, `cache_read_input_tokens`, …) with the reply. */
export const withUsage = (usage, reply) => ({ kind: "usage", usage, reply });

/** Names a step, so that its result is `run.named[label]`. For a `say`, that is what the client sent next. */
export const named = (label, step) => ({ ...step, label });

/** Ends turns until every background subagent of this conversation has reported. */
export function* waitForAgents(conversation) {
  const launched = () =>
    conversation.results.flatMap(({ text }) => text.match(/^Async agent.*\nagentId: (\w+)/)?.[1] ?? []);
  const reported = (id) => conversation.heard.some((text) => text.includes(`<task-id>${id}</task-id>`));
  while (!launched().every(reported)) yield say("Waiting for the agents.");
}
