/** Loads crypto on first use, since most hook calls hash nothing. */
export function digest(value: unknown): string {
  const data = typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value);
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(data).digest("hex").slice(0, 24);
}
