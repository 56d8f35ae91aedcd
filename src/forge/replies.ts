import * as z from "zod/mini";
import { Refusal } from "../util/errors.ts";

function strangeReply(program: string, text: string, expected: string): Refusal {
  const what = text.trim() ? `a reply that Pawl cannot read, as it is not ${expected}` : "an empty reply";
  return new Refusal(
    `${program} gave ${what}.`,
    `check that \`${program}\` is up to date and works here, with no wrapper or proxy changing its output. Then run the command again.`,
  );
}

/** An empty or unexpected reply is an error, never an empty list. */
export function readReply<T>(program: string, text: string, schema: z.ZodMiniType<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw strangeReply(program, text, "JSON");
  }
  const { success, data, error } = z.safeParse(schema, json);
  if (success) return data;
  const field = error.issues[0]?.path.join(".");
  throw strangeReply(program, text, `of the usual shape${field ? ` (at ${field})` : ""}`);
}

/** The address that a program prints for the pull request it has opened, which ends in its number. */
export function readAddress(program: string, text: string): string {
  const address = text.match(/https?:\/\/[^\s"'<>]+\/\d+(?!\S)/g)?.at(-1);
  if (address) return address;
  throw strangeReply(program, text, "the address of a pull request");
}
