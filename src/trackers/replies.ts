import * as z from "zod/mini";
import { Refusal } from "../base/errors.ts";

/** An empty or unexpected reply is an error, never an empty backlog. */
export function readReply<T>(program: string, text: string, schema: z.ZodMiniType<T>): T {
  try {
    return z.parse(schema, JSON.parse(text));
  } catch {
    const what = text.trim() ? "a reply that Pawl cannot read" : "an empty reply";
    throw new Refusal(`${program} gave ${what}.`, `check that \`${program}\` works here, then run the command again.`);
  }
}
