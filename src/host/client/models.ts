export const DEFAULT_WORKER_MODEL = "sonnet";

const FAMILIES = ["haiku", "sonnet", "opus", "fable"];

/** `claude --model` takes any model's name, but the Agent tool takes only a family, and refuses the call otherwise. */
export const subagentModel = (named: string | null): string =>
  FAMILIES.find((family) => named?.toLowerCase().includes(family)) ?? DEFAULT_WORKER_MODEL;
