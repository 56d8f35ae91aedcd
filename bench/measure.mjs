export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Milliseconds that `work` takes. */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Takes one sample from each arm in turn, starting from another arm each round, so that drift in the machine falls on
 * all alike. An arm is given the round's number and returns milliseconds. The first `warmUp` rounds are dropped.
 */
export async function interleave(arms, rounds, warmUp = 2) {
  const names = Object.keys(arms);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const turn of names.keys()) {
      const name = names[(round + turn) % names.length];
      const sample = await arms[name](round);
      if (round >= warmUp) samples[name].push(sample);
    }
  }
  return samples;
}

export const number = (value, digits = 0) =>
  value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const ms = (value) => `${number(value, value < 100 ? 1 : 0)} ms`;

const verdict = (isMet) => (isMet ? "met" : "**missed**");

export const TARGET_COLUMNS = ["Measure", "Pawl", "Beside", "Ratio", "Target", ""];

/** A row whose target is at most `limit` times a peer or floor. Without `limit` it has no target. */
export function against(measure, ours, [name, theirs], limit) {
  const ratio = ours / theirs;
  const target = limit ? [`≤ ${number(limit, 2)}`, verdict(ratio <= limit)] : ["", ""];
  return [measure, ms(ours), `${name}: ${ms(theirs)}`, number(ratio, 2), ...target];
}

/** A row whose target is a plain amount. */
export const within = (measure, ours, limit, unit) => [
  measure,
  `${number(ours)} ${unit}`,
  "",
  "",
  `≤ ${number(limit)} ${unit}`,
  verdict(ours <= limit),
];

export const table = (columns, rows) =>
  [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
