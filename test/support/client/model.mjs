import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { json } from "node:stream/consumers";
import { Conversation, textOf } from "./conversation.mjs";
import { say } from "./steps.mjs";

/** A request does not name its agent's type, but its system prompt holds the agent's definition. */
function agentTypeOf(body, pluginDir) {
  const folder = join(pluginDir, "agents");
  const system = textOf(body.system);
  const defines = (file) => {
    const definition = readFileSync(join(folder, file), "utf8").replace(/^---\n.*?\n---\n/s, "");
    return definition.split(/\$\{\w+\}/).every((part) => system.includes(part.trim()));
  };
  const file = existsSync(folder) && readdirSync(folder).find((name) => name.endsWith(".md") && defines(name));
  return file ? `pawl:${basename(file, ".md")}` : "general-purpose";
}

function sendMessage(response, request, { steps, usage }) {
  const blocks = steps.map(({ kind, text, id, name, input }) =>
    kind === "say" ? { type: "text", text } : { type: "tool_use", id, name, input },
  );
  const stop_reason = steps.some(({ kind }) => kind === "call") ? "tool_use" : "end_turn";
  const message = { id: `msg_${randomUUID()}`, type: "message", role: "assistant", model: request.model, usage };
  if (!request.stream) {
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify({ ...message, content: blocks, stop_reason }));
    return;
  }
  const events = [
    { type: "message_start", message: { ...message, content: [] } },
    ...blocks.flatMap((block, index) => {
      const [empty, delta] =
        block.type === "text"
          ? [{ text: "" }, { type: "text_delta", text: block.text }]
          : [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }];
      return [
        { type: "content_block_start", index, content_block: { ...block, ...empty } },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ];
    }),
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ];
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
}

function sendError(response, { status, type, headers }) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify({ type: "error", error: { type, message: `Scripted ${status}` } }));
}

/**
 * Plays the model on loopback. Every main conversation gets its own run of `script`, and every subagent its own run
 * of `agents[type]`; `scriptFor(conversation)` may choose instead. A script that throws ends its conversation, and
 * the error is kept in `errors`.
 */
export async function startModel({ script, agents = {}, scriptFor, pluginDir }) {
  const conversations = [];
  const errors = [];
  const chooseScript = (conversation) =>
    scriptFor?.(conversation) ?? (conversation.agentId ? agents[conversation.agentType] : script);

  function conversationOf(headers, body) {
    const sessionId = headers["x-claude-code-session-id"];
    const agentId = headers["x-claude-code-agent-id"];
    const known = conversations.find((other) => other.sessionId === sessionId && other.agentId === agentId);
    if (known) return known;
    conversations.push(new Conversation({ sessionId, agentId, agentType: agentId && agentTypeOf(body, pluginDir) }));
    return conversations.at(-1);
  }

  const plainly = (text) => ({ kind: "message", steps: [say(text)], usage: { input_tokens: 1, output_tokens: 1 } });

  const server = createServer(async (request, response) => {
    if (request.url.split("?")[0] !== "/v1/messages") return sendError(response, { status: 404, type: "not_found" });
    const body = await json(request).catch(() => undefined);
    if (!body) return response.destroy();
    // The client's own side questions, such as a title for the conversation, offer no tools.
    const reply = body.tools?.length
      ? await conversationOf(request.headers, body)
          .answer(body, chooseScript)
          .catch((error) => errors.push(error) && plainly("The script failed."))
      : plainly("Scripted");
    if (reply.kind === "error") sendError(response, reply);
    if (reply.kind === "message") sendMessage(response, body, reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    conversations,
    errors,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
