import { randomUUID } from "node:crypto";
import { say } from "./steps.mjs";

const DEFAULT_USAGE = { input_tokens: 100, output_tokens: 10 };

const blocksOf = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []));
export const textOf = (content) =>
  blocksOf(content)
    .flatMap((block) => block.text ?? [])
    .join("\n");

/** Flattens a script into replies. Each `yield` in a generator evaluates to that reply's result. */
async function* play(script, conversation) {
  if (typeof script === "function") {
    const made = await script(conversation);
    if (made?.next) yield* made;
    else if (made) yield made;
    return;
  }
  for (const step of script) {
    if (typeof step === "function") yield* play(step, conversation);
    else yield step;
  }
}

/** One thread of requests: a main conversation or one subagent. */
export class Conversation {
  /** Every tool result so far: `{ name, input, text, isError, context, label }`. */
  results = [];
  /** Everything else the client said, one entry a request: prompts, injected context, stop feedback. */
  heard = [];
  requests = [];
  named = {};
  #replies;
  #awaited = [];
  #isBatch = false;

  constructor({ sessionId, agentId, agentType }) {
    Object.assign(this, { sessionId, agentId, agentType });
  }

  get prompt() {
    return this.heard[0];
  }

  get last() {
    return this.results.at(-1);
  }

  /** Takes in a request, and gives the next reply of the script that `chooseScript` picks on the first. */
  async answer(body, chooseScript) {
    this.requests.push(body);
    const outcome = this.#listen(body.messages);
    this.#replies ??= play(chooseScript(this) ?? [], this);
    const { value = say("Done.") } = await this.#replies.next(outcome);
    const { usage, reply } = value.kind === "usage" ? value : { reply: value };
    if (reply.kind === "error" || reply.kind === "stall") return reply;
    this.#isBatch = Array.isArray(reply);
    this.#awaited = [reply].flat().map((step) => ({ ...step, id: `toolu_${randomUUID().replaceAll("-", "")}` }));
    return { kind: "message", steps: this.#awaited, usage: { ...DEFAULT_USAGE, ...usage } };
  }

  #listen(messages) {
    const news = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
    const blocks = news.flatMap(({ content }) => blocksOf(content));
    const context = textOf(blocks);
    this.heard.push(context);
    const steps = this.#awaited.splice(0);
    const outcomes = steps.map(({ kind, id, name, input, label }) => {
      const block = blocks.find(({ tool_use_id }) => tool_use_id === id);
      const outcome =
        kind === "say"
          ? { text: context, label }
          : { name, input, text: textOf(block?.content), isError: block?.is_error === true, context, label };
      if (kind === "call") this.results.push(outcome);
      if (label) this.named[label] = outcome;
      return outcome;
    });
    return this.#isBatch ? outcomes : outcomes[0];
  }
}
