import { lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../util/errors.ts";

/** Makes `<prefix>-<user>` in a temporary folder that other users may share, and closes it to them. */
export function privateFolder(temporary: string, prefix: string): string {
  const user = process.getuid?.();
  const folder = join(temporary, `${prefix}-${user ?? "user"}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (user !== undefined && lstatSync(folder).uid !== user) {
    throw new Refusal(`${folder} belongs to another user.`, "set TMPDIR to a folder of your own.");
  }
  return folder;
}
