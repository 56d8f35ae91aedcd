// Parts that the schemas of stored records share.
import * as z from "zod/mini";
import { type CommitId, type ContentId, isTicketId, type TicketId, type TreeId } from "./ids.ts";

const isString = (value: unknown) => typeof value === "string";

export const treeId = z.custom<TreeId>(isString);
export const commitId = z.custom<CommitId>(isString);
export const contentId = z.custom<ContentId>(isString);
export const ticketId = z.custom<TicketId>((value) => isString(value) && isTicketId(value));

export const strings = z.array(z.string());
export const optionalString = z.optional(z.string());
export const optionalNumber = z.optional(z.number());
export const optionalBoolean = z.optional(z.boolean());
export const recordOf = <Value extends z.ZodMiniType>(value: Value) => z.record(z.string(), value);

/** `Type` with every key required, at any depth. Two types that differ by an optional key are otherwise assignable. */
type AllKeys<Type> = Type extends string | number | boolean | null | undefined
  ? Type
  : { [Key in keyof Type]-?: AllKeys<Type[Key]> };

type Same<One, Other> = [One, AllKeys<One>, Other, AllKeys<Other>] extends [Other, AllKeys<Other>, One, AllKeys<One>]
  ? unknown
  : "the schema and the type differ";

/** `schemaOf<Type>()(schema)` compiles only while the two describe the same values. Change them together. */
export const schemaOf =
  <Type>() =>
  <Schema extends z.ZodMiniType>(schema: Schema & Same<z.infer<Schema>, Type>): Schema =>
    schema;
