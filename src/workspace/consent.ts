import { rmSync } from "node:fs";
import { listFolder, unlessAbsent, writeAtomically } from "../base/files.ts";
import type { Repository } from "../git/locate.ts";
import { deskFolder } from "../store/layout.ts";

// When a guard asks the person about a `pawl` command, the command only ever runs if they said yes. The guard leaves
// a token for it, which is used once and withdrawn when that call is over.

const folder = (repo: Repository, ...inside: string[]) => deskFolder(repo, "consent", ...inside);
const suffix = (actor: string) => `@${encodeURIComponent(actor)}`;

/** `command` is the first word after `pawl`. */
export const grantConsent = (repo: Repository, command: string, actor: string): void =>
  writeAtomically(folder(repo, encodeURIComponent(command) + suffix(actor)), "");

export function takeConsent(repo: Repository, command: string): boolean {
  const token = listFolder(folder(repo)).find((name) => name.startsWith(`${command}@`));
  return token !== undefined && unlessAbsent(() => rmSync(folder(repo, token)) ?? true) === true;
}

/** With no `actor`, everyone's. */
export function withdrawConsent(repo: Repository, actor?: string): void {
  const tokens = listFolder(folder(repo)).filter((name) => actor === undefined || name.endsWith(suffix(actor)));
  for (const token of tokens) rmSync(folder(repo, token), { force: true });
}
