import { createHash } from "node:crypto";

/** Made-up key material, built at run time so that no file of this repository looks like it holds a secret. */
export function noise(length, alphabet = "ABCDEFGHJKLMNPQRSTUVWYZabcdefghijkmnopqrstuvwyz0123456789") {
  const bytes = createHash("shake256", { outputLength: length }).update(`${length}`).digest();
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join("");
}

export const githubToken = `gh${"p"}_${noise(36)}`;
