// Ids are strings at run time. Their types keep one kind from being passed for another.
import { BadInput } from "./errors.ts";

declare const kind: unique symbol;
type Id<Kind> = string & { readonly [kind]: Kind };

/** The hash of a git tree. A fingerprint is one. */
export type TreeId = Id<"tree">;
export type CommitId = Id<"commit">;
/** A set of files, by either kind of hash. A name such as `HEAD` or a branch's is a plain string. */
export type ContentId = TreeId | CommitId;
/** It is safe in a path and in a branch's name. */
export type TicketId = Id<"ticket">;

const SAFE_NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;
const REFUSED_BY_GIT = /\.\.|\.$|\.lock$/;

export const isTicketId = (text: string | undefined): text is TicketId =>
  text !== undefined && SAFE_NAME.test(text) && !REFUSED_BY_GIT.test(text);

export function parseTicketId(text: string): TicketId {
  if (isTicketId(text)) return text;
  const rule = "use up to 64 letters, digits, dots, dashes and underscores, as in `add-clamp` or `PROJ-123`.";
  throw new BadInput(`${JSON.stringify(text)} cannot be a ticket's id.`, rule);
}
