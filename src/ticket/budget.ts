const MEASURES = ["tokens", "minutes", "toolCalls"] as const;
export type Measure = (typeof MEASURES)[number];

/** A measure that is left out has no limit. */
export type Budget = { [measure in Measure]?: number | undefined };
export type Spend = Record<Measure, number>;

const UNITS: Record<Measure, string> = { tokens: "tokens", minutes: "minutes", toolCalls: "tool calls" };
export const FLAGS: Record<Measure, string> = { tokens: "--tokens", minutes: "--minutes", toolCalls: "--tool-calls" };

export const NO_SPEND: Spend = { tokens: 0, minutes: 0, toolCalls: 0 };

export const addSpend = (one: Spend, other: Spend, sign = 1): Spend => ({
  tokens: one.tokens + sign * other.tokens,
  minutes: one.minutes + sign * other.minutes,
  toolCalls: one.toolCalls + sign * other.toolCalls,
});

export const limited = (budget: Budget): Measure[] => MEASURES.filter((measure) => budget[measure] !== undefined);

/** The measure nearest to its limit. Undefined without any limit. */
export function tightest(spend: Spend, budget: Budget): { measure: Measure; percent: number } | undefined {
  return limited(budget)
    .map((measure) => ({ measure, percent: Math.floor((100 * spend[measure]) / (budget[measure] ?? 1)) }))
    .sort((one, other) => other.percent - one.percent)[0];
}

const BEFORE_EACH_THOUSAND = /\B(?=(\d{3})+(?!\d))/g;

/** Not `toLocaleString`, whose first call loads locale data for several milliseconds. */
const figure = (amount: number) => String(Math.round(amount * 100) / 100).replace(BEFORE_EACH_THOUSAND, ",");

/** As in "1,200 of 5,000 tokens, 3.5 minutes, 12 tool calls". */
export function describeSpend(spend: Spend, budget: Budget = {}, measures: readonly Measure[] = MEASURES): string {
  const parts = measures.map((measure) => {
    const limit = budget[measure];
    const ofLimit = limit === undefined ? "" : ` of ${figure(limit)}`;
    return `${figure(spend[measure])}${ofLimit} ${UNITS[measure]}`;
  });
  return parts.join(", ");
}

export const howToRaise = (id: string, measure: Measure): string => `pawl budget ${id} ${FLAGS[measure]} <more>`;
