import type { Settings } from "../ticket/config/schema.ts";
import { readSettings } from "./files/read-config.ts";
import type { Workspace } from "./workspace.ts";

/** The config on disk, if it is no longer the one that the ticket runs on. Throws if it is broken. */
export async function changedSettings({ repo, state }: Workspace): Promise<Settings | undefined> {
  const settings = await readSettings(repo);
  return state && settings && JSON.stringify(settings) !== JSON.stringify(state.settings) ? settings : undefined;
}
