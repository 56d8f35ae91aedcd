/** The name under which Claude Code offers one of Pawl's agents. */
export const agentType = (name: string): string => `pawl:${name}`;

const REVIEWERS = ["code-reviewer", "security-reviewer", "critic"];

/** The client ignores case, spaces and dashes in an agent's type, so Pawl must too. */
const lettersOf = (type: string) =>
  type
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z]/g, "");

export function reviewerNamed(type = ""): string | undefined {
  return REVIEWERS.find((name) => lettersOf(agentType(name)) === lettersOf(type));
}

export const isTestWriter = (type: string | undefined): boolean => type === agentType("test-writer");
