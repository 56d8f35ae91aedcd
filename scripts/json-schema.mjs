import { build } from "esbuild";
import * as z from "zod/mini";

/** The config's JSON Schema. Draft 7 is the one that every editor reads. */
export async function configJsonSchema(root) {
  // Node 20 cannot import TypeScript.
  const entry = { absWorkingDir: root, entryPoints: ["src/ticket/config/schema.ts"] };
  const { outputFiles } = await build({ ...entry, bundle: true, format: "esm", write: false });
  const { configSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const schema = z.toJSONSchema(configSchema, { target: "draft-7", io: "input", override: dropUnicodePattern });
  return `${JSON.stringify({ title: "Pawl's config", ...schema }, null, 2)}\n`;
}

/** A pattern loses its flags, and without `u` an editor would read `\p{L}` as four characters. */
function dropUnicodePattern({ jsonSchema }) {
  if (jsonSchema.pattern?.includes("\\p{")) delete jsonSchema.pattern;
}
