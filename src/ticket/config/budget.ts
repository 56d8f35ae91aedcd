import * as z from "zod/mini";
import { readAmount } from "./amount.ts";

const limit = <T extends z.ZodMiniType>(schema: T, description: string) =>
  z.optional(schema).check(z.describe(description));

const tokens = z.pipe(
  z.pipe(
    z.union([z.number(), z.string()]),
    z.transform((value) => readAmount(String(value))),
  ),
  z.number("must be a number, such as 200000 or 200k").check(z.positive()),
);

/** `budget:` in the config and in a ticket's front matter. */
export const budgetSchema = z.strictObject({
  tokens: limit(tokens, "Input, cache-write and output tokens for one ticket, subagents included, such as 500k."),
  minutes: limit(z.number().check(z.positive()), "Minutes of work on one ticket."),
  toolCalls: limit(z.int().check(z.positive()), "Tool calls for one ticket, subagents included."),
});
