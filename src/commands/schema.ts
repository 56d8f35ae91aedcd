import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Caller, CallerReport } from "./session.ts";

export function schema({ say }: Caller): CallerReport {
  say(readFileSync(join(__dirname, "pawl.schema.json"), "utf8").trimEnd());
  return {};
}
