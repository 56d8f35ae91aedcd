// Every schema by name. Only formats.ts loads this, and only when there is something to validate.
import * as z from "zod/mini";

export { strings } from "../../util/schemas.ts";
export * from "./backlog.ts";
export * from "./events.ts";
export * from "./results.ts";
export * from "./sessions.ts";
export * from "./work.ts";

export const string = z.string();
export const number = z.number();
export const flag = z.literal(true);
