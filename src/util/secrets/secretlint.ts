import { rules as preset } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import type { Match } from "./patterns.ts";

const PREFIX = "@secretlint/secretlint-rule-";
// With the comment filter, one comment would switch the scan off. patterns.ts covers the others with fewer false alarms.
const LEFT_OUT = ["filter-comments", "basicauth", "database-connection-string", "aws", "gcp"];

const rules = preset
  .map((rule) => ({ id: rule.meta.id.replace(PREFIX, ""), rule }))
  .filter(({ id }) => !LEFT_OUT.includes(id));

/** Calls the rules itself. secretlint's own runner takes longer to load than a whole hook, and keeps a mark per call. */
export async function matchSecretlint(content: string): Promise<Match[]> {
  const matches: Match[] = [];
  for (const { id, rule } of rules) {
    const context: SecretLintRuleContext = {
      sharedOptions: {},
      createTranslator: () => (messageId) => ({ message: "", messageId: String(messageId), data: undefined }),
      ignore: () => {},
      report: ({ range: [start, end] }) => {
        matches.push({ rule: id, start, end });
      },
    };
    const { file } = rule.create(context, {});
    await file?.({ content, filePath: "text" } as SecretLintSourceCode);
  }
  return matches;
}
