// Checks on a tool's input. They are written by hand, since loading a schema library would slow every call.

export type Fields = Record<string, unknown>;

/** A tool that Pawl knows was given an input that Pawl does not. */
export class WrongShape extends Error {
  constructor(what: string, value: unknown, expected: string) {
    super(`${what} is ${value === undefined ? "missing" : `not ${expected}`}`);
  }
}

export function asFields(value: unknown, what: string): Fields {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Fields;
  throw new WrongShape(what, value, "an object");
}

export function textField(fields: Fields, name: string): string {
  const value = fields[name];
  if (typeof value === "string") return value;
  throw new WrongShape(`\`${name}\``, value, "a string");
}

export const optionalTextField = (fields: Fields, name: string): string | undefined =>
  fields[name] === undefined ? undefined : textField(fields, name);

/** False if absent. The client accepts the words in quotes too, and reports them as the model wrote them. */
export function flagField(fields: Fields, name: string): boolean {
  const value = fields[name];
  if (value === true || value === "true") return true;
  if (value === false || value === "false" || value === undefined) return false;
  throw new WrongShape(`\`${name}\``, value, "true or false");
}

export function listField(fields: Fields, name: string): Fields[] {
  const value = fields[name];
  if (!Array.isArray(value)) throw new WrongShape(`\`${name}\``, value, "an array");
  return value.map((item) => asFields(item, `an item of \`${name}\``));
}
