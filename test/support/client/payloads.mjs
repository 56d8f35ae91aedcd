import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A payload captured from the real client, as if sent from `project`, with `changes` laid over its top level. */
export function capturedPayload(name, project, changes = {}) {
  const folders = { project, home: join(project, "..", "home"), temp: join(project, "..", "temp") };
  const text = readFileSync(new URL(`../../fixtures/payloads/${name}.json`, import.meta.url), "utf8");
  const fill = (_key, value) =>
    typeof value === "string" ? value.replace(/\{\{(\w+)\}\}/g, (_match, folder) => folders[folder]) : value;
  return { ...JSON.parse(text, fill), ...changes };
}
