/** A transcript's line for one block of a reply. A number is its output tokens. */
export const reply = (id, usage, at = Date.now()) =>
  `${JSON.stringify({
    type: "assistant",
    timestamp: new Date(at).toISOString(),
    message: { id, usage: typeof usage === "number" ? { output_tokens: usage } : usage },
  })}\n`;
