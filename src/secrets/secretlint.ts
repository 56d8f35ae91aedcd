import { lintSource } from "@secretlint/core";
import { rules as preset } from "@secretlint/secretlint-rule-preset-recommend";
import type { Match } from "./patterns.ts";

const PREFIX = "@secretlint/secretlint-rule-";
// With the comment filter, one comment would switch the scan off. patterns.ts covers the others with fewer false alarms.
const LEFT_OUT = ["filter-comments", "basicauth", "database-connection-string", "aws", "gcp"];

const rules = preset
  .map((rule) => ({ id: rule.meta.id.replace(PREFIX, ""), rule }))
  .filter(({ id }) => !LEFT_OUT.includes(id));

export async function matchSecretlint(content: string): Promise<Match[]> {
  const { messages } = await lintSource({
    source: { content, filePath: "text", contentType: "text" },
    options: { config: { rules }, maskSecrets: true, noPhysicFilePath: true },
  });
  return messages.map(({ ruleId, range: [start, end] }) => ({ rule: ruleId, start, end }));
}
