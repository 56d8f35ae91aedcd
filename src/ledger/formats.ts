import type { output, ZodMiniType } from "zod/mini";
import { Format } from "../util/stored.ts";
import type * as all from "./schemas/all.ts";

type Schemas = typeof all;

export type SchemaName = keyof Schemas;

/** The type of what is stored under the schema of that name. */
export type Stored<Name extends SchemaName> = output<Schemas[Name]>;

/** `require` and not `import()`, since records are read synchronously. The bundle runs the module on first use. */
const loadSchemas = (): Schemas => require("./schemas/all.ts");

export const formatOf = <Name extends SchemaName>(name: Name): Format<Stored<Name>> =>
  new Format(name, () => loadSchemas()[name] as ZodMiniType as ZodMiniType<Stored<Name>>);
