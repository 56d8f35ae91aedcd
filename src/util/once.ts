/** Computes a value on first use, and keeps it. */
export function once<T>(compute: () => T): () => T {
  let memo: [T] | undefined;
  return () => {
    memo ??= [compute()];
    return memo[0];
  };
}
