import { fenced } from "../../util/text.ts";

export function renderExemptions(exemptions: string[]): string {
  const list = fenced(exemptions.map((exemption) => `- ${exemption}`).join("\n"), "text");
  return `# Exemptions\n\nPawl writes this copy of what the branch's commits record.\n\n${list}\n`;
}
