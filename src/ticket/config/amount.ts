const SCALES: Record<string, number> = { "": 1, k: 1e3, m: 1e6 };

const AMOUNT = /^(?<digits>(?:\d{1,3}(?:[,_]\d{3})+|\d+)(?:\.\d+)?) ?(?<scale>[km]?)$/i;

/** Reads `500k`, `1.5M`, `200,000` and `200_000`. Anything else is not a number. */
export function readAmount(text: string): number {
  const { digits, scale = "" } = text.match(AMOUNT)?.groups ?? {};
  if (!digits) return Number.NaN;
  return Math.round(Number(digits.replace(/[,_]/g, "")) * (SCALES[scale.toLowerCase()] ?? 1));
}
